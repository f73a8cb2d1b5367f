#include "model/editing/itemruns.h"

#include "model/editing/foldedtext.h"
#include "model/editing/lineedits.h"
#include "model/outline/fences.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

PlacedEdits splitItem(const Outline &outline, ItemRef ref, qsizetype offset)
{
    const Item &item = outline.item(ref);
    if (!item.isProse() || offset <= item.content.start || offset >= item.content.end)
        return {};
    const Range gap{trimmed(outline.text, {item.content.start, offset}).end,
                    trimmed(outline.text, {offset, item.content.end}).start};
    if (!item.isListItem()) {
        const Range rest{gap.end, lineAround(outline.text, gap.end).end};
        return {{{{gap.start, rest.end}, "\n\n"_L1 + withStartEscaped(outline.textOf(rest))}}, cursorAt(gap.start + 2)};
    }
    const Opening opening = openingAt(outline, {ref.section, ref.item + 1}, item.kind);
    const QString start = opening.before + opening.marker + (item.isChecked ? "[ ] "_L1 : ""_L1);
    return {{{gap, start}}, cursorAt(gap.start + start.size())};
}

PlacedEdits joinWithItemAbove(const Outline &outline, ItemRef ref)
{
    if (ref.item == 0)
        return {};
    const Item &upper = outline.item({ref.section, ref.item - 1});
    const Item &lower = outline.item(ref);
    const bool endsInFence = !fenceOf(outline.textOf(lineAround(outline.text, upper.content.end))).isEmpty();
    if (!upper.isProse() || !lower.isProse() || endsInFence
        || !isBlank(outline.textOf({upper.range.end, lower.range.start})))
        return {};
    const QString space(upper.content.isEmpty() ? 0 : 1, u' ');
    return {{{{upper.content.end, lower.markRange.start}, space}}, cursorAt(upper.content.end + space.size())};
}

QString markdownOf(const Outline &outline, const QList<ItemRef> &refs)
{
    QString markdown;
    for (bool followsListItem = false; const ItemRef ref : refs) {
        const Item &item = outline.item(ref);
        if (!markdown.isEmpty() && !(followsListItem && item.isListItem()))
            markdown += u'\n';
        markdown += outline.textOf(item.range).toString() + u'\n';
        followsListItem = item.isListItem();
    }
    return markdown;
}

QList<LooseItem> looseItemsIn(const QString &markdown)
{
    QList<LooseItem> items;
    for (const Block &block : parseBlocks(markdown, Lines(markdown))) {
        if (block.kind == Block::Kind::Heading || block.isUnclosed)
            return {};
        const QStringView text = block.range.of(markdown);
        const qsizetype marker = block.kind == Block::Kind::ListItem ? listMarkerLength(text) : 0;
        if (!isBlank(text.sliced(marker)))
            items.append({outdented(text.sliced(marker), columnsOf(text.first(marker))), block.kind});
    }
    return items;
}

PlacedEdits insertItems(const Outline &outline, ItemRef place, const QList<LooseItem> &items)
{
    if (items.isEmpty())
        return {};
    const Opening opening = openingAt(outline, place, items.first().kind);
    QString marker = openingAt(outline, place, Block::Kind::ListItem).marker;
    QString text;
    for (bool followsListItem = false; const LooseItem &item : items) {
        const bool isListItem = item.kind == Block::Kind::ListItem;
        if (!text.isEmpty())
            text += followsListItem && isListItem ? "\n"_L1 : "\n\n"_L1;
        text += isListItem ? marker + indented(item.text, columnsOf(marker)) : item.text;
        marker = isListItem ? nextMarker(marker) : marker;
        followsListItem = isListItem;
    }
    return {{{opening.range, opening.before + text + openingAt(outline, place, items.last().kind).after}},
            Range{0, text.size()}.shifted(opening.range.start + opening.before.size())};
}

PlacedEdits moveItems(const Outline &outline, const QList<ItemRef> &refs, ItemRef place)
{
    if (refs.isEmpty() || refs.contains(place) || refs.contains(ItemRef{place.section, place.item - 1}))
        return {};
    if (refs.size() == 1) {
        const Edits edits = moveItem(outline, refs.first(), place);
        return {edits, cursorAt(startOfInsertion(edits))};
    }
    QList<LooseItem> items;
    for (const ItemRef ref : refs)
        items += looseItem(outline, ref);
    PlacedEdits moved = insertItems(outline, place, items);
    const qsizetype start = moved.edits.first().range.start;
    for (const Edit &removal : removeItems(outline, refs)) {
        moved.edits += removal;
        if (removal.range.end <= start)
            moved.selection = moved.selection.shifted(removal.growth());
    }
    return moved;
}

Edits toggleChecked(const Outline &outline, const QList<ItemRef> &refs)
{
    const bool ticks = std::ranges::any_of(refs, [&](ItemRef ref) { return outline.item(ref).isChecked == false; });
    Edits edits;
    for (const ItemRef ref : refs) {
        if (outline.item(ref).isChecked == !ticks)
            edits += setChecked(outline.item(ref), ticks);
    }
    return edits;
}

} // namespace capsule
