#include "model/brief/abridgement.h"

#include "model/text/printable.h"
#include "model/text/words.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qsizetype roomForOmissions = 700;
/// For a closing fence, and the line that stands for the rest of a section.
constexpr qsizetype roomForCutMark = 70;
/// An item is cut only if about this much of it can be shown.
constexpr qsizetype leastUsefulCut = 160;

qsizetype printedWidth(QChar character)
{
    if (character >= u' ' && character <= u'~')
        return 1;
    return character == u'\n' ? 2 : printable({&character, 1}).size();
}

/// Chooses how much of each section is shown. That is always a start of it, so an order is never broken.
class Abridger {
public:
    Abridger(const Outline &outline, qsizetype room)
        : m_outline(outline)
        , m_room(room)
        , m_parts(outline.sections.size())
    {
    }

    /// Shows up to `share` characters more of the sections that `wants` picks, and up to `each` more of any one.
    void admit(const std::function<bool(const Section &)> &wants, qsizetype share, qsizetype each)
    {
        const qsizetype floor = std::max<qsizetype>(0, m_room - share);
        for (qsizetype s = 0; s < m_parts.size() && m_room > floor; ++s) {
            if (!m_outline.sections[s].items.isEmpty() && wants(m_outline.sections[s]))
                extend(s, std::min(each, m_room - floor));
        }
    }

    QString shownText() const
    {
        QString text;
        for (qsizetype s = 0; s < m_parts.size(); ++s) {
            if (m_parts[s].length == 0)
                continue;
            const Range range = m_outline.sections[s].range;
            text += m_outline.textOf(range).first(m_parts[s].length);
            if (m_parts[s].length < range.length())
                text += cutMark({range.start + m_parts[s].length, range.end});
        }
        return text;
    }

    QString omissions() const
    {
        const bool isLog = std::ranges::any_of(m_outline.sections, &Section::isSuperseded);
        QString list = isLog ? u" all dated blocks but the newest;"_s : QString();
        qsizetype unnamed = 0;
        for (qsizetype s = 0; s < m_parts.size(); ++s) {
            const Section &section = m_outline.sections[s];
            if (section.items.isEmpty() || section.isSuperseded || m_parts[s].length == section.range.length())
                continue;
            const QString entry = unnamed > 0 ? QString() : describeOmission(s);
            if (unnamed > 0 || printedLength(list + entry) > roomForOmissions - 160)
                ++unnamed;
            else
                list += entry;
        }
        if (unnamed > 0)
            list += u" and %1 more;"_s.arg(unnamed);
        return "Left out for length; read the file for these:"_L1
            + (list.isEmpty() ? u" empty sections"_s : list.chopped(1)) + u'.';
    }

private:
    struct Part {
        qsizetype length = 0;
        qsizetype cost = 0;
    };

    QString linesOf(Range range) const
    {
        range = trimmed(m_outline.text, range);
        const qsizetype first = m_outline.lines.numberAt(range.start);
        const qsizetype last = m_outline.lines.numberAt(range.end);
        return first == last ? u"line %1"_s.arg(first) : u"lines %1-%2"_s.arg(first).arg(last);
    }

    QString describeOmission(qsizetype s) const
    {
        const Section &section = m_outline.sections[s];
        return u" %1“%2” (%3);"_s.arg(m_parts[s].length > 0 ? "the rest of "_L1 : ""_L1,
                                      excerpt(m_outline.nameOf(s), 36),
                                      linesOf({section.range.start + m_parts[s].length, section.range.end}));
    }

    QString cutMark(Range rest) const
    {
        QString closer;
        if (const std::optional<ItemRef> ref = m_outline.itemAt(rest.start)) {
            const Item &item = m_outline.item(*ref);
            closer = missingCloserOf(item.kind, m_outline.textOf({item.range.start, rest.start})).left(12);
        }
        return (closer.isEmpty() ? closer : u'\n' + closer) + u"\n[Left out: %1]\n\n"_s.arg(linesOf(rest));
    }

    /// The furthest offset in `range` up to which the text costs at most `allowance`.
    qsizetype reach(Range range, qsizetype allowance) const
    {
        qsizetype end = range.start;
        while (end < range.end && (allowance -= printedWidth(m_outline.text[end])) >= 0)
            ++end;
        return end;
    }

    /// Where a section can end within an allowance: after an item, or inside the first if that is too long.
    std::optional<qsizetype> endWithin(const Section &section, qsizetype allowance) const
    {
        if (reach(section.range, allowance) == section.range.end)
            return section.range.end;
        const qsizetype limit = reach(section.range, allowance - roomForCutMark);
        const auto unfit =
            std::ranges::upper_bound(section.items, limit, {}, [](const Item &item) { return item.range.end; });
        if (unfit == section.items.end())
            return section.items.last().range.end;
        // A lead-in alone says nothing, so the long item after it is cut too.
        const qsizetype whole = unfit == section.items.begin() ? section.range.start : std::prev(unfit)->range.end;
        if (whole - section.range.start < leastUsefulCut && limit - unfit->range.start >= leastUsefulCut) {
            const QStringView tail = m_outline.textOf({limit - leastUsefulCut / 2, limit});
            const qsizetype gap = tail.lastIndexOf(tail.contains(u'\n') ? u'\n' : u' ');
            return gap >= 0 ? limit - tail.size() + gap : limit - (tail.back().isHighSurrogate() ? 1 : 0);
        }
        return unfit == section.items.begin() ? std::nullopt : std::optional(whole);
    }

    Part partUpTo(const Section &section, qsizetype end) const
    {
        const QStringView shown = m_outline.textOf({section.range.start, end});
        return {shown.size(), printedLength(shown) + (end < section.range.end ? roomForCutMark : 0)};
    }

    void extend(qsizetype s, qsizetype allowance)
    {
        // A sub-section needs the headings above it.
        QList<std::pair<qsizetype, Part>> parts;
        for (qsizetype p = m_outline.sections[s].parent; p > 0; p = m_outline.sections[p].parent) {
            const Section &parent = m_outline.sections[p];
            const qsizetype end = parent.items.isEmpty() ? parent.range.end : parent.heading.end;
            if (m_parts[p].length > 0 || end - parent.range.start > leastUsefulCut)
                continue;
            parts.append({p, partUpTo(parent, end)});
            allowance -= parts.last().second.cost;
        }
        const Section &section = m_outline.sections[s];
        const std::optional<qsizetype> end =
            allowance > 0 ? endWithin(section, m_parts[s].cost + allowance) : std::nullopt;
        if (!end || *end - section.range.start <= m_parts[s].length)
            return;
        parts.append({s, partUpTo(section, *end)});
        for (const auto &[index, part] : std::as_const(parts))
            m_room -= part.cost - std::exchange(m_parts[index], part).cost;
    }

    const Outline &m_outline;
    qsizetype m_room;
    QList<Part> m_parts;
};

} // namespace

qsizetype printedLength(QStringView text)
{
    qsizetype length = 0;
    for (const QChar character : text)
        length += printedWidth(character);
    return length;
}

QString abridged(const Outline &outline, qsizetype room)
{
    if (outline.text.size() <= room && printedLength(outline.text) <= room)
        return outline.text;

    using enum Concept;
    const auto meaning = [](Concept wanted) {
        return [wanted](const Section &section) { return section.meaning == wanted && !section.isSuperseded; };
    };
    Abridger abridger(outline, room - roomForOmissions);
    // Each important section gets a share first, so that a long one cannot crowd out the others.
    for (const Concept wanted : {Mission, Next, DeadEnds})
        abridger.admit(meaning(wanted), room / 5, room);
    abridger.admit([&](const Section &section) { return &section == &outline.sections.first(); }, room / 16, room);
    for (const Concept wanted : {DeadEnds, Next})
        abridger.admit(meaning(wanted), room, room);
    constexpr std::array others{Mission,  Counter,  Blockers, OpenLoops,  Decisions,    Deltas,   Rules,
                                Gotchas,  State,    Style,    Questions,  Metadata,     Verified, Discoveries,
                                Deferred, Commands, Other,    References, CanonChanges, Done};
    for (const qsizetype each : {room / 8, room}) {
        for (const Concept wanted : others)
            abridger.admit(meaning(wanted), room, each);
    }
    return abridger.shownText().trimmed() + "\n\n"_L1 + abridger.omissions();
}

} // namespace capsule
