#include "model/migration/targetfile.h"

#include "model/editing/foldedtext.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString markerAfter(QString marker)
{
    static const Pattern number(uR"([0-9]+)"_s);
    const QString digits = number.find(marker).captured();
    return digits.isEmpty() ? marker : marker.replace(digits, QString::number(digits.toInt() + 1));
}

} // namespace

TargetFile::TargetFile(DiskFile before, const CanonFile &start, QString confinedTo)
    : m_before(std::move(before))
    , m_start(start)
    , m_confinedTo(std::move(confinedTo))
    , m_placement(start.outline)
{
}

bool TargetFile::addRule(const QString &heading, const QString &rule, const Gist &gist)
{
    const std::optional<qsizetype> section = m_placement.sectionTitled(heading, gist);
    if (!section)
        return addToNewSection(heading, "- "_L1 + indented(rule, 2), "\n"_L1);
    const Opening opening = m_placement.openingIn(*section, gist);
    const auto list = std::ranges::find(m_lists, opening.range, [](const List &other) { return other.opening.range; });
    if (list == m_lists.end())
        m_lists.append({opening, {rule}});
    else
        list->rules += rule;
    return true;
}

bool TargetFile::addBlocks(const QString &heading, const QString &blocks)
{
    const std::optional<qsizetype> section = m_placement.sectionTitled(heading);
    std::optional<Opening> opening = section ? m_placement.openingAfter(*section, blocks) : std::nullopt;
    if (!opening)
        return addToNewSection(heading, blocks, "\n\n"_L1);
    // Blocks go after a "None.", which a rule of the same migration may replace.
    if (!opening->range.isEmpty())
        opening = {.range = {opening->range.end, opening->range.end}, .before = u"\n\n"_s};
    m_edits += opening->filledWith(blocks);
    return true;
}

bool TargetFile::addToNewSection(const QString &heading, const QString &text, QLatin1StringView gap)
{
    if (!m_placement.newSectionOffset())
        return false;
    const auto section = std::ranges::find_if(
        m_newSections, [&](const NewSection &other) { return other.title.compare(heading, Qt::CaseInsensitive) == 0; });
    if (section == m_newSections.end())
        m_newSections.append({heading, text});
    else
        section->body += gap + text;
    return true;
}

bool TargetFile::replaceRule(const RulePlace &old, const QString &rule)
{
    const Outline &outline = m_start.outline;
    if (outline.itemAt(old.range.start) != old.item || outline.item(old.item).content != old.range)
        return false;
    m_edits.append({old.range, indentedLike(outline, outline.item(old.item), rule)});
    return true;
}

void TargetFile::fill(const QString &text)
{
    m_edits.append({{0, m_start.outline.text.size()}, text});
}

Edit TargetFile::editFor(const List &list) const
{
    const Opening &opening = list.opening;
    const std::optional<ItemRef> above = m_start.outline.itemAt(opening.range.start);
    const bool isLoose = above && m_start.outline.item(*above).isListItem() && opening.before.size() > 1;
    QStringList items;
    QString marker = opening.marker;
    for (const QString &rule : list.rules) {
        items += marker + indented(rule, columnsOf(marker));
        marker = markerAfter(marker);
    }
    return {opening.range, opening.before + items.join(isLoose ? "\n\n"_L1 : "\n"_L1) + opening.after};
}

FileText TargetFile::after() const
{
    Edits edits;
    for (const List &list : m_lists)
        edits += editFor(list);
    edits += m_edits;
    QStringList sections;
    for (const NewSection &section : m_newSections)
        sections += QString(m_placement.newSectionLevel(), u'#') + u' ' + section.title + "\n\n"_L1 + section.body;
    if (!sections.isEmpty())
        edits +=
            insertBlock(m_start.outline.text, m_placement.newSectionOffset().value_or(0), sections.join("\n\n"_L1));
    return m_start.file.edited(edits);
}

} // namespace capsule
