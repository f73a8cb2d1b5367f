#include "model/editing/sectionedits.h"

#include "model/editing/itemedits.h"
#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

Range familyRangeOf(const Outline &outline, qsizetype section)
{
    return {outline.sections[section].range.start, outline.sections[outline.endOfFamily(section) - 1].range.end};
}

/// Without the blank lines after it, which stay where they are.
Range familyLinesOf(const Outline &outline, qsizetype section)
{
    const Range family = familyRangeOf(outline, section);
    return {family.start, lineAround(outline.text, trimmed(outline.text, family).end).end};
}

std::optional<qsizetype> siblingOf(const Outline &outline, qsizetype section, int direction)
{
    const Section &own = outline.sections[section];
    qsizetype other = direction > 0 ? outline.endOfFamily(section) : section - 1;
    while (direction < 0 && other > 0 && outline.sections[other].parent > own.parent)
        --other;
    if (other <= 0 || other >= outline.sections.size())
        return std::nullopt;
    const Section &sibling = outline.sections[other];
    return sibling.parent == own.parent && sibling.level == own.level ? std::optional(other) : std::nullopt;
}

/// The last line of a section, and the heading that comes to stand below it, must not run together.
QString closedFamilyText(const Outline &outline, qsizetype section)
{
    const QString text = outline.textOf(familyLinesOf(outline, section)).toString();
    const QList<Item> &items = outline.sections[outline.endOfFamily(section) - 1].items;
    if (items.isEmpty() || !items.last().isUnclosed)
        return text;
    return text + u'\n' + missingCloserOf(items.last().kind, outline.textOf(items.last().range));
}

} // namespace

Range titleRangeOf(const Outline &outline, qsizetype section)
{
    static const Pattern heading(uR"(\h*#*\h*(.*?)(?:\h+#+)?\h*$)"_s);
    static const Pattern label(uR"([\h*_]*(.*?)[\h*_:：]*$)"_s);
    const Section &which = outline.sections[section];
    const Pattern &pattern = which.level == Section::labelLevel ? label : heading;
    return rangeOf(pattern.atStartOf(outline.textOf(which.heading)), 1).shifted(which.heading.start);
}

PlacedEdits renameSection(const Outline &outline, qsizetype section, const QString &title)
{
    const Range heading = outline.sections[section].heading;
    const Range old = titleRangeOf(outline, section);
    if (isBlank(title) || heading.isEmpty())
        return {};
    const bool touchesHash = old.start > 0 && outline.text[old.start - 1] == u'#';
    return {{{old, (touchesHash ? " "_L1 : ""_L1) + title.simplified()}}, cursorAt(heading.start)};
}

PlacedEdits insertSectionAfter(const Outline &outline, qsizetype section, const QString &title)
{
    if (isBlank(title))
        return {};
    const int level = outline.sections.value(std::max<qsizetype>(1, section)).level;
    const QString heading = level == Section::labelLevel
        ? "**"_L1 + title.simplified() + "**"_L1
        : QString(level > 0 ? level : 2, u'#') + u' ' + title.simplified();
    const Edit edit = insertBlock(outline.text, familyRangeOf(outline, section).end, heading);
    return {{edit}, cursorAt(startOfInsertion({edit}))};
}

PlacedEdits removeSection(const Outline &outline, qsizetype section)
{
    if (section == 0)
        return {};
    Range gone = familyRangeOf(outline, section);
    // The last section takes the blank lines above it along.
    if (const Range above{0, gone.start}; gone.end == outline.text.size() && !isBlank(outline.textOf(above)))
        gone.start = lineAround(outline.text, trimmed(outline.text, above).end).end + 1;
    return {{{gone, {}}}, cursorAt(gone.start)};
}

PlacedEdits moveSection(const Outline &outline, qsizetype section, int direction)
{
    const std::optional<qsizetype> sibling = section > 0 ? siblingOf(outline, section, direction) : std::nullopt;
    if (!sibling)
        return {};
    const Range own = familyLinesOf(outline, section);
    const Range other = familyLinesOf(outline, *sibling);
    const QString otherText = closedFamilyText(outline, *sibling);
    return {{{own, otherText}, {other, closedFamilyText(outline, section)}},
            cursorAt(direction < 0 ? other.start : other.start + otherText.size() - own.length())};
}

} // namespace capsule
