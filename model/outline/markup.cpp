#include "model/outline/markup.h"

#include "model/outline/blocks.h"
#include "model/outline/fences.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

using LineKind = Markup::Line::Kind;

Markup::Line proseLine(QStringView text, Range range)
{
    static const Pattern quote(uR"((?:\h*>\h?)+)"_s);
    static const Pattern box(uR"((\[[ x]\])(?:\h+|\z))"_s);
    const qsizetype quoted = range.start + quote.atStartOf(range.of(text)).capturedLength();
    const QStringView rest = Range{quoted, range.end}.of(text);
    Markup::Line line{.range = range, .quote = {range.start, quoted}};
    line.wordsStart = trimmed(text, {quoted, range.end}).start;
    if (rest.trimmed().startsWith(u'|'))
        line.kind = LineKind::TableRow;
    if (const qsizetype marker = listMarkerLength(rest); marker > 0) {
        line.marker = trimmed(text, {quoted, quoted + marker});
        line.wordsStart = quoted + marker;
        if (const QRegularExpressionMatch match = box.atStartOf(rest.sliced(marker)); match.hasMatch()) {
            line.box = rangeOf(match, 1).shifted(line.wordsStart);
            line.wordsStart += match.capturedLength();
        }
    }
    return line;
}

void readLines(Markup &markup, QStringView text)
{
    QStringView open;
    for (qsizetype start = 0; start <= text.size();) {
        const Range range = lineAround(text, start);
        const QStringView line = range.of(text);
        start = range.end + 1;
        if (!open.isEmpty()) {
            const bool closes = closesFence(line, open);
            Markup::Fence &fence = markup.fences.last();
            fence.range.end = range.end;
            fence.code.end = closes ? fence.code.end : range.end;
            open = closes ? QStringView() : open;
            markup.lines.append({closes ? LineKind::FenceEdge : LineKind::Code, range});
        } else if (open = fenceOf(line); !open.isEmpty()) {
            const QString info = line.sliced(line.indexOf(open) + open.size()).trimmed().toString();
            markup.fences.append({range, Range{0, 0}.shifted(std::min(start, text.size())), info.section(u' ', 0, 0)});
            markup.lines.append({LineKind::FenceEdge, range});
        } else {
            markup.lines += proseLine(text, range);
        }
    }
}

void addParagraph(Markup &markup, QStringView text, Range range)
{
    const QList<Span> spans = spansOf(range.of(text));
    for (const Span &span : spans)
        markup.spans.append(
            {span.kind, span.range.shifted(range.start), span.content.shifted(range.start), span.target});
    for (const Link &link : linksOf(range.of(text), spans))
        markup.links.append({link.kind, link.range.shifted(range.start), link.target, link.line});
}

} // namespace

std::optional<Link> Markup::linkAt(qsizetype offset) const
{
    const auto link = std::ranges::find_if(links, [offset](const Link &each) { return each.range.touches(offset); });
    return link == links.end() ? std::nullopt : std::optional(*link);
}

Markup markupOf(QStringView text)
{
    Markup markup;
    readLines(markup, text);
    QList<Range> paragraphs;
    bool continues = false;
    for (const Markup::Line &line : std::as_const(markup.lines)) {
        const bool hasWords = line.kind == LineKind::Prose && line.wordsStart < line.range.end;
        if (hasWords && continues && line.marker.isEmpty())
            paragraphs.last().end = line.range.end;
        else if (hasWords)
            paragraphs.append({line.wordsStart, line.range.end});
        continues = hasWords;
    }
    for (const Range paragraph : std::as_const(paragraphs))
        addParagraph(markup, text, paragraph);
    return markup;
}

Markup inlineMarkupOf(QStringView text)
{
    Markup markup;
    addParagraph(markup, text, {0, text.size()});
    return markup;
}

} // namespace capsule
