#include "model/capsule/merge.h"

#include "model/capsule/itemdiff.h"
#include "model/text/diff.h"

#include <QSet>

namespace capsule {
namespace {

constexpr qsizetype unpaired = -1;

/// An item, or one line outside any item.
struct MergeUnit {
    QString text; ///< With its last newline.
    QString group;
    QString section;
    bool isItem = false;
    bool isFiller = false;

    bool isBlank() const { return capsule::isBlank(text); }
    bool saysSameAs(const MergeUnit &other) const { return contentKey(text) == contentKey(other.text); }
};

QList<MergeUnit> unitsOf(const QString &text, const Reading &reading)
{
    const Outline outline = parseOutline(text, reading);
    QList<MergeUnit> units;
    for (qsizetype line = 0; line < outline.lines.count(); ++line) {
        Range range = outline.lines.range(line);
        const qsizetype section = outline.sectionAt(range.start);
        const std::optional<ItemRef> ref = outline.itemAt(range.end);
        // Rows of a table and lines of code change on their own, as items do.
        if (ref && outline.item(*ref).isProse()) {
            range.end = outline.item(*ref).range.end;
            line = outline.lines.lineAt(range.end);
        }
        units.append({outline.textOf(range).toString() + u'\n', identityOf(outline, section), outline.nameOf(section),
                      ref.has_value(), ref && isFiller(outline.contentOf(*ref))});
    }
    return units;
}

/// One line for each unit. With its section in it, equal lines of two sections are never taken for each other.
QString diffableText(const QList<MergeUnit> &units)
{
    QString text;
    for (const MergeUnit &unit : units)
        text += unit.group + QString(unit.text).replace(u'\n', u'\r') + u'\n';
    return text;
}

/// Which unit of a side each unit of the base has become.
class Descent {
public:
    /// Without `followsMoves`, a unit that moved counts as removed and added.
    Descent(const QList<MergeUnit> &base, const QList<MergeUnit> &side, bool followsMoves)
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

    QList<qsizetype> heirs;
    QList<qsizetype> origins;

private:
    void link(qsizetype base, qsizetype side)
    {
        heirs[base] = side;
        origins[side] = base;
    }

    static QList<qsizetype> loose(const QList<MergeUnit> &units, const QList<qsizetype> &links, Range range)
    {
        QList<qsizetype> indexes;
        for (qsizetype i = range.start; i < range.end; ++i) {
            if (links[i] == unpaired && !units[i].isBlank() && !units[i].isFiller)
                indexes += i;
        }
        return indexes;
    }

    void pairWithin(const Hunk &hunk, bool keepsOrder)
    {
        const auto pairablesOf = [](const QList<MergeUnit> &units, const QList<qsizetype> &indexes) {
            QList<Pairable> pairables;
            for (const qsizetype index : indexes)
                pairables.append({units[index].text, units[index].group});
            return pairables;
        };
        const QList<qsizetype> old = loose(m_base, heirs, hunk.before);
        const QList<qsizetype> fresh = loose(m_side, origins, hunk.after);
        qsizetype last = unpaired;
        for (const Pairing &pair : pairItems(pairablesOf(m_base, old), pairablesOf(m_side, fresh))) {
            const bool staysPut =
                pair.before > last && m_base[old[pair.before]].group == m_side[fresh[pair.after]].group;
            if (!keepsOrder || staysPut) {
                link(old[pair.before], fresh[pair.after]);
                last = pair.before;
            }
        }
    }

    /// One unit in the place of one other is that unit, rewritten.
    void pairRewritten(const Hunk &hunk)
    {
        const QList<qsizetype> old = loose(m_base, heirs, hunk.before);
        const QList<qsizetype> fresh = loose(m_side, origins, hunk.after);
        if (old.size() == 1 && fresh.size() == 1 && m_base[old[0]].isItem == m_side[fresh[0]].isItem
            && (!m_base[old[0]].isItem || m_base[old[0]].group == m_side[fresh[0]].group))
            link(old[0], fresh[0]);
    }

    const QList<MergeUnit> &m_base;
    const QList<MergeUnit> &m_side;
};

class MergeBuilder {
    using Piece = Merge::Piece;

public:
    MergeBuilder(const QString &base, const QString &mine, const QString &theirs, const Reading &reading)
        : m_base(unitsOf(base, reading))
        , m_mine(unitsOf(mine, reading))
        , m_theirs(unitsOf(theirs, reading))
        , m_myDescent(m_base, m_mine, false)
        , m_theirDescent(m_base, m_theirs, true)
        , m_slots(m_theirs.size() + 1)
    {
        for (qsizetype t = 0; t < m_theirs.size(); ++t) {
            m_slots[t + 1].append({m_theirs[t].text});
            if (m_theirDescent.origins[t] == unpaired && !m_theirs[t].isBlank())
                m_theirAdditions.insert(m_theirs[t].group + contentKey(m_theirs[t].text), t + 1);
        }
    }

    QList<Piece> build()
    {
        carryRemovals();
        qsizetype slot = 0;
        for (qsizetype m = 0; m < m_mine.size(); ++m)
            slot = m_myDescent.origins[m] == unpaired ? carryAddition(m, slot) : carryKept(m, slot);
        QList<Piece> pieces;
        for (const QList<Piece> &inSlot : std::as_const(m_slots))
            pieces += inSlot;
        return pieces;
    }

    QList<Merge::Conflict> conflicts;

private:
    Piece conflictOf(const MergeUnit &base, const QString &mine, const QString &theirs)
    {
        conflicts.append({base.section, mine, theirs});
        return {{}, conflicts.size() - 1};
    }

    void carryRemovals()
    {
        for (qsizetype b = 0; b < m_base.size(); ++b) {
            const qsizetype t = m_theirDescent.heirs[b];
            if (m_myDescent.heirs[b] != unpaired || t == unpaired)
                continue;
            m_slots[t + 1].first() =
                m_theirs[t].saysSameAs(m_base[b]) ? Piece() : conflictOf(m_base[b], {}, m_theirs[t].text);
        }
    }

    /// The slot after which a unit of mine goes: where its neighbour above went, if that is in the right section.
    qsizetype slotFor(const MergeUnit &unit, qsizetype slot)
    {
        if (!unit.isItem || m_addedGroups.contains(unit.group) || (slot > 0 && m_theirs[slot - 1].group == unit.group))
            return slot;
        for (qsizetype t = m_theirs.size() - 1; t >= 0; --t) {
            if (m_theirs[t].group == unit.group && !m_theirs[t].isBlank())
                return t + 1;
        }
        return slot;
    }

    qsizetype carryAddition(qsizetype m, qsizetype slot)
    {
        const MergeUnit &unit = m_mine[m];
        if (const auto twin = m_theirAdditions.constFind(unit.group + contentKey(unit.text));
            twin != m_theirAdditions.cend())
            return *twin;
        if (!unit.isItem && !unit.isBlank())
            m_addedGroups += unit.group;
        slot = slotFor(unit, slot);
        // They emptied this list, and I add to it.
        if (unit.isItem && slot < m_theirs.size() && m_theirs[slot].isFiller
            && m_theirDescent.origins[slot] == unpaired)
            m_slots[slot + 1].first() = {};
        m_slots[slot].append({unit.text});
        return slot;
    }

    qsizetype carryKept(qsizetype m, qsizetype slot)
    {
        const MergeUnit &mine = m_mine[m];
        const MergeUnit &base = m_base[m_myDescent.origins[m]];
        const qsizetype t = m_theirDescent.heirs[m_myDescent.origins[m]];
        if (t == unpaired) {
            if (!mine.saysSameAs(base)) {
                slot = slotFor(mine, slot);
                m_slots[slot] += conflictOf(base, mine.text, {});
            }
            return slot;
        }
        const MergeUnit &theirs = m_theirs[t];
        if (theirs.text == base.text || (theirs.saysSameAs(base) && !mine.saysSameAs(base)))
            m_slots[t + 1].first() = {mine.text};
        else if (!mine.saysSameAs(base) && !mine.saysSameAs(theirs))
            m_slots[t + 1].first() = conflictOf(base, mine.text, theirs.text);
        return t + 1;
    }

    QList<MergeUnit> m_base;
    QList<MergeUnit> m_mine;
    QList<MergeUnit> m_theirs;
    Descent m_myDescent;
    Descent m_theirDescent;
    /// Slot t + 1 holds their unit t and what I add after it; slot 0, what I add at the top.
    QList<QList<Piece>> m_slots;
    QHash<QString, qsizetype> m_theirAdditions;
    QSet<QString> m_addedGroups;
};

} // namespace

Merge::Merge(const QString &base, const QString &mine, const QString &theirs, const Reading &reading)
    : m_endsInNewline((mine.endsWith(u'\n') == base.endsWith(u'\n') ? theirs : mine).endsWith(u'\n'))
{
    MergeBuilder builder(base, mine, theirs, reading);
    m_pieces = builder.build();
    m_conflicts = builder.conflicts;
}

QString Merge::text(const QList<Choice> &choices) const
{
    QString text;
    for (const Piece &piece : m_pieces) {
        text += piece.text;
        if (!piece.conflict)
            continue;
        const Choice choice = choices.value(*piece.conflict, Choice::Both);
        if (choice != Choice::Theirs)
            text += m_conflicts[*piece.conflict].mine;
        if (choice != Choice::Mine)
            text += m_conflicts[*piece.conflict].theirs;
    }
    return m_endsInNewline || text.isEmpty() ? text : text.chopped(1);
}

} // namespace capsule
