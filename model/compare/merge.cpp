#include "model/compare/merge.h"

#include "model/compare/mergeunits.h"
#include "model/compare/pairing.h"
#include "model/editing/foldedtext.h"
#include "model/formats/formats.h"

#include <QSet>

#include <algorithm>

namespace capsule {
namespace {

constexpr qsizetype unpaired = Descent::unpaired;

/// What two additions share if both sides made the same one. A fence's lines count only as a whole.
QString twinKey(const MergeUnit &unit)
{
    return unit.group + u'\n' + QString::number(unit.block) + u'\n' + contentKey(unit.text);
}

QString listMarkerOf(const QString &text)
{
    return text.left(listMarkerLength(text));
}

/// Only a marker of the same width, or the item's later lines would need another indent.
QString withListMarker(const QString &text, const QString &marker)
{
    return listMarkerLength(text) == marker.size() ? marker + text.sliced(marker.size()) : text;
}

/// An item without its list marker, and without the indent that goes with the marker.
QString bodyOf(const QString &text)
{
    const QString marker = listMarkerOf(text);
    return outdented(text.sliced(marker.size()), columnsOf(marker));
}

/// My wording of an item, behind their marker if they renumbered it or moved it to another kind of list.
QString behindTheirMarker(const MergeUnit &base, const MergeUnit &mine, const MergeUnit &theirs)
{
    const QString marker = listMarkerOf(theirs.text);
    if (marker == listMarkerOf(base.text) || marker.size() == listMarkerLength(mine.text) || mine.block)
        return withListMarker(mine.text, marker);
    return marker + indented(bodyOf(mine.text), columnsOf(marker));
}

QString numberedAfter(const QString &text, const QString &above)
{
    const QString marker = listMarkerOf(above);
    const int number = marker.trimmed().chopped(marker.isEmpty() ? 0 : 1).toInt();
    if (number == 0 || !text.front().isDigit())
        return text;
    return withListMarker(text, QString(marker).replace(QString::number(number), QString::number(number + 1)));
}

class MergeBuilder {
    using Piece = Merge::Piece;

public:
    MergeBuilder(const QString &base, const QString &mine, const QString &theirs, const Reading &reading)
        : m_base(mergeUnitsOf(parseOutline(base, reading)))
        , m_mine(mergeUnitsOf(parseOutline(mine, reading)))
        , m_theirs(mergeUnitsOf(parseOutline(theirs, reading)))
        , m_myDescent(m_base, m_mine, false)
        , m_theirDescent(m_base, m_theirs, true)
        , m_slots(m_theirs.size() + 1)
    {
        for (qsizetype t = 0; t < m_theirs.size(); ++t) {
            const MergeUnit &unit = m_theirs[t];
            m_slots[t + 1].append({unit.text});
            if (unit.isBlank())
                continue;
            m_groupEnds.insert(unit.group, t + 1);
            const qsizetype b = m_theirDescent.origins[t];
            if (b == unpaired)
                m_theirAdditions.insert(twinKey(unit), t + 1);
            if (unit.isItem && !unit.isFiller && (b == unpaired || !unit.saysSameAs(m_base[b])))
                m_groupsTheyWroteIn += unit.group;
        }
        for (const MergeUnit &unit : std::as_const(m_mine))
            m_myGroups += unit.group;
    }

    QList<Piece> build()
    {
        carryRemovals();
        qsizetype slot = 0;
        qsizetype slotOfText = 0;
        for (qsizetype m = 0; m < m_mine.size(); ++m) {
            if (isOpenedLine(m))
                m_slots[slotOfText].append({m_mine[m].text});
            else
                slot = m_myDescent.origins[m] == unpaired ? carryAddition(m, slot) : carryKept(m, slot);
            if (!m_mine[m].isBlank())
                slotOfText = slot;
        }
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

    /// Without its heading, what they wrote in a section that I removed would join the one above.
    bool isFrameNeeded(qsizetype t) const
    {
        return !m_myGroups.contains(m_theirs[t].group) && m_groupsTheyWroteIn.contains(m_theirs[t].group);
    }

    void carryRemovals()
    {
        for (qsizetype b = 0; b < m_base.size(); ++b) {
            const qsizetype t = m_theirDescent.heirs[b];
            if (m_myDescent.heirs[b] != unpaired || t == unpaired)
                continue;
            const bool isAboveHeading = m_theirs[t].isBlank() && t + 1 < m_theirs.size() && m_theirs[t + 1].isHeading;
            if (!m_base[b].isItem && (isFrameNeeded(t) || (isAboveHeading && isFrameNeeded(t + 1))))
                continue;
            m_slots[t + 1].first() =
                m_theirs[t].saysSameAs(m_base[b]) ? Piece() : conflictOf(m_base[b], {}, m_theirs[t].text);
        }
    }

    /// Moves a slot on while `passes` holds for their units. It keeps its side of the blank lines, so that
    /// the gaps which I wrote around my text still fit.
    template <typename Test>
    qsizetype advanced(qsizetype slot, Test passes) const
    {
        const bool followsBlank = slot > 0 && m_theirs[slot - 1].isBlank();
        for (qsizetype t = slot; t < m_theirs.size() && !m_theirs[t].isHeading && passes(t); ++t) {
            if (m_theirs[t].isBlank() == followsBlank || (followsBlank && t + 1 == m_theirs.size()))
                slot = t + 1;
        }
        return slot;
    }

    qsizetype sectionEnd(qsizetype slot) const
    {
        return advanced(slot, [](qsizetype) { return true; });
    }

    /// The slot after which a unit of mine goes: where its neighbour above went, if that is in the right section.
    qsizetype slotFor(const MergeUnit &unit, qsizetype slot)
    {
        if (!unit.isItem || m_addedGroups.contains(unit.group) || (slot > 0 && m_theirs[slot - 1].group == unit.group))
            return slot;
        if (!m_groupEnds.contains(unit.group) && !m_lostHeading.isEmpty()) {
            // They removed the section, and my item needs it.
            slot = sectionEnd(slot);
            while (slot > 0 && m_theirs[slot - 1].isBlank())
                --slot;
            m_slots[slot].append({u'\n' + std::exchange(m_lostHeading, {}) + u'\n'});
            m_groupEnds.insert(unit.group, slot);
        }
        return m_groupEnds.value(unit.group, slot);
    }

    bool isTwin(qsizetype m) const
    {
        return m >= 0 && m < m_mine.size() && m_myDescent.origins[m] == unpaired
            && m_theirAdditions.contains(twinKey(m_mine[m]));
    }

    /// An empty line that I added between two things that were there before. It is about to be typed in, so it stays
    /// right below the text above it, wherever they moved that.
    bool isOpenedLine(qsizetype m) const
    {
        const auto isAdded = [this](qsizetype unit) { return m_myDescent.origins.value(unit, 0) == unpaired; };
        if (!isAdded(m) || m_mine[m].text != u"\n" || isTwin(m))
            return false;
        qsizetype above = m;
        while (above >= 0 && m_mine[above].isBlank())
            --above;
        qsizetype below = m;
        while (below < m_mine.size() && m_mine[below].isBlank())
            ++below;
        return above >= 0 && !isAdded(above) && !isAdded(below)
            && m_theirDescent.heirs[m_myDescent.origins[above]] != unpaired;
    }

    /// Whether a whole new section of mine starts here, with its heading or the blank line above it.
    bool startsNewSection(qsizetype m) const
    {
        m += m_mine[m].isBlank() ? 1 : 0;
        if (m == m_mine.size() || !m_mine[m].isHeading || m_myDescent.origins[m] != unpaired)
            return false;
        do
            ++m;
        while (m < m_mine.size() && !m_mine[m].isHeading
               && (m_myDescent.origins[m] == unpaired || m_mine[m].isBlank()));
        return m == m_mine.size() || m_mine[m].isHeading;
    }

    /// If they emptied the list that an item of mine goes into, takes out their "None.".
    QString takeTheirFiller(qsizetype slot)
    {
        const bool isEmptied =
            slot < m_theirs.size() && m_theirs[slot].isFiller && m_theirDescent.origins[slot] == unpaired;
        return isEmptied ? std::exchange(m_slots[slot + 1].first(), {}).text : QString();
    }

    /// A "None." that stands for my whole list, and not a new item that happens to read "None" or "TODO" so far.
    bool isWholeList(const MergeUnit &filler) const
    {
        return filler.isFiller && std::ranges::none_of(m_mine, [&](const MergeUnit &unit) {
                   return unit.isItem && !unit.isFiller && unit.group == filler.group;
               });
    }

    qsizetype carryAddition(qsizetype m, qsizetype slot)
    {
        const MergeUnit &unit = m_mine[m];
        if (isTwin(m))
            return m_theirAdditions.value(twinKey(unit));
        const bool isTheirGapToo = unit.isBlank() && (isTwin(m + 1) || (isTwin(m - 1) && m_mine[m - 1].isHeading));
        // I emptied this list, and they add to it.
        if (isTheirGapToo || (isWholeList(unit) && m_groupsTheyWroteIn.contains(unit.group)))
            return slot;
        if (!unit.isItem && !unit.isBlank())
            m_addedGroups += unit.group;
        slot = slotFor(unit, slot);
        if (unit.isItem)
            takeTheirFiller(slot);
        const qsizetype afterTheirs =
            advanced(slot, [this](qsizetype t) { return m_theirDescent.origins[t] == unpaired; });
        const bool continuesMine = std::exchange(m_afterLastAdded, m + 1) == m;
        if (startsNewSection(m))
            slot = sectionEnd(slot);
        else if (!continuesMine)
            slot = afterTheirs;
        const bool followsTheirs = slot > 0 && m_theirDescent.origins[slot - 1] == unpaired && !unit.block;
        m_slots[slot].append({followsTheirs ? numberedAfter(unit.text, m_slots[slot].last().text) : unit.text});
        return slot;
    }

    qsizetype carryKept(qsizetype m, qsizetype slot)
    {
        const MergeUnit &mine = m_mine[m];
        const MergeUnit &base = m_base[m_myDescent.origins[m]];
        const qsizetype t = m_theirDescent.heirs[m_myDescent.origins[m]];
        if (mine.isHeading)
            m_lostHeading = t == unpaired && mine.saysSameAs(base) ? mine.text : QString();
        if (t == unpaired) {
            if (!mine.saysSameAs(base)) {
                slot = slotFor(mine, slot);
                m_slots[slot] += conflictOf(base, mine.text, {});
                conflicts.last().filler = takeTheirFiller(slot);
            }
            return slot;
        }
        const MergeUnit &theirs = m_theirs[t];
        // The section lives on under another heading.
        if (!m_myGroups.contains(theirs.group))
            m_lostHeading.clear();
        // Such as a space that was just typed.
        const bool isOnlyMyLayout = bodyOf(mine.text) != bodyOf(base.text) && bodyOf(theirs.text) == bodyOf(base.text);
        if (theirs.text == base.text)
            m_slots[t + 1].first() = {mine.text};
        else if (theirs.saysSameAs(base) && (!mine.saysSameAs(base) || isOnlyMyLayout))
            m_slots[t + 1].first() = {behindTheirMarker(base, mine, theirs)};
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
    QHash<QString, qsizetype> m_groupEnds;
    QSet<QString> m_groupsTheyWroteIn;
    QSet<QString> m_myGroups;
    QSet<QString> m_addedGroups;
    qsizetype m_afterLastAdded = unpaired;
    QString m_lostHeading; ///< The heading of my section at hand, if their text has none for it.
};

} // namespace

Merge::Merge(const QString &base, const QString &mine, const QString &theirs, const Reading &reading)
{
    if (mine == base || theirs == base || mine == theirs) {
        m_pieces.append({mine == base ? theirs : mine});
        return;
    }
    m_endsInNewline = (mine.endsWith(u'\n') == base.endsWith(u'\n') ? theirs : mine).endsWith(u'\n');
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
        if (choice == Choice::Theirs)
            text += m_conflicts[*piece.conflict].filler;
    }
    return m_endsInNewline || text.isEmpty() ? text : text.chopped(1);
}

} // namespace capsule
