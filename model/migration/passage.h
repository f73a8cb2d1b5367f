#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// A part of a file that can move to the canon: an item, one row of a table, or a section with all beneath it.
struct Passage {
    ItemRef item;
    qsizetype row = 0; ///< The line within a table, whose head is line 0. So 0 stands for the whole item.
    bool isSection = false;

    friend auto operator<=>(const Passage &, const Passage &) = default;
};

Passage wholeSection(qsizetype section);
/// The rows beneath a table's head. None for any other item.
QList<Passage> rowsOfTable(const Outline &outline, ItemRef table);
/// In a heading, its section; in a table, the row; else the item.
std::optional<Passage> passageAt(const Outline &outline, qsizetype offset);
Range rangeOf(const Outline &outline, Passage passage);
/// Whether one passage takes another along: a section its items, a table its rows, a lead-in its list.
bool takesAlong(const Outline &outline, Passage outer, Passage inner);
/// Those that no other takes along.
QList<Passage> outermostOf(const Outline &outline, const QList<Passage> &passages);

/// The fence that belongs to an item without being indented under it.
std::optional<ItemRef> codeAfter(const Outline &outline, ItemRef ref);
/// The list beneath a lead-in such as "Before a release:". None for any other item.
QList<ItemRef> itemsIntroducedBy(const Outline &outline, ItemRef ref);

/// Its own words: an item with its code or list, a row as a sentence, or a section's title.
QString wordsOf(const Outline &outline, Passage passage);
/// What it needs of the heading or lead-in above it, in order to stand alone. Empty if nothing.
QString contextOf(const Outline &outline, Passage passage);
/// Its words, after its context.
QString ruleOf(const Outline &outline, Passage passage);

} // namespace capsule
