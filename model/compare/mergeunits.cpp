#include "model/compare/mergeunits.h"

#include "model/compare/itemdiff.h"

namespace capsule {
namespace {

/// One line for each unit. With its section in it, equal lines of two sections are never taken for each other.
QString diffableText(const QList<MergeUnit> &units)
{
    QString text;
    for (const MergeUnit &unit : units)
        text += unit.group + QChar(unit.block ? u'`' : u' ') + QString(unit.text).replace(u'\n', u'\r') + u'\n';
    return text;
}

QList<qsizetype> unlinkedUnits(const QList<MergeUnit> &units, const QList<qsizetype> &links, Range range)
{
    QList<qsizetype> indexes;
    for (qsizetype i = range.start; i < range.end; ++i) {
        if (links[i] == Descent::unpaired && !isBlank(units[i].text) && !units[i].isFiller)
            indexes += i;
    }
    return indexes;
}

} // namespace

bool MergeUnit::saysSameAs(const MergeUnit &other) const
{
    return contentKey(text) == contentKey(other.text);
}

QList<MergeUnit> mergeUnitsOf(const Outline &outline)
{
    QList<MergeUnit> units;
    for (qsizetype line = 0; line < outline.lines.count(); ++line) {
        Range range = outline.lines.range(line);
        const qsizetype section = outline.sectionAt(range.start);
        MergeUnit unit{.start = range.start,
                       .group = identityOf(outline, section),
                       .section = outline.nameOf(section),
                       .isHeading = section > 0 && outline.sections[section].heading.start == range.start};
        if (const std::optional<ItemRef> ref = outline.itemAt(range.end)) {
            const Item &item = outline.item(*ref);
            unit.isItem = true;
            // A marker with no text is an item that is about to be typed.
            unit.isFiller = !unit.isHeading && !item.content.isEmpty() && isFiller(outline.contentOf(*ref));
            // Rows of a table and lines of code change on their own, as items do.
            if (item.isProse()) {
                range.end = item.range.end;
                line = outline.lines.lineAt(range.end);
            } else if (item.kind != Block::Kind::Table) {
                const bool continues = item.range.start < range.start && !units.isEmpty();
                unit.block = continues ? units.last().block : qHash(outline.textOf(item.range)) | 1;
            }
        }
        unit.text = outline.textOf(range).toString() + u'\n';
        units += unit;
    }
    return units;
}

Descent::Descent(const QList<MergeUnit> &base, const QList<MergeUnit> &side, bool followsMoves)
    : heirs(base.size(), unpaired)
    , origins(side.size(), unpaired)
    , m_base(base)
    , m_side(side)
{
    const QList<Hunk> hunks = diffLines(diffableText(base), diffableText(side));
    Hunk previous;
    for (const Hunk &hunk : hunks + QList<Hunk>{{{base.size(), base.size()}, {side.size(), side.size()}}}) {
        for (qsizetype i = 0; previous.before.end + i < hunk.before.start; ++i)
            link(previous.before.end + i, previous.after.end + i);
        previous = hunk;
    }
    if (followsMoves)
        pairWithin({{0, base.size()}, {0, side.size()}}, false);
    for (const Hunk &hunk : hunks) {
        pairWithin(hunk, true);
        pairRewritten(hunk);
    }
}

void Descent::link(qsizetype base, qsizetype side)
{
    heirs[base] = side;
    origins[side] = base;
}

void Descent::pairWithin(const Hunk &hunk, bool keepsOrder)
{
    const auto pairablesOf = [](const QList<MergeUnit> &units, const QList<qsizetype> &indexes) {
        QList<Pairable> pairables;
        for (const qsizetype index : indexes)
            pairables.append({units[index].text, units[index].group});
        return pairables;
    };
    const QList<qsizetype> old = unlinkedUnits(m_base, heirs, hunk.before);
    const QList<qsizetype> fresh = unlinkedUnits(m_side, origins, hunk.after);
    qsizetype last = unpaired;
    for (const Pairing &pair : pairItems(pairablesOf(m_base, old), pairablesOf(m_side, fresh))) {
        const bool staysPut = pair.before > last && m_base[old[pair.before]].group == m_side[fresh[pair.after]].group;
        if (!keepsOrder || staysPut) {
            link(old[pair.before], fresh[pair.after]);
            last = pair.before;
        }
    }
}

// One unit in the place of one other is that unit, rewritten.
void Descent::pairRewritten(const Hunk &hunk)
{
    const QList<qsizetype> old = unlinkedUnits(m_base, heirs, hunk.before);
    const QList<qsizetype> fresh = unlinkedUnits(m_side, origins, hunk.after);
    if (old.size() == 1 && fresh.size() == 1 && m_base[old[0]].isItem == m_side[fresh[0]].isItem
        && (!m_base[old[0]].isItem || m_base[old[0]].group == m_side[fresh[0]].group))
        link(old[0], fresh[0]);
}

} // namespace capsule
