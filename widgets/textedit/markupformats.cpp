#include "widgets/textedit/markupformats.h"

#include "widgets/textedit/textinput.h"

namespace capsule {
namespace {

QTextCharFormat formatOfSpan(Span::Kind kind, const QFont &font)
{
    QTextCharFormat format;
    if (kind == Span::Kind::Strong) {
        format.setFontWeight(QFont::Bold);
    } else if (kind == Span::Kind::Emphasis) {
        format.setFontItalic(true);
    } else if (kind == Span::Kind::Strike) {
        format.setFontStrikeOut(true);
    } else if (kind == Span::Kind::Link) {
        format.setForeground(colorOf(Tone::Accent));
    } else if (kind == Span::Kind::Code) {
        const QFont code = codeFontBeside(font);
        format.setFontFamilies(code.families());
        format.setFontStyleHint(QFont::Monospace);
        format.setFontPointSize(code.pointSizeF());
        format.setBackground(tintOf(Tone::Muted));
    }
    return format;
}

} // namespace

QTextCharFormat formatOf(const Highlight &highlight)
{
    if (highlight.look == Highlight::Look::Underline)
        return underlineFormat(colorOf(highlight.tone));
    QTextCharFormat shade;
    shade.setBackground(markOf(highlight.tone));
    return shade;
}

QTextCharFormat markerFormat(Markers markers)
{
    QTextCharFormat format;
    format.setForeground(markers == Markers::Shown ? colorOf(Tone::Muted) : QColor(Qt::transparent));
    if (markers == Markers::Hidden) {
        // To Qt, a spacing of 0 is the usual one.
        format.setFontLetterSpacingType(QFont::PercentageSpacing);
        format.setFontLetterSpacing(0.1);
    }
    return format;
}

QFont codeFontBeside(const QFont &prose)
{
    QFont font = codeFont();
    font.setPointSizeF(smallFont(prose).pointSizeF());
    return font;
}

QTextLayout::FormatRange formatOver(Range range, const QTextCharFormat &format)
{
    return {int(range.start), int(range.length()), format};
}

Formats inlineFormatsOf(const Markup &markup, const QFont &font, Markers markers)
{
    Formats formats;
    for (const Span &span : markup.spans)
        formats += formatOver(span.kind == Span::Kind::Code ? span.range : span.content, formatOfSpan(span.kind, font));
    for (const Link &link : markup.links)
        formats += formatOver(link.range, formatOfSpan(Span::Kind::Link, font));
    for (const Span &span : markup.spans) {
        QTextCharFormat format = markerFormat(markers);
        // Hidden backticks are the padding of their code.
        if (span.kind == Span::Kind::Code && markers == Markers::Hidden)
            format.setFontLetterSpacing(35);
        for (const Range marker :
             {Range{span.range.start, span.content.start}, Range{span.content.end, span.range.end}}) {
            if (!marker.isEmpty())
                formats += formatOver(marker, format);
        }
    }
    return formats;
}

} // namespace capsule
