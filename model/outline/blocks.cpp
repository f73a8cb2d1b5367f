#include "model/outline/blocks.h"

#include "model/outline/fences.h"
#include "model/outline/tagsections.h"
#include "model/text/pattern.h"

#include <cmark-gfm.h>

#include <memory>
#include <span>

using namespace Qt::StringLiterals;

// cmark is asked only where blocks start: its end positions are not reliable, and its table extension
// corrupts ranges. So it can be given a simplified copy of the text, as long as the lines are the same.

namespace capsule {
namespace {

using BlockKind = Block::Kind;

struct BlockStart {
    BlockKind kind;
    qsizetype line;
    int level = 0;
};

constexpr QStringView bullets = u"-*+•◦▪‣–";

qsizetype frontMatterLines(QStringView text, const Lines &lines)
{
    static const Pattern key(uR"([\w"'-]+\s*[:=]|#\s.*\n[\w-]+:)"_s);
    const QStringView opening = firstLine(text).trimmed();
    if ((opening != u"---" && opening != u"+++") || !key.starts(text.sliced(lines.start(1))))
        return 0;
    for (qsizetype line = 1; line < lines.count(); ++line) {
        if (lines.range(line).of(text).trimmed() == opening)
            return line + 1;
    }
    return 0;
}

/// cmark needs 250 bytes for each quote that a line opens, and so many say no more than a few.
QStringView withinDeepestQuote(QStringView line)
{
    constexpr int deepest = 32;
    int depth = 0;
    for (qsizetype i = 0; i < line.size() && !line[i].isLetter() && line[i] != u'<'; ++i) {
        if (line[i] == u'>' && ++depth > deepest)
            return line.first(i);
    }
    return line;
}

QByteArray simplifiedLine(QStringView line, bool hasConflicts)
{
    if (hasConflicts && line == u"=======")
        return "x";
    line = withinDeepestQuote(line);
    QByteArray ascii(line.size(), 'x');
    for (qsizetype i = 0; i < line.size(); ++i) {
        // Without "[" there are no link definitions, which cmark would leave out of the tree.
        if (line[i] != u'\t' && line[i].isSpace())
            ascii[i] = ' ';
        else if (line[i].unicode() < 0x80 && line[i] != u'[')
            ascii[i] = line[i].toLatin1();
    }
    if (const qsizetype marker = listMarkerLength(line); marker > 0) {
        const qsizetype first = trimmed(line, {0, marker}).start;
        if (line[first].unicode() >= 0x80)
            ascii[first] = '-';
        // Markdown lets only "1." follow a sentence directly, but people number on: "Later:", then "4.".
        if (const qsizetype digits = trimmed(line, {0, marker}).length() - 1; digits == 1 || digits == 2)
            ascii.replace(first, digits, QByteArray("01").right(digits));
        // An item that has just been emptied must not turn the line above it into a heading.
        if (marker == line.size())
            ascii = ascii.first(trimmed(line, {0, marker}).end) + " x";
    } else if (ascii.startsWith("##")) {
        qsizetype hashes = 2;
        while (hashes < ascii.size() && ascii[hashes] == '#')
            ++hashes;
        ascii.insert(hashes, ' ');
    }
    return ascii;
}

BlockKind kindOfNode(cmark_node *node)
{
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HEADING:
        return BlockKind::Heading;
    case CMARK_NODE_CODE_BLOCK:
        return BlockKind::Code;
    case CMARK_NODE_HTML_BLOCK:
        return BlockKind::Html;
    case CMARK_NODE_BLOCK_QUOTE:
        return BlockKind::Quote;
    case CMARK_NODE_THEMATIC_BREAK:
        return BlockKind::Rule;
    default:
        return BlockKind::Paragraph;
    }
}

QList<BlockStart> blockStartsIn(std::span<const QByteArray> lines)
{
    QByteArray source;
    for (const QByteArray &line : lines)
        source.append(line).append('\n');
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root(
        cmark_parse_document(source.constData(), source.size(), CMARK_OPT_DEFAULT), &cmark_node_free);
    QList<BlockStart> starts;
    for (cmark_node *node = cmark_node_first_child(root.get()); node; node = cmark_node_next(node)) {
        if (cmark_node_get_type(node) != CMARK_NODE_LIST) {
            starts.append({kindOfNode(node), cmark_node_get_start_line(node) - 1, cmark_node_get_heading_level(node)});
            continue;
        }
        for (cmark_node *item = cmark_node_first_child(node); item; item = cmark_node_next(item))
            starts.append({BlockKind::ListItem, cmark_node_get_start_line(item) - 1});
    }
    return starts;
}

/// A stretch at a time, since cmark's tree of a huge text is many times its size. Nothing above a block bears on it,
/// so each stretch starts with the last block of the one before, which may have been cut.
QList<BlockStart> blockStarts(const QByteArrayList &simplified)
{
    constexpr qsizetype usualStretch = 4096;
    QList<BlockStart> starts;
    for (qsizetype first = 0, length = usualStretch;;) {
        QList<BlockStart> found =
            blockStartsIn({simplified.constData() + first, size_t(std::min(length, simplified.size() - first))});
        for (BlockStart &start : found)
            start.line += first;
        if (first + length >= simplified.size())
            return starts += found;
        const qsizetype next = found.isEmpty() ? first + length : found.takeLast().line;
        starts += found;
        length = std::exchange(first, next) == next ? 8 * length : usualStretch;
    }
}

/// A forgotten end of a fence or comment would swallow all later sections. Closes it in the copy, before the next
/// heading.
bool closeRunawayBlock(QStringView text, const Lines &lines, const BlockStart &last, QByteArrayList &simplified)
{
    const Range block{lines.start(last.line), trimmed(text, {0, text.size()}).end};
    const QString closer = missingCloserOf(last.kind, block.of(text));
    for (qsizetype line = last.line + 2; line < lines.count() && !closer.isEmpty(); ++line) {
        if (simplified[line].startsWith("##")) {
            simplified[line - 1] = closer.toLatin1();
            return true;
        }
    }
    return false;
}

void appendParagraph(QList<Block> &blocks, QStringView text, Range range)
{
    static const Pattern table(uR"(^[^|\n]*+\|.*+\n(?=.*\|)\h*+\|?\h*+:?-++:?\h*+(?:\|\h*+:?-++:?\h*+)*+\|?\h*$)"_s);
    const qsizetype offset = range.of(text).contains(u'|') ? table.find(range.of(text)).capturedStart() : -1;
    if (offset < 0) {
        blocks.append({BlockKind::Paragraph, range});
        return;
    }
    const qsizetype start = range.start + offset;
    if (start > range.start)
        blocks.append({BlockKind::Paragraph, {range.start, start - 1}});
    blocks.append({BlockKind::Table, {start, range.end}});
}

void appendBlock(QList<Block> &blocks, QStringView text, const BlockStart &start, Range range)
{
    const Range last = lineAround(text, range.end);
    const bool isUnderlined = start.kind == BlockKind::Heading && last.start > range.start;
    if (isUnderlined) {
        // People write "---" under a sentence and mean a rule.
        const QStringView words = Range{range.start, last.start}.of(text).trimmed();
        if (words.contains(u'\n') || words.endsWith(u'.') || words.size() > 100) {
            appendParagraph(blocks, text, {range.start, last.start - 1});
            blocks.append({BlockKind::Rule, last});
            return;
        }
    }
    if (start.kind == BlockKind::Paragraph)
        appendParagraph(blocks, text, range);
    else
        blocks.append({start.kind, range, start.level, !missingCloserOf(start.kind, range.of(text)).isEmpty()});
}

void fillRange(QString &text, Range range, QChar filler)
{
    std::fill(text.begin() + range.start, text.begin() + range.end, filler);
}

} // namespace

QString missingCloserOf(BlockKind kind, QStringView block)
{
    static const Pattern opener(uR"(\s*<(?:!--|(pre|script|style|textarea)\b))"_s);
    if (kind == BlockKind::Html) {
        const QRegularExpressionMatch match = opener.atStartOf(block);
        const QString closer = match.hasCaptured(1) ? "</"_L1 + match.captured(1) + u'>' : u"-->"_s;
        return match.hasMatch() && !block.contains(closer, Qt::CaseInsensitive) ? closer : QString();
    }
    if (kind != BlockKind::Code || block.startsWith(u"    ") || block.startsWith(u'\t'))
        return {};
    const QStringView fence = fenceOf(firstLine(block));
    const Range last = lineAround(block, block.size());
    return last.start == 0 || !closesFence(last.of(block), fence) ? fence.toString() : QString();
}

qsizetype listMarkerLength(QStringView line)
{
    const auto skip = [&](qsizetype from, auto test) {
        while (from < line.size() && line[from] != u'\n' && test(line[from]))
            ++from;
        return from;
    };
    const auto isSpace = [](QChar c) { return c.isSpace(); };
    const qsizetype start = skip(0, isSpace);
    const qsizetype digits = skip(start, [](QChar c) { return c >= u'0' && c <= u'9'; });
    if (digits >= line.size() || digits - start > 9)
        return 0;
    if (!(digits > start ? QStringView(u".)") : bullets).contains(line[digits]))
        return 0;
    const qsizetype end = skip(digits + 1, isSpace);
    return end > digits + 1 || end == line.size() || line[end] == u'\n' ? end : 0;
}

QList<Block> parseBlocks(QStringView text, const Lines &lines)
{
    const qsizetype frontMatter = frontMatterLines(text, lines);
    const bool hasConflicts = text.contains(u"<<<<<<< ");
    QByteArrayList simplified(frontMatter);
    for (qsizetype line = frontMatter; line < lines.count(); ++line)
        simplified += simplifiedLine(lines.range(line).of(text), hasConflicts);
    for (const TagLines &tags : tagSectionsIn(text, lines)) {
        if (tags.opening >= frontMatter) {
            simplified[tags.opening] = "# x";
            simplified[tags.closing] = "***";
        }
    }

    QList<BlockStart> starts = blockStarts(simplified);
    if (!starts.isEmpty() && closeRunawayBlock(text, lines, starts.last(), simplified))
        starts = blockStarts(simplified);

    QList<Block> blocks;
    if (frontMatter > 0)
        blocks.append({BlockKind::FrontMatter, {0, lines.range(frontMatter - 1).end}});
    for (qsizetype i = 0; i < starts.size(); ++i) {
        qsizetype last = (i + 1 < starts.size() ? starts[i + 1].line : lines.count()) - 1;
        while (last > starts[i].line && isBlank(lines.range(last).of(text)))
            --last;
        appendBlock(blocks, text, starts[i], {lines.start(starts[i].line), lines.range(last).end});
    }
    return blocks;
}

QString withoutFences(QStringView text, QChar filler)
{
    QString plain = text.toString();
    if (!text.contains(u"```") && !text.contains(u"~~~"))
        return plain;
    QStringView open;
    for (const Range line : Lines(text)) {
        const bool wasOpen = !open.isEmpty();
        if (!wasOpen)
            open = fenceOf(line.of(text));
        else if (closesFence(line.of(text), open))
            open = {};
        if (wasOpen || !open.isEmpty())
            fillRange(plain, line, filler);
    }
    return plain;
}

QString withoutCode(QStringView text, QChar filler)
{
    if (!text.contains(u'`'))
        return withoutFences(text, filler);
    static const Pattern span(uR"((?<!`)(`{1,3})(?!`)(?:[^`\n]++|\n(?!\h*(?:\n|[-*+]\h))|(?!\1(?!`))`++){1,40}+\1)"_s);
    const QString unfenced = withoutFences(text, filler);
    QString plain = unfenced;
    for (const QRegularExpressionMatch &match : span.findAll(unfenced)) {
        for (qsizetype i = match.capturedStart(); i < match.capturedEnd(); ++i)
            plain[i] = plain[i] == u'\n' ? plain[i] : filler;
    }
    return plain;
}

} // namespace capsule
