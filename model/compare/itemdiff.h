#pragma once

#include "model/compare/pairing.h"
#include "model/outline/outline.h"
#include "model/text/edit.h"

namespace capsule {

/// Every item of a text that says something, raw blocks and old dated blocks included, ready to be paired.
struct ItemList {
    explicit ItemList(const Outline &outline);
    ItemList() = default;

    QList<ItemRef> refs;
    QList<Pairable> pairables;
};

/// What makes two sections of two versions the same one: the meaning, or else the heading.
QString identityOf(const Outline &outline, qsizetype section);

struct ItemChange {
    enum class Kind { Removed, Added, Edited, Moved };

    Kind kind = Kind::Edited;
    Concept meaning = Concept::Other; ///< Of the section that the item is in, or was in if it is gone.
    std::optional<ItemRef> before;
    std::optional<ItemRef> after;
    /// The actions were reordered: `before` used to come first, and `after` does now.
    bool isNewFirstAction = false;
};

QString idOf(ItemChange::Kind kind);

/// What changed in content, weightiest first: the mission, lost dead ends, lost decisions, then in file order.
QList<ItemChange> diffItems(const Outline &before, const Outline &after);

/// Whether edits take an item out of the text for good, other than the one at `offset`.
bool removesOtherItems(const Outline &outline, const Edits &edits, qsizetype offset);

} // namespace capsule
