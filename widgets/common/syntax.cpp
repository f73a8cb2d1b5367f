#include "widgets/common/syntax.h"

#include "model/text/lines.h"
#include "widgets/common/theme.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Some of the definition's patterns take quadratic time on a line.
constexpr qsizetype longestHighlightedLine = 2000;

KSyntaxHighlighting::Repository &syntaxRepository()
{
    static KSyntaxHighlighting::Repository repository;
    return repository;
}

KSyntaxHighlighting::Definition markdownDefinition()
{
    return syntaxRepository().definitionForName(u"Markdown"_s);
}

/// The library says what each span is. The colours are the window's own, which can all be read on its tints.
QTextCharFormat charFormatOf(const KSyntaxHighlighting::Format &format)
{
    using Style = KSyntaxHighlighting::Theme;
    static const KSyntaxHighlighting::Theme theme = syntaxRepository().defaultTheme();
    static const QHash<int, Tone> tones{
        {Style::Normal, Tone::Plain},  {Style::Variable, Tone::Plain},      {Style::Operator, Tone::Plain},
        {Style::Comment, Tone::Muted}, {Style::Information, Tone::Success}, {Style::String, Tone::Success},
        {Style::Alert, Tone::Warning}, {Style::Warning, Tone::Warning},     {Style::Error, Tone::Error}};
    QTextCharFormat style;
    style.setForeground(colorOf(tones.value(format.textStyle(), Tone::Accent)));
    style.setFontWeight(format.isBold(theme) ? QFont::Bold : QFont::Normal);
    style.setFontItalic(format.isItalic(theme));
    return style;
}

class DocumentHighlighter : public KSyntaxHighlighting::SyntaxHighlighter {
public:
    using SyntaxHighlighter::SyntaxHighlighter;

protected:
    void highlightBlock(const QString &text) override
    {
        SyntaxHighlighter::highlightBlock(text.left(longestHighlightedLine));
    }

    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        QSyntaxHighlighter::setFormat(offset, length, charFormatOf(format));
    }
};

class FormatCollector : public KSyntaxHighlighting::AbstractHighlighter {
public:
    QList<QTextLayout::FormatRange> formatsOf(QStringView line)
    {
        highlightLine(line.left(longestHighlightedLine), {});
        return std::exchange(m_formats, {});
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        static const KSyntaxHighlighting::Theme theme = syntaxRepository().defaultTheme();
        if (length > 0 && !format.isDefaultTextStyle(theme))
            m_formats.append({offset, length, charFormatOf(format)});
    }

private:
    QList<QTextLayout::FormatRange> m_formats;
};

} // namespace

QSyntaxHighlighter *highlightMarkdown(QTextDocument *document)
{
    auto *highlighter = new DocumentHighlighter(document);
    highlighter->setDefinition(markdownDefinition());
    return highlighter;
}

QList<QTextLayout::FormatRange> formatsOfLine(QStringView line)
{
    static FormatCollector collector;
    if (!collector.definition().isValid())
        collector.setDefinition(markdownDefinition());
    // Without the list above it, an indented line would be taken for code.
    const qsizetype indent = trimmed(line, {0, line.size()}).start;
    QList<QTextLayout::FormatRange> formats = collector.formatsOf(line.sliced(indent));
    for (QTextLayout::FormatRange &format : formats)
        format.start += int(indent);
    return formats;
}

} // namespace capsule
