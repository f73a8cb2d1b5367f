#pragma once

#include "model/editing/itemedits.h"
#include "model/editing/placededits.h"

// Pure functions that make several items of one, one of several, or work on several at once.

namespace capsule {

/// What follows the offset becomes an item of its own.
PlacedEdits splitItem(const Outline &outline, ItemRef ref, qsizetype offset);
PlacedEdits joinWithItemAbove(const Outline &outline, ItemRef ref);

/// The items as Markdown for the clipboard, and the way back. A text with a heading holds none.
QString markdownOf(const Outline &outline, const QList<ItemRef> &refs);
QList<LooseItem> looseItemsIn(const QString &markdown);

/// List items take the marker of the list that they go into. The selection is all that was put in.
PlacedEdits insertItems(const Outline &outline, ItemRef place, const QList<LooseItem> &items);
/// `refs` are in the order of the text.
PlacedEdits moveItems(const Outline &outline, const QList<ItemRef> &refs, ItemRef place);
/// Ticks those that have a box, or unticks them if all are ticked.
Edits toggleChecked(const Outline &outline, const QList<ItemRef> &refs);

} // namespace capsule
