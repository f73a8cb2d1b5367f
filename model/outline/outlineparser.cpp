#include "model/outline/outlineparser.h"

#include "model/outline/fields.h"
#include "model/outline/headings.h"
#include "model/outline/vocabulary.h"
#include "model/text/pattern.h"

#include <algorithm>
#include <ranges>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool isHeading(const Block &block)
{
    return block.kind == Block::Kind::Heading;
}

bool namesHandoff(QStringView title)
{
    static const Pattern titleWord(uR"(hand-?(?:off|over)|capsule|resume anchor|交接|引き?継|인수인계|übergabe)"_s);
    return titleWord.isIn(title);
}

/// Whether the first heading names the whole file rather than a section.
bool isTitle(QStringView text, const QList<Block> &headings, const Format &format)
{
    const Block &first = headings.first();
    const QString title = titleOfHeading(first.range.of(text));
    const auto peers = std::ranges::count_if(headings, [&](const Block &other) { return other.level <= first.level; });
    const bool namesFile = namesHandoff(title);
    const bool isUnknown = firmMeaningOf(meaningOfHeading(title)) == Concept::Other;
    if (peers == 1)
        return namesFile || (headings.size() > 1 ? isUnknown || first.level == 1 : isUnknown && first.level == 1);
    // In a log, every block may repeat the title.
    const auto isRepeat = [&](const Block &other) {
        const QStringView line = firstLine(other.range.of(text));
        return other.level == first.level && namesHandoff(line) && !meaningOfHeading(line).isExact;
    };
    if (std::ranges::any_of(headings.sliced(1), isRepeat))
        return false;
    return namesFile ? !meaningOfHeading(title).isExact : isUnknown && first.level == 1 && !format.isFreeform();
}

/// The project's name on the line above the file's own title is part of that title.
void joinStackedTitles(QStringView text, QList<Block> &blocks)
{
    if (blocks.size() < 2 || !isHeading(blocks[0]) || !isHeading(blocks[1]) || blocks[0].level != blocks[1].level)
        return;
    const auto isUnknown = [&](const Block &block) {
        return firmMeaningOf(meaningOfHeading(titleOfHeading(block.range.of(text)))) == Concept::Other;
    };
    if (blocks[0].level == 1 && isUnknown(blocks[0]) && isUnknown(blocks[1])) {
        blocks[0].range.end = blocks[1].range.end;
        blocks.removeAt(1);
    }
}

Item makeItem(QStringView text, const Block &block)
{
    static const Pattern checkbox(uR"(\[([ xX])\](?:\h+|$))"_s);
    static const Pattern mark(
        uR"((?:\*\*)?(?|\[(observation|instruction|authori[sz]ation)\]|\((observation|instruction|authori[sz]ation)\)|)"
        uR"((observation|instruction|authori[sz]ation)(?=(?:\*\*)?:))(?::\*\*|\*\*:?|:)?(?:\h+|$))"_s);
    Item item{.kind = block.kind,
              .range = block.range,
              .body = block.range,
              .content = block.range,
              .isUnclosed = block.isUnclosed};
    if (!item.isProse())
        return item;

    item.body.start =
        item.isListItem() ? item.range.start + listMarkerLength(item.range.of(text)) : trimmed(text, item.range).start;
    Range rest = item.body;
    if (item.isListItem() && rest.of(text).startsWith(u'[')) {
        if (const QRegularExpressionMatch match = checkbox.atStartOf(rest.of(text)); match.hasMatch()) {
            item.isChecked = !isBlank(match.capturedView(1));
            rest.start += match.capturedEnd();
        }
    }
    item.markRange = {rest.start, rest.start};
    if (const QRegularExpressionMatch match = mark.atStartOf(rest.of(text).left(40)); match.hasMatch()) {
        const QChar initial = match.capturedView(1).front().toLower();
        item.mark = Mark(QStringView(u"oia").indexOf(initial) + 1);
        rest.start += match.capturedEnd();
        item.markRange.end = rest.start;
    }
    item.content = {rest.start, std::max(rest.start, trimmed(text, rest).end)};
    return item;
}

bool tracksWork(Concept meaning)
{
    return isOpenWork(meaning) || meaning == Concept::Done;
}

/// Builds the sections from the blocks, in one pass.
class SectionBuilder {
public:
    SectionBuilder(Outline &outline, bool hasHeadings)
        : m_outline(outline)
        , m_hasHeadings(hasHeadings)
    {
        m_outline.sections.append({.acceptsLabels = outline.format->isFreeform() || !hasHeadings});
    }

    void addTitle(const Block &block)
    {
        Section &header = m_outline.sections.first();
        header.title = titleOfHeading(m_outline.textOf(block.range));
        header.heading = block.range;
    }

    void addHeading(const Block &block)
    {
        startSection(titleOfHeading(m_outline.textOf(block.range)), block.level, block.range);
        Section &section = m_outline.sections.last();
        m_headingMeaning = firmMeaningOf(section.ownMeaning);
        section.acceptsLabels = m_outline.format->isFreeform()
            && (m_headingMeaning == Concept::Other || m_headingMeaning == Concept::State
                || tracksWork(m_headingMeaning));
    }

    void addContent(Block block)
    {
        const bool isProse = block.kind == Block::Kind::Paragraph || block.kind == Block::Kind::ListItem;
        if (isProse && m_outline.sections.last().acceptsLabels)
            block = afterLabels(block);
        addItem(block);
    }

private:
    void startSection(const QString &title, int level, Range heading)
    {
        m_outline.sections.last().range.end = heading.start;
        const HeadingReading read = readHeading(title);
        m_outline.sections.append({.title = title,
                                   .key = read.key,
                                   .ownMeaning = read.meaning,
                                   .level = level,
                                   .heading = heading,
                                   .range = heading});
    }

    void addItem(const Block &block)
    {
        if (block.kind != Block::Kind::Rule && !block.range.isEmpty())
            m_outline.sections.last().items += makeItem(m_outline.text, block);
    }

    /// Under a "Decisions" line, "Decision: …" and "Why: …" are an entry and its field.
    bool belongsToSection(const LabelLine &label, QStringView line) const
    {
        const Section &section = m_outline.sections.last();
        if (label.length == line.size() || section.level != Section::labelLevel)
            return false;
        const Concept meaning = section.ownMeaning.meaning;
        const bool isRepeat = meaning == meaningOfHeading(label.title).meaning && section.title != label.title;
        return isRepeat || startsWithFieldLabel(line, meaning);
    }

    /// Under a heading with a meaning, a label only parts finished work from open, and any other label ends its part.
    std::optional<LabelLine> labelOf(QStringView line) const
    {
        if (m_headingMeaning == Concept::Other)
            return labelLineOf(line, m_hasHeadings, m_outline.reading);
        const std::optional<LabelLine> label = labelLineOf(line, false, m_outline.reading);
        if (!label || label->length < line.size())
            return std::nullopt;
        const Section &last = m_outline.sections.last();
        const HeadingMeaning own = meaningOfHeading(label->title);
        // A plain "Later:" among the next steps only leads into some of them.
        const bool leadsIn = isOpenWork(own.meaning) && isOpenWork(m_headingMeaning) && !holdsAnyOf(line, u"*_");
        const bool parts = own.isWhole && tracksWork(own.meaning) && own.meaning != m_headingMeaning && !leadsIn;
        return parts || (last.level == Section::labelLevel && !last.items.isEmpty()) ? label : std::nullopt;
    }

    /// Starts a section at each label line in the block, and returns what follows the last of them.
    Block afterLabels(Block block)
    {
        const Range whole = block.range;
        for (const Range relative : Lines(m_outline.textOf(whole))) {
            const Range line = relative.shifted(whole.start);
            const std::optional<LabelLine> label = labelOf(m_outline.textOf(line));
            if (!label || belongsToSection(*label, m_outline.textOf(line)))
                continue;
            addItem({block.kind, {block.range.start, std::max(block.range.start, line.start - 1)}});
            startSection(label->title, Section::labelLevel, {line.start, line.start + label->length});
            m_outline.sections.last().acceptsLabels = true;
            const qsizetype rest = label->length < line.length() ? line.start + label->length : line.end + 1;
            block = {Block::Kind::Paragraph, {std::min(rest, whole.end), whole.end}};
        }
        return block;
    }

    Outline &m_outline;
    bool m_hasHeadings;
    Concept m_headingMeaning = Concept::Other; ///< Of the last real heading.
};

void extendItem(Item &item, qsizetype end, qsizetype contentEnd)
{
    item.range.end = item.body.end = end;
    item.content.end = contentEnd;
}

/// A paragraph of "Label: value" lines is one item for each label. An indented line goes with the one above.
QList<Item> splitIntoLabelledLines(QStringView text, const Item &item)
{
    QList<Item> items;
    const qsizetype indent = item.body.start - item.range.start;
    for (const Range relative : Lines(item.range.of(text))) {
        const Range line = relative.shifted(item.range.start);
        const Range words = trimmed(text, line);
        if (words.start - line.start < indent + 2 && labelledValueOf(words.of(text)))
            items += makeItem(text, {Block::Kind::Paragraph, line});
        else if (items.isEmpty())
            return {item};
        else
            extendItem(items.last(), line.end, words.end);
    }
    return items;
}

void regroupItems(QStringView text, Section &section, bool isHeader)
{
    QList<Item> items;
    for (const Item &item : std::as_const(section.items)) {
        const bool isParagraph = item.kind == Block::Kind::Paragraph;
        const bool continues = item.isProse() && !items.isEmpty() && items.last().isProse()
            && startsWithFieldLabel(item.content.of(text), section.meaning);
        if (continues) {
            // "Reasoning: …" as a block of its own still belongs to the decision above it.
            extendItem(items.last(), item.range.end, item.content.end);
        } else if (isParagraph && (isHeader || section.meaning == Concept::Metadata)) {
            items += splitIntoLabelledLines(text, item);
        } else {
            items += item;
        }
    }
    section.items = items;
}

} // namespace

Outline buildOutline(const QString &text, const Reading &reading, FormatChooser formatOf)
{
    Outline outline{.text = text, .lines = Lines(text), .reading = reading};
    QList<Block> blocks = parseBlocks(text, outline.lines);
    // A format shows in the first few dozen headings, or not at all.
    QStringList titles;
    for (const Block &heading : blocks | std::views::filter(isHeading) | std::views::take(100))
        titles += titleOfHeading(heading.range.of(text));
    outline.format = &formatOf(reading, titles);

    joinStackedTitles(text, blocks);
    QList<Block> headings;
    std::ranges::copy_if(blocks, std::back_inserter(headings), isHeading);
    const bool hasTitle = !headings.isEmpty() && isTitle(text, headings, *outline.format);
    const bool hasHeadings = headings.size() > (hasTitle ? 1 : 0);

    SectionBuilder builder(outline, hasHeadings);
    for (const Block &block : blocks) {
        if (!isHeading(block))
            builder.addContent(block);
        else if (hasTitle && block.range == headings.first().range && outline.sections.size() == 1)
            builder.addTitle(block);
        else
            builder.addHeading(block);
    }
    outline.sections.last().range.end = text.size();

    if (!hasHeadings) {
        for (const Section &section : outline.sections.mid(1, 100))
            titles += section.title;
        outline.format = &formatOf(reading, titles);
    }
    interpretHeadings(outline);
    for (qsizetype s = 0; s < outline.sections.size(); ++s)
        regroupItems(text, outline.sections[s], s == 0);
    return outline;
}

} // namespace capsule
