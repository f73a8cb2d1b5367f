#pragma once

#include "model/outline/outline.h"
#include "model/text/edit.h"

// Pure functions that change a text's structure. They touch no line but those of the items that they are given.

namespace capsule {

/// An item apart from any text: its body with no marker and no indent.
struct LooseItem {
    QString text;
    Block::Kind kind = Block::Kind::ListItem;
};

LooseItem looseItem(const Outline &outline, ItemRef ref);
/// The way back: a body, indented to stand behind the marker of `place`.
QString indentedLike(const Outline &outline, const Item &place, const QString &body);

/// How a new item goes into a section, in the style of its neighbours.
struct Opening {
    Range range; ///< Empty, unless the item replaces "None.".
    QString before;
    QString marker; ///< Empty for anything but a list item.
    QString after;

    Edit filledWith(const QString &body) const;
};

/// The opening before the item at `place`, which may be one past the last. With no `kind`, the neighbours decide.
Opening openingAt(const Outline &outline, ItemRef place, std::optional<Block::Kind> kind = {});

/// The place after a section's last entry.
ItemRef endOfSection(const Outline &outline, qsizetype section);

Edit insertItem(const Outline &outline, ItemRef place, const LooseItem &item);
/// In a format, a section that loses its last entry is left saying "None.".
Edits removeItems(const Outline &outline, QList<ItemRef> refs);
/// Swaps an item with the one below it. List markers stay where they are, so numbers stay in order.
Edits swapWithNext(const Outline &outline, ItemRef ref);
Edits moveItem(const Outline &outline, ItemRef ref, ItemRef place);
Edits renumber(const Outline &outline, qsizetype section);

Edit setChecked(const Item &item, bool checked);
Edit setMark(const Item &item, Mark mark);

/// Puts a block of text at the start of a line or the end of the file, with blank lines around it.
Edit insertBlock(QStringView text, qsizetype offset, const QString &block);
/// Adds a section where the format has it, or at the end.
Edit addSection(const Outline &outline, const QString &title, const QString &body = {});
/// The same, with a line to fill for each label that the format wants there.
Edit addBlankSection(const Outline &outline, const QString &title);
/// Adds an item to the first section with a meaning, which is made if there is none.
Edit appendItem(const Outline &outline, Concept meaning, const LooseItem &item);

} // namespace capsule
