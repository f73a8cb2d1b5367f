#include "model/canon/placement.h"

#include "model/canon/canon.h"
#include "model/capsule/foldedtext.h"
#include "model/capsule/pairing.h"
#include "model/capsule/vocabulary.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr auto newRulesHeading = "Conventions"_L1;

bool isProtected(const QList<Range> &ranges, qsizetype offset)
{
    return std::ranges::any_of(ranges, [&](Range range) { return range.contains(offset); });
}

/// After the section's last list item that is safe, else after its last safe block.
ItemRef placeIn(const Outline &canon, qsizetype section, const QList<Range> &ranges)
{
    const QList<Item> &items = canon.sections[section].items;
    const auto safeEnd = std::ranges::find_if(items, [&](const Item &item) {
        return std::ranges::any_of(ranges, [&](Range range) { return range.overlaps(item.range); });
    });
    auto end = safeEnd;
    while (end != items.begin() && !std::prev(end)->isListItem())
        --end;
    return {section, (end == items.begin() ? safeEnd : end) - items.begin()};
}

QList<qsizetype> writableSections(const Outline &canon)
{
    const QList<Range> ranges = protectedRanges(canon);
    QList<qsizetype> sections;
    for (qsizetype s = 0; s < canon.sections.size(); ++s) {
        const Section &section = canon.sections[s];
        // The title is a place for rules only where the file keeps a list right under it.
        const bool holdsRules = s > 0 || std::ranges::any_of(section.items, &Item::isListItem);
        if (holdsRules && !section.title.isEmpty() && !isProtected(ranges, section.heading.start))
            sections += s;
    }
    return sections;
}

double affinity(const Outline &canon, qsizetype index, const QString &rule)
{
    const Section &section = canon.sections[index];
    const bool listsOtherThings = section.meaning == Concept::Commands || section.meaning == Concept::References
        || section.meaning == Concept::State || section.meaning == Concept::Done;
    if (listsOtherThings)
        return 0;
    double best = 0;
    for (const Item &item : section.items) {
        if (item.isListItem())
            best = std::max(best, similarity(canon.textOf(item.content), rule));
    }
    return best + (index > 0 && similarity(section.title, rule) > 0 ? 0.2 : 0);
}

} // namespace

QList<Range> protectedRanges(const Outline &canon)
{
    // Group 1 is set for a marker that closes. Group 2 or 3 is the name of a marker that opens only if it is closed
    // later.
    static const Pattern marker(
        uR"(^\h*(?:<!--(?:(\h*/|[^>\n]*?(?<![a-z])end(?![a-z]))|[^>\n]*?(?<![a-z])(?:begin|start)(?![a-z])|\h*([\w:-]++))[^\n]*?-->|)"
        uR"(<(?:/[a-z]++[-_][\w-]+>|([a-z]++[-_][\w-]+)>)))"_s);
    const QString text = withoutFences(canon.text, u' ');
    QList<Range> ranges;
    qsizetype start = 0;
    int depth = 0;
    for (const QRegularExpressionMatch &match : marker.findAll(text)) {
        const QString name = match.captured(2) + match.captured(3);
        if (match.hasCaptured(1) || match.capturedView().trimmed().startsWith(u"</")) {
            if (depth > 0 && --depth == 0)
                ranges.append({start, match.capturedEnd()});
        } else if (name.isEmpty() || text.indexOf(u'/' + name, match.capturedEnd()) >= 0) {
            start = depth++ == 0 ? match.capturedStart() : start;
        }
    }
    if (depth > 0)
        ranges.append({start, text.size() + 1});
    for (const Section &section : canon.sections) {
        if (const auto open = std::ranges::find_if(section.items, &Item::isUnclosed); open != section.items.end())
            ranges.append({open->range.start, text.size() + 1});
    }
    return ranges;
}

std::optional<Range> generatedNotice(const Outline &canon)
{
    static const Pattern notice(
        uR"(\bthis (?:file|document) (?:is|was|has been) (?:auto(?:matically)?\W?)?generated|@generated|)"
        uR"(^\W*(?:auto(?:matically)?\W?generated\b|generated (?:file|by|from)\b|do not edit(?: this file| manually| by hand| directly|\W*$|\h*[-—:.])))"_s);
    const QList<Range> ranges = protectedRanges(canon);
    for (qsizetype line = 0; line < std::min<qsizetype>(canon.lines.count(), 10); ++line) {
        const Range range = canon.lines.range(line);
        const bool isInClosedBlock = std::ranges::any_of(
            ranges, [&](Range block) { return block.contains(range.start) && block.end <= canon.text.size(); });
        if (listMarkerLength(canon.textOf(range)) == 0 && !isInClosedBlock && notice.isIn(canon.textOf(range)))
            return range;
    }
    return std::nullopt;
}

QStringList writableHeadings(const Outline &canon)
{
    QStringList titles;
    for (const qsizetype section : writableSections(canon))
        titles += canon.sections[section].title;
    titles.removeDuplicates();
    return titles;
}

QString suggestHeading(const Outline &canon, const QString &rule)
{
    QString alike;
    double best = 0.22;
    const Section *general = nullptr;
    const auto generality = [](const Section &section) {
        return std::pair(meaningOfHeading(section.title).isExact, -section.level);
    };
    for (const qsizetype index : writableSections(canon)) {
        const Section &section = canon.sections[index];
        if (const double score = affinity(canon, index, rule); score > best) {
            best = score;
            alike = section.title;
        }
        const bool isGeneral = section.meaning == Concept::Rules && !section.inheritsMeaning;
        if (isGeneral && (!general || generality(section) > generality(*general)))
            general = &section;
    }
    if (!alike.isEmpty())
        return alike;
    if (general)
        return general->title;
    return canon.sections.size() == 1 ? writableHeadings(canon).value(0, newRulesHeading) : newRulesHeading;
}

std::optional<Edit> insertRule(const Outline &canon, const QString &heading, const LooseItem &rule)
{
    const QList<Range> ranges = protectedRanges(canon);
    const QList<qsizetype> sections = writableSections(canon);
    auto found = std::ranges::find_if(sections, [&](qsizetype s) { return canon.sections[s].title == heading; });
    if (found == sections.end())
        found = std::ranges::find_if(
            sections, [&](qsizetype s) { return canon.sections[s].title.compare(heading, Qt::CaseInsensitive) == 0; });
    if (found != sections.end())
        return openingAt(canon, placeIn(canon, *found, ranges), Block::Kind::ListItem).filledWith(rule.text);

    const QString block = headingFor(canon, heading) + "\n\n- "_L1 + indented(rule.text, 2);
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
