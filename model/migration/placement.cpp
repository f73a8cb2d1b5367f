#include "model/migration/placement.h"

#include "model/canon/canon.h"
#include "model/canon/managedblocks.h"
#include "model/canon/topics.h"
#include "model/compare/pairing.h"
#include "model/editing/foldedtext.h"
#include "model/outline/imports.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr auto newRulesHeading = "Conventions"_L1;

bool isProtected(const QList<Range> &ranges, qsizetype offset)
{
    return std::ranges::any_of(ranges, [&](Range range) { return range.contains(offset); });
}

/// How many of a section's items come before the first protected one.
qsizetype safeItemCount(const Section &section, const QList<Range> &ranges)
{
    const auto isInBlock = [&](const Item &item) {
        return std::ranges::any_of(ranges, [&](Range range) { return range.overlaps(item.range); });
    };
    return std::ranges::find_if(section.items, isInBlock) - section.items.begin();
}

/// At the end of the safe list that fits best, else after the last safe block.
ItemRef placeIn(const Outline &canon, qsizetype section, const QList<Range> &ranges, const QString &rule)
{
    const QList<Item> &items = canon.sections[section].items;
    const qsizetype count = safeItemCount(canon.sections[section], ranges);
    const bool endsInBans = count > 0 && introducesBans(canon.contentOf({section, count - 1}));
    ItemRef place{section, endsInBans ? 0 : count};
    double best = -1;
    double alike = 0;
    for (qsizetype i = 0; i < count; ++i) {
        if (!items[i].isListItem())
            continue;
        alike = std::max(alike, similarity(canon.textOf(items[i].content), rule));
        if (i + 1 < count && items[i + 1].isListItem())
            continue;
        // A lead-in narrows its list, and one such as "Never:" would turn the rule into its opposite.
        const QStringView leadIn = leadInOf(canon, {section, i});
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

QList<qsizetype> writableSections(const Outline &canon)
{
    const QList<Range> ranges = protectedRanges(canon);
    QList<qsizetype> sections;
    for (qsizetype s = 0; s < canon.sections.size(); ++s) {
        const Section &section = canon.sections[s];
        // The top of the file is a place for rules only where it keeps a list.
        const bool holdsRules = s > 0
            ? !section.title.isEmpty()
            : std::ranges::any_of(section.items.first(safeItemCount(section, ranges)), &Item::isListItem);
        if (holdsRules && !isProtected(ranges, section.heading.start))
            sections += s;
    }
    return sections;
}

/// Of the sections with a title, which may repeat under several parents, the one that fits a rule best.
std::optional<qsizetype> sectionTitled(const Outline &canon, const QString &heading, const QString &rule)
{
    QList<qsizetype> sections = writableSections(canon);
    sections.removeIf([&](qsizetype s) { return canon.sections[s].title.compare(heading, Qt::CaseInsensitive) != 0; });
    if (sections.isEmpty())
        return std::nullopt;
    return std::ranges::max(sections, {}, [&](qsizetype s) {
        const double fit = affinity(canon, s, rule);
        return std::tuple(canon.sections[s].title == heading, fit >= leastAffinity ? fit : 0, -canon.sections[s].level);
    });
}

/// At the level of the outermost sections, so that the new one is part of none.
QString newHeadingLine(const Outline &canon, const QString &title)
{
    int level = Section::labelLevel;
    for (const Section &section : canon.sections.sliced(1))
        level = std::min(level, section.level);
    return QString(level == Section::labelLevel ? 2 : level, u'#') + u' ' + title;
}

} // namespace

QStringList writableHeadings(const Outline &canon)
{
    QStringList titles;
    for (const qsizetype section : writableSections(canon))
        titles += canon.sections[section].title;
    titles.removeAll(QString());
    titles.removeDuplicates();
    return titles;
}

QString suggestHeading(const Outline &canon, const QString &rule)
{
    QList<qsizetype> sections = writableSections(canon);
    sections.removeIf([&](qsizetype s) { return introducesBans(canon.sections[s].title); });
    if (canon.sections.size() == 1 && !sections.isEmpty())
        return canon.sections.first().title;
    const Section *alike = nullptr;
    const Section *general = nullptr;
    double best = leastAffinity;
    for (const qsizetype index : std::as_const(sections)) {
        const Section &section = canon.sections[index];
        if (const double score = affinity(canon, index, rule); score > best) {
            best = score;
            alike = &section;
        }
        if (isForAnyRule(section) && (!general || section.level < general->level))
            general = &section;
    }
    if (alike)
        return alike->title;
    return general ? general->title : newRulesHeading;
}

std::optional<Edit> insertRule(const Outline &canon, const QString &heading, const LooseItem &rule)
{
    const QList<Range> ranges = protectedRanges(canon);
    if (const std::optional<qsizetype> section = sectionTitled(canon, heading, rule.text)) {
        const Opening opening = openingAt(canon, placeIn(canon, *section, ranges, rule.text), Block::Kind::ListItem);
        // The "None." that a first rule replaces may be another tool's.
        if (opening.range.isEmpty() || !isProtected(ranges, opening.range.start))
            return opening.filledWith(rule.text);
        const qsizetype end = canon.sections[*section].heading.end;
        return Edit{{end, end}, "\n\n- "_L1 + indented(rule.text, 2)};
    }

    const QList<qsizetype> sections = writableSections(canon);
    const QString block = newHeadingLine(canon, heading) + "\n\n- "_L1 + indented(rule.text, 2);
    if (!isProtected(ranges, canon.text.size()))
        return insertBlock(canon.text, canon.text.size(), block);
    // The end of the file is inside something, so the new section goes before the last one that starts outside it.
    if (sections.isEmpty() || sections.last() == 0)
        return std::nullopt;
    return insertBlock(canon.text, canon.sections[sections.last()].range.start, block);
}

QString withImportsQuoted(const QString &rule)
{
    Edits edits;
    for (const Range import : importsIn(rule))
        edits.append({import, u'`' + import.of(rule).toString() + u'`'});
    return applied(rule, edits);
}

} // namespace capsule
