#include "model/migration/placement.h"

#include "model/canon/managedblocks.h"
#include "model/canon/topics.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr auto newRulesHeading = "Conventions"_L1;
/// Below this, what a rule shares with a section is chance.
constexpr double leastAffinity = 0.38;

qsizetype safeItemCount(const Section &section, const QList<Range> &ranges)
{
    const auto isInBlock = [&](const Item &item) {
        return std::ranges::any_of(ranges, [&](Range range) { return range.overlaps(item.range); });
    };
    return std::ranges::find_if(section.items, isInBlock) - section.items.begin();
}

} // namespace

Placement::Placement(const Outline &canon)
    : m_canon(canon)
    , m_protected(protectedRanges(canon))
{
    for (qsizetype s = 0; s < canon.sections.size(); ++s) {
        const Section &section = canon.sections[s];
        const qsizetype safeItems = safeItemCount(section, m_protected);
        // The top of the file is a place for rules only where it keeps a list.
        const bool holdsRules =
            s > 0 ? !section.title.isEmpty() : std::ranges::any_of(section.items.first(safeItems), &Item::isListItem);
        if (!holdsRules || isProtected(section.heading.start))
            continue;
        Topic topic{.section = s,
                    .safeItems = safeItems,
                    .subject = s > 0 ? topicOf(subjectWordsOf(section.title).join(u' ')) : Gist(),
                    .holdsBans = introducesBans(section.title),
                    .takesAnyRule = isForAnyRule(section)};
        for (const Item &item : section.items)
            topic.items += item.isListItem() ? topicOf(canon.textOf(item.content)) : Gist();
        m_topics += topic;
        m_headings += section.title;
    }
    m_headings.removeAll(QString());
    m_headings.removeDuplicates();
}

bool Placement::isProtected(qsizetype offset) const
{
    return std::ranges::any_of(m_protected, [&](Range range) { return range.contains(offset); });
}

const Placement::Topic &Placement::topicAt(qsizetype section) const
{
    return *std::ranges::find(m_topics, section, &Topic::section);
}

/// How well a rule fits a section, by its heading and its items.
double Placement::affinity(const Topic &topic, const Gist &rule) const
{
    const Concept meaning = m_canon.sections[topic.section].meaning;
    const bool listsOtherThings = meaning == Concept::Commands || meaning == Concept::References
        || meaning == Concept::State || meaning == Concept::Done;
    if (listsOtherThings)
        return 0;
    double best = 0;
    for (const Gist &item : topic.items)
        best = std::max(best, likeness(item, rule));
    const qsizetype named = sharedTerms(topic.subject.terms, rule.terms);
    if (named == 0)
        return best;
    return best + 0.4 * double(named) / double(topic.subject.terms.size()) + (meaning == Concept::Rules ? 0.15 : 0);
}

QString Placement::suggestHeading(const Gist &rule) const
{
    const Section *alike = nullptr;
    const Section *general = nullptr;
    double best = leastAffinity;
    for (const Topic &topic : m_topics) {
        const Section &section = m_canon.sections[topic.section];
        if (topic.holdsBans)
            continue;
        if (const double score = affinity(topic, rule); score > best || m_canon.sections.size() == 1) {
            best = score;
            alike = &section;
        }
        if (topic.takesAnyRule && (!general || section.level < general->level))
            general = &section;
    }
    if (alike)
        return alike->title;
    return general ? general->title : newRulesHeading;
}

std::optional<qsizetype> Placement::sectionTitled(const QString &heading, const Gist &rule) const
{
    std::optional<qsizetype> found;
    std::tuple<bool, double, int> best;
    for (const Topic &topic : m_topics) {
        const Section &section = m_canon.sections[topic.section];
        if (section.title.compare(heading, Qt::CaseInsensitive) != 0)
            continue;
        const double fit = affinity(topic, rule);
        const std::tuple rank(section.title == heading, fit >= leastAffinity ? fit : 0, -section.level);
        if (!found || rank > best) {
            best = rank;
            found = topic.section;
        }
    }
    return found;
}

/// At the end of the safe list that fits best, else after the last safe block.
ItemRef Placement::placeIn(const Topic &topic, const Gist &rule) const
{
    const QList<Item> &items = m_canon.sections[topic.section].items;
    const qsizetype count = topic.safeItems;
    const bool endsInBans = count > 0 && introducesBans(m_canon.contentOf({topic.section, count - 1}));
    ItemRef place{topic.section, endsInBans ? 0 : count};
    double best = -1;
    double alike = 0;
    for (qsizetype i = 0; i < count; ++i) {
        if (!items[i].isListItem())
            continue;
        alike = std::max(alike, likeness(topic.items[i], rule));
        if (i + 1 < count && items[i + 1].isListItem())
            continue;
        // A lead-in narrows its list, and one such as "Never:" would turn the rule into its opposite.
        const QStringView leadIn = leadInOf(m_canon, {topic.section, i});
        const double score = (alike >= leastAffinity ? 1 + alike : 0) + (leadIn.isEmpty() ? 0.5 : 0);
        if (!introducesBans(leadIn) && score >= best) {
            best = score;
            place.item = i + 1;
        } else if (best < 0) {
            place.item = 0;
        }
        alike = 0;
    }
    return place;
}

Opening Placement::openingIn(qsizetype section, const Gist &rule) const
{
    Opening opening = openingAt(m_canon, placeIn(topicAt(section), rule), Block::Kind::ListItem);
    // The "None." that a first rule replaces may be another tool's.
    if (opening.range.isEmpty() || !isProtected(opening.range.start))
        return opening;
    const qsizetype end = m_canon.sections[section].heading.end;
    return {.range = {end, end}, .before = u"\n\n"_s, .marker = u"- "_s};
}

std::optional<Opening> Placement::openingAfter(qsizetype section, QStringView blocks) const
{
    const QList<Item> &items = m_canon.sections[section].items;
    const ItemRef last{section, items.size() - 1};
    if (topicAt(section).safeItems < items.size()
        || (!items.isEmpty() && (introducesBans(leadInOf(m_canon, last)) || introducesBans(m_canon.contentOf(last)))))
        return std::nullopt;
    const bool joinsList = !items.isEmpty() && items.last().isListItem() && listMarkerLength(firstLine(blocks)) > 0;
    Opening opening =
        openingAt(m_canon, {section, items.size()}, joinsList ? Block::Kind::ListItem : Block::Kind::Paragraph);
    opening.marker.clear();
    return opening;
}

int Placement::newSectionLevel() const
{
    int level = Section::labelLevel;
    for (const Section &section : m_canon.sections.sliced(1))
        level = std::min(level, section.level);
    return level == Section::labelLevel ? 2 : level;
}

std::optional<qsizetype> Placement::newSectionOffset() const
{
    if (!isProtected(m_canon.text.size()))
        return m_canon.text.size();
    // The end of the file is inside something, so the new section goes before the last one that starts outside it.
    if (m_topics.isEmpty() || m_topics.last().section == 0)
        return std::nullopt;
    return m_canon.sections[m_topics.last().section].range.start;
}

} // namespace capsule
