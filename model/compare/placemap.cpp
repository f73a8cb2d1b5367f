#include "model/compare/placemap.h"

#include "model/compare/pairing.h"
#include "model/editing/itemedits.h"
#include "model/formats/formats.h"

#include <algorithm>

namespace capsule {

PlaceMap::PlaceMap(const QString &before, const Outline &after)
    : m_before(before == after.text ? after : parseOutline(before, after.reading))
    , m_after(after)
{
    if (before == after.text)
        return;
    m_oldUnits = mergeUnitsOf(m_before);
    m_newUnits = mergeUnitsOf(m_after);
    m_heirs = Descent(m_oldUnits, m_newUnits, true).heirs;
}

qsizetype PlaceMap::unitAt(qsizetype offset) const
{
    return std::ranges::upper_bound(m_oldUnits, offset, {}, &MergeUnit::start) - m_oldUnits.begin() - 1;
}

// Blank lines all look alike, so each is found by the text above it where that is possible.
qsizetype PlaceMap::heirOf(qsizetype unit) const
{
    qsizetype above = unit;
    while (above > 0 && m_oldUnits[above].isBlank())
        --above;
    if (m_heirs[above] == Descent::unpaired)
        return m_heirs[unit];
    const qsizetype blanks = unit - above;
    const bool hasThem =
        std::ranges::count_if(m_newUnits.mid(m_heirs[above] + 1, blanks), &MergeUnit::isBlank) == blanks;
    return hasThem ? m_heirs[above] + blanks : m_heirs[unit];
}

qsizetype PlaceMap::offset(qsizetype old) const
{
    if (m_oldUnits.isEmpty())
        return old;
    const qsizetype unit = unitAt(old);
    const MergeUnit &from = m_oldUnits[unit];
    if (old - from.start >= from.text.size())
        return m_after.text.size();
    const qsizetype heir = heirOf(unit);
    if (heir == Descent::unpaired)
        return offsetAfter(old, editsBetween(m_before.text, m_after.text));
    const MergeUnit &to = m_newUnits[heir];
    return to.start + offsetInRewrite(from.text.chopped(1), old - from.start, to.text.chopped(1));
}

Range PlaceMap::selection(Range old) const
{
    const Range moved{offset(old.start), offset(old.end)};
    const auto keyOf = [](const Outline &outline, Range range) {
        return contentKey(outline.textOf({std::min(range.start, range.end), std::max(range.start, range.end)}));
    };
    return keyOf(m_before, old) == keyOf(m_after, moved) ? moved : Range{moved.end, moved.end};
}

std::optional<ItemRef> PlaceMap::item(ItemRef old) const
{
    if (m_oldUnits.isEmpty())
        return old;
    // A table or a fence has a unit for each line, and any of them leads to it.
    const Range range = m_before.item(old).range;
    for (qsizetype unit = unitAt(range.start); unit <= unitAt(range.end); ++unit) {
        if (m_heirs[unit] == Descent::unpaired)
            continue;
        const MergeUnit &heir = m_newUnits[m_heirs[unit]];
        return m_after.itemAt(heir.start + heir.text.size() - 1);
    }
    return std::nullopt;
}

ItemRef PlaceMap::gap(ItemRef old) const
{
    if (const std::optional<ItemRef> above = old.item > 0 ? item({old.section, old.item - 1}) : std::nullopt)
        return {above->section, above->item + 1};
    const Section &was = m_before.sections[old.section];
    const ItemRef end = endOfSection(m_after, old.section == 0 ? 0 : m_after.sectionAt(offset(was.heading.start)));
    if (old.item == was.items.size())
        return end;
    const std::optional<ItemRef> below = item(old);
    return below && below->section == end.section ? *below : end;
}

qsizetype offsetInRewrite(QStringView before, qsizetype offset, QStringView after)
{
    const Edit edit = editBetween(before, after);
    if (offset <= edit.range.start)
        return offset;
    if (offset >= edit.range.end)
        return offset + edit.growth();
    Hunk last;
    for (const Hunk &hunk : diffWords(before, after)) {
        if (hunk.before.start < offset)
            last = hunk;
    }
    // From the last change up to the offset, the two texts differ only in white space.
    qsizetype moved = last.after.end;
    for (qsizetype i = last.before.end; i < offset; ++i) {
        while (moved < after.size() && after[moved].isSpace())
            ++moved;
        if (moved < after.size() && !before[i].isSpace())
            ++moved;
    }
    return moved;
}

} // namespace capsule
