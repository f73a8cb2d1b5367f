#include "model/editing/sectionedits.h"

#include "model/editing/itemedits.h"
#include "model/outline/tagsections.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString tagOf(const Outline &outline, qsizetype section)
{
    return nameOfOpeningTag(outline.textOf(outline.sections[section].heading));
}

/// Where the line starts that closes a section written as a tag.
std::optional<qsizetype> closingTagOf(const Outline &outline, qsizetype section)
{
    for (const TagLines &tags : tagSectionsIn(outline.text, outline.lines)) {
        if (section > 0 && outline.lines.start(tags.opening) == outline.sections[section].heading.start)
            return outline.lines.start(tags.closing);
    }
    return std::nullopt;
}

Range familyRangeOf(const Outline &outline, qsizetype section)
{
    Range family{outline.sections[section].range.start, outline.sections[outline.endOfFamily(section) - 1].range.end};
    // The last section within a tag leaves the closing tag alone.
    for (qsizetype above = outline.sections[section].parent; above > 0; above = outline.sections[above].parent) {
        if (const std::optional<qsizetype> closing = closingTagOf(outline, above); closing > family.start)
            family.end = std::min(family.end, closing.value_or(family.end));
    }
    return family;
}

QString asTagName(const QString &title)
{
    return wordsOf(title).join(u'_');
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
    QString text = outline.textOf(familyLinesOf(outline, section)).toString();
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
    if (const QString tag = tagOf(outline, section); !tag.isEmpty())
        return Range{1, 1 + tag.size()}.shifted(which.heading.start);
    const Pattern &pattern = which.level == Section::labelLevel ? label : heading;
    return rangeOf(pattern.atStartOf(outline.textOf(which.heading)), 1).shifted(which.heading.start);
}

PlacedEdits renameSection(const Outline &outline, qsizetype section, const QString &title)
{
    const Range heading = outline.sections[section].heading;
    const Range old = titleRangeOf(outline, section);
    if (isBlank(title) || heading.isEmpty())
        return {};
    if (const std::optional<qsizetype> closing = closingTagOf(outline, section)) {
        const Range closingName = Range{2, 2 + old.length()}.shifted(*closing);
        return {{{old, asTagName(title)}, {closingName, asTagName(title)}}, cursorAt(heading.start)};
    }
    const bool touchesHash = old.start > 0 && outline.text[old.start - 1] == u'#';
    return {{{old, (touchesHash ? " "_L1 : ""_L1) + title.simplified()}}, cursorAt(heading.start)};
}

PlacedEdits insertSectionAfter(const Outline &outline, qsizetype section, const QString &title)
{
    if (isBlank(title))
        return {};
    const int level = outline.sections.value(std::max<qsizetype>(1, section)).level;
    QString heading = level == Section::labelLevel ? "**"_L1 + title.simplified() + "**"_L1
                                                   : QString(level > 0 ? level : 2, u'#') + u' ' + title.simplified();
    if (!tagOf(outline, section).isEmpty())
        heading = u"<%1>\n</%1>"_s.arg(asTagName(title));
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
