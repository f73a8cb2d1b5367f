#include "model/editing/itemedits.h"

#include "model/editing/foldedtext.h"
#include "model/editing/lineedits.h"
#include "model/formats/formats.h"
#include "model/outline/vocabulary.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QStringView markerOf(const Outline &outline, const Item &item)
{
    return outline.textOf({item.range.start, item.body.start});
}

const Pattern &markerNumber()
{
    static const Pattern number(uR"([0-9]+)"_s);
    return number;
}

bool startsLine(const Outline &outline, qsizetype offset)
{
    return offset == 0 || outline.text[offset - 1] == u'\n';
}

bool isBlankAbove(QStringView text, qsizetype lineStart)
{
    return lineStart == 0 || isBlank(lineAround(text, lineStart - 1).of(text));
}

bool isBlankBelow(QStringView text, qsizetype lineEnd)
{
    return lineEnd >= text.size() || isBlank(lineAround(text, lineEnd + 1).of(text));
}

QString markerNear(const Outline &outline, ItemRef place)
{
    const Section &section = outline.sections[place.section];
    for (qsizetype i = std::min(place.item, section.items.size()) - 1; i >= 0; --i) {
        if (section.items[i].isListItem())
            return nextMarker(markerOf(outline, section.items[i]).toString());
    }
    if (const auto below = std::ranges::find_if(section.items, &Item::isListItem); below != section.items.end())
        return markerOf(outline, *below).toString();
    if (section.meaning == Concept::Next)
        return u"1. "_s;
    for (const Section &other : outline.sections) {
        const auto bullet = std::ranges::find_if(other.items, &Item::isListItem);
        if (bullet != other.items.end() && !markerNumber().isIn(markerOf(outline, *bullet)))
            return markerOf(outline, *bullet).toString();
    }
    return u"- "_s;
}

bool isLooseList(const Outline &outline, const Section &section)
{
    const auto pair = std::ranges::adjacent_find(
        section.items, [](const Item &a, const Item &b) { return a.isListItem() && b.isListItem(); });
    return pair != section.items.end() && isBlankBelow(outline.text, pair->range.end);
}

bool leavesLineUnderHeadings(const Outline &outline)
{
    const auto filled =
        std::ranges::find_if(outline.sections, [](const Section &s) { return s.level > 0 && !s.items.isEmpty(); });
    return filled == outline.sections.end() || isBlankBelow(outline.text, filled->heading.end);
}

Block::Kind kindNear(const Section &section, qsizetype index)
{
    if (section.meaning == Concept::Mission)
        return Block::Kind::Paragraph;
    const Item *neighbour = index > 0 ? &section.items[index - 1] : nullptr;
    const bool hasList = std::ranges::any_of(section.items, &Item::isListItem);
    return neighbour && neighbour->kind == Block::Kind::Paragraph && !hasList && section.level != Section::labelLevel
        ? Block::Kind::Paragraph
        : Block::Kind::ListItem;
}

std::optional<qsizetype> soleFiller(const Outline &outline, const Section &section)
{
    if (std::ranges::count_if(section.items, &Item::isProse) != 1)
        return std::nullopt;
    const auto item = std::ranges::find_if(section.items, &Item::isProse);
    if (!isFiller(outline.textOf(item->content)) || !startsLine(outline, item->range.start))
        return std::nullopt;
    return item - section.items.begin();
}

/// Takes out whole lines, and one of two blank lines that would meet.
Edit removeLines(const Outline &outline, Range range)
{
    const QString &text = outline.text;
    if (!startsLine(outline, range.start))
        return {range, {}};
    const bool blanksMeet = isBlankAbove(text, range.start) && isBlankBelow(text, range.end);
    if (blanksMeet && range.end + 1 < text.size())
        range.end = lineAround(text, range.end + 1).end;
    else if (blanksMeet && range.start > 0)
        range.start = lineAround(text, range.start - 1).start;
    if (range.end < text.size())
        return {{range.start, range.end + 1}, {}};
    return {{std::max<qsizetype>(0, range.start - 1), range.end}, {}};
}

/// A heading in the style of the file's other sections.
QString headingFor(const Outline &outline, const QString &title)
{
    const auto named =
        std::ranges::find_if(outline.sections, [](const Section &section) { return section.slot != nullptr; });
    int level = named != outline.sections.end() ? named->level : outline.sections.value(1).level;
    if (level == Section::labelLevel)
        return "**"_L1 + title + "**"_L1;
    return QString(level > 0 ? level : 2, u'#') + u' ' + title;
}

} // namespace

QString indentedLike(const Outline &outline, const Item &place, const QString &body)
{
    return indented(body, columnsOf(markerOf(outline, place)));
}

LooseItem looseItem(const Outline &outline, ItemRef ref)
{
    const Item &item = outline.item(ref);
    if (!item.isProse())
        return {outline.textOf(item.range).toString(), item.kind};
    return {outdented(outline.textOf(item.body), item.isListItem() ? columnsOf(markerOf(outline, item)) : 0).trimmed(),
            item.kind};
}

Edit Opening::filledWith(const QString &body) const
{
    return {range, before + marker + indented(body, columnsOf(marker)) + after};
}

Opening openingAt(const Outline &outline, ItemRef place, std::optional<Block::Kind> kind)
{
    const Section &section = outline.sections[place.section];
    const std::optional<qsizetype> filler = soleFiller(outline, section);
    const bool isList = kind.value_or(kindNear(section, filler ? 0 : place.item)) == Block::Kind::ListItem;
    Opening opening{.marker = isList ? markerNear(outline, {place.section, filler.value_or(place.item)}) : QString()};
    if (isList && !opening.marker.back().isSpace())
        opening.marker += u' ';
    if (filler) {
        opening.range = section.items[*filler].range;
        return opening;
    }

    const auto gapBeside = [&](const Item &item) {
        return isList && item.isListItem() && !isLooseList(outline, section) ? u"\n"_s : u"\n\n"_s;
    };
    const bool goesFirst =
        place.item == 0 && !section.items.isEmpty() && startsLine(outline, section.items[0].range.start);
    if (goesFirst || (section.items.isEmpty() && section.heading.isEmpty())) {
        const qsizetype start = goesFirst ? section.items[0].range.start : 0;
        opening.range = {start, start};
        opening.after = goesFirst ? gapBeside(section.items[0]) : QString(outline.text.isEmpty() ? 1 : 2, u'\n');
        return opening;
    }
    const qsizetype next =
        std::clamp<qsizetype>(place.item, std::min<qsizetype>(1, section.items.size()), section.items.size());
    const qsizetype end = next > 0 ? section.items[next - 1].range.end : section.heading.end;
    opening.range = {end, end};
    opening.before =
        next > 0 ? gapBeside(section.items[next - 1]) : QString(leavesLineUnderHeadings(outline) ? 2 : 1, u'\n');
    const bool joinsList = isList && next < section.items.size() && section.items[next].isListItem();
    if (!joinsList && !isBlankBelow(outline.text, end))
        opening.after = u'\n';
    return opening;
}

ItemRef endOfSection(const Outline &outline, qsizetype section)
{
    const QList<Item> &items = outline.sections[section].items;
    // What follows an unclosed fence is inside it.
    return {section, std::ranges::find_if(items, &Item::isUnclosed) - items.begin()};
}

Edit insertItem(const Outline &outline, ItemRef place, const LooseItem &item)
{
    const Section &section = outline.sections[place.section];
    const bool isProse = item.kind == Block::Kind::ListItem || item.kind == Block::Kind::Paragraph;
    // Prose takes its neighbours' shape, but only a list item can hold several lines together.
    std::optional<Block::Kind> kind = item.kind;
    if (isProse && section.meaning == Concept::Mission && !item.text.contains(u'\n'))
        kind.reset();
    else if (isProse && std::ranges::any_of(section.items, &Item::isListItem))
        kind = Block::Kind::ListItem;
    return openingAt(outline, place, kind).filledWith(item.text);
}

Edits removeItems(const Outline &outline, QList<ItemRef> refs)
{
    std::ranges::sort(refs);
    Edits edits;
    for (qsizetype first = 0, last = 0; first < refs.size(); first = ++last) {
        const auto adjoins = [&](ItemRef a, ItemRef b) {
            return isBlank(outline.textOf({outline.item(a).range.end, outline.item(b).range.start}));
        };
        while (last + 1 < refs.size() && adjoins(refs[last], refs[last + 1]))
            ++last;
        const Range run{outline.item(refs[first]).range.start, outline.item(refs[last]).range.end};
        const Section &section = outline.sections[refs[first].section];
        const bool empties =
            section.slot && last - first + 1 == section.items.size() && !isFiller(outline.contentOf(refs[first]));
        edits += empties ? Edit{run, u"None."_s} : removeLines(outline, run);
    }
    return edits;
}

Edits swapWithNext(const Outline &outline, ItemRef ref)
{
    const ItemRef nextRef{ref.section, ref.item + 1};
    const Item &upper = outline.item(ref);
    const Item &lower = outline.item(nextRef);
    if (upper.isListItem() && lower.isListItem()) {
        return {{upper.body, indentedLike(outline, upper, looseItem(outline, nextRef).text)},
                {lower.body, indentedLike(outline, lower, looseItem(outline, ref).text)}};
    }
    if (upper.kind == lower.kind)
        return {{upper.range, outline.textOf(lower.range).toString()},
                {lower.range, outline.textOf(upper.range).toString()}};
    // Blocks of different kinds stay apart only with blank lines around them.
    const QString above = startsLine(outline, upper.range.start)
        ? QString(isBlankAbove(outline.text, upper.range.start) ? 0 : 1, u'\n')
        : u"\n\n"_s;
    const QString below(isBlankBelow(outline.text, lower.range.end) ? 0 : 1, u'\n');
    return {
        {{upper.range.start, lower.range.end},
         above + outline.textOf(lower.range).toString() + "\n\n"_L1 + outline.textOf(upper.range).toString() + below}};
}

Edits moveItem(const Outline &outline, ItemRef ref, ItemRef place)
{
    const bool staysPut = ref.section == place.section && (place.item == ref.item || place.item == ref.item + 1);
    if (staysPut)
        return {};
    const Edit insertion = insertItem(outline, place, looseItem(outline, ref));
    Edits edits = removeItems(outline, {ref});
    if (edits.first().range.start < insertion.range.start && insertion.range.start < edits.first().range.end)
        edits.first().range = outline.item(ref).range;
    return edits << insertion;
}

Edits renumber(const Outline &outline, qsizetype section)
{
    Edits edits;
    int expected = 0;
    for (const Item &item : outline.sections[section].items) {
        const QRegularExpressionMatch number = markerNumber().find(markerOf(outline, item));
        if (item.isListItem() && number.hasMatch() && number.capturedView().toInt() != ++expected)
            edits.append({rangeOf(number).shifted(item.range.start), QString::number(expected)});
    }
    return edits;
}

Edit setChecked(const Item &item, bool checked)
{
    return {Range{1, 2}.shifted(item.body.start), checked ? u"x"_s : u" "_s};
}

Edit setMark(const Item &item, Mark mark)
{
    return {item.markRange, mark == Mark::None ? QString() : u'[' + idOf(mark) + "] "_L1};
}

Edit insertBlock(QStringView text, qsizetype offset, const QString &block)
{
    if (offset > 0 && text[offset - 1] != u'\n')
        return {{offset, offset}, "\n\n"_L1 + block};
    return {{offset, offset},
            (isBlankAbove(text, offset) ? ""_L1 : "\n"_L1) + block + (offset < text.size() ? "\n\n"_L1 : "\n"_L1)};
}

Edit addSection(const Outline &outline, const QString &title, const QString &body)
{
    const Format::Slot *slot = outline.format->slotFor(headingKey(title));
    const auto later =
        std::ranges::find_if(outline.sections, [&](const Section &section) { return slot && section.slot > slot; });
    const QString gap(leavesLineUnderHeadings(outline) ? 2 : 1, u'\n');
    return insertBlock(outline.text, later == outline.sections.end() ? outline.text.size() : later->range.start,
                       headingFor(outline, title) + (body.isEmpty() ? QString() : gap + body));
}

Edit addBlankSection(const Outline &outline, const QString &title)
{
    const Format::Slot *slot = outline.format->slotFor(headingKey(title));
    QStringList labels;
    for (const QString &label : slot ? slot->labels : QStringList())
        labels += "- **"_L1 + label + "**: n/a"_L1;
    return addSection(outline, title, labels.join(u'\n'));
}

Edit appendItem(const Outline &outline, Concept meaning, const LooseItem &item)
{
    if (const std::optional<qsizetype> section = outline.findSection(meaning))
        return insertItem(outline, endOfSection(outline, *section), item);
    const Format::Slot *slot = outline.format->slotFor(meaning);
    slot = slot ? slot : formats().first().slotFor(meaning);
    return addSection(outline, slot ? slot->title : nameOf(meaning),
                      item.kind == Block::Kind::ListItem ? "- "_L1 + indented(item.text, 2) : item.text);
}

} // namespace capsule
