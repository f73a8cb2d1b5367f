#pragma once

#include "model/compare/itemdiff.h"

// The rows of a table are compared and restored one by one, as items are.

namespace capsule {

struct RowChange {
    ItemChange::Kind kind = ItemChange::Kind::Edited;
    std::optional<Range> before; ///< The row's line in the older text.
    std::optional<Range> after;
};

/// The rows in which a changed table differs. Empty for any other item, and where only the order did.
QList<RowChange> diffRows(const Outline &before, const Outline &after, const ItemChange &change);

/// The cells of the row in that line, as one sentence.
QString wordsOfRow(const Outline &outline, Range line);
bool holdsRow(const Outline &present, const Outline &old, Range line);
/// Brings one row back into its table, or with the table's header if that is gone.
Edits restoreRow(const Outline &present, const Outline &old, Range line);

} // namespace capsule
