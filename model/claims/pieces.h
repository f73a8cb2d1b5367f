#pragma once

#include "model/claims/statement.h"

namespace capsule::verify {

/// A statement's place in the text, before anything is known about its meaning.
struct Piece {
    Statement::Kind kind = Statement::Kind::Item;
    Range range;
    Range content;
    std::optional<bool> isChecked;
    qsizetype parent = -1; ///< Among the pieces of the same item.
};

/// A list item gives itself and each item nested in it, and a table gives its rows.
QList<Piece> piecesOf(const Outline &outline, const Item &item);

QString wordingOf(const Outline &outline, Range content);
/// The wording of every heading, and of every piece that is not ticked.
QSet<QString> wordingsOf(const Outline &outline);

} // namespace capsule::verify
