#include "widgets/syntax/markdownsyntax.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <QSyntaxHighlighter>
#include <QTextCursor>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Some of the definition's patterns take quadratic time on a line.
constexpr qsizetype longestHighlightedLine = 2000;

/// The library says what each span is. The colours are the window's own, which can all be read on its tints.
struct SpanStyles {
    KSyntaxHighlighting::Theme theme;
    MarkdownSyntax::Colors colors;

    QTextCharFormat of(const KSyntaxHighlighting::Format &format) const
    {
        using Style = KSyntaxHighlighting::Theme;
        static const QHash<int, Tone> tones{
            {Style::Normal, Tone::Plain},  {Style::Variable, Tone::Plain},      {Style::Operator, Tone::Plain},
            {Style::Comment, Tone::Muted}, {Style::Information, Tone::Success}, {Style::String, Tone::Success},
            {Style::Alert, Tone::Warning}, {Style::Warning, Tone::Warning},     {Style::Error, Tone::Error}};
        QTextCharFormat style;
        style.setForeground(colors(tones.value(format.textStyle(), Tone::Accent)));
        style.setFontWeight(format.isBold(theme) ? QFont::Bold : QFont::Normal);
        style.setFontItalic(format.isItalic(theme));
        return style;
    }
};

/// The library's own leaves the lines below in their old colours when a fence comes or goes together with a line end.
class DocumentHighlighter : public QSyntaxHighlighter, public KSyntaxHighlighting::AbstractHighlighter {
public:
    DocumentHighlighter(QTextDocument *document, SpanStyles styles)
        : QSyntaxHighlighter(document)
        , m_styles(std::move(styles))
    {
    }

protected:
    void highlightBlock(const QString &text) override
    {
        auto *states = new LineStates;
        states->before = stateAfter(currentBlock().previous());
        states->after = highlightLine(QStringView(text).left(longestHighlightedLine), states->before);
        setCurrentBlockUserData(states);
        // One line at a time, so that keys come in between.
        if (const QTextBlock next = currentBlock().next(); isStale(next))
            QMetaObject::invokeMethod(
                this,
                [this, line = QTextCursor(next)] {
                    if (isStale(line.block()))
                        rehighlightBlock(line.block());
                },
                Qt::QueuedConnection);
    }

    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        setFormat(offset, length, m_styles.of(format));
    }

private:
    struct LineStates : QTextBlockUserData {
        KSyntaxHighlighting::State before;
        KSyntaxHighlighting::State after;
    };

    static KSyntaxHighlighting::State stateAfter(const QTextBlock &line)
    {
        const auto *states = static_cast<LineStates *>(line.userData());
        return states ? states->after : KSyntaxHighlighting::State();
    }

    static bool isStale(const QTextBlock &line)
    {
        const auto *states = static_cast<LineStates *>(line.userData());
        return states && states->before != stateAfter(line.previous());
    }

    SpanStyles m_styles;
};

class FormatCollector : public KSyntaxHighlighting::AbstractHighlighter {
public:
    explicit FormatCollector(SpanStyles styles)
        : m_styles(std::move(styles))
    {
    }

    QList<QTextLayout::FormatRange> formatsOf(QStringView code)
    {
        KSyntaxHighlighting::State state;
        m_lineStart = 0;
        for (const QStringView line : code.tokenize(u'\n')) {
            state = highlightLine(line.left(longestHighlightedLine), state);
            m_lineStart += int(line.size()) + 1;
        }
        return std::exchange(m_formats, {});
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &format) override
    {
        if (length > 0 && !format.isDefaultTextStyle(m_styles.theme))
            m_formats.append({m_lineStart + offset, length, m_styles.of(format)});
    }

private:
    SpanStyles m_styles;
    QList<QTextLayout::FormatRange> m_formats;
    int m_lineStart = 0;
};

} // namespace

class SyntaxPlugin : public QObject, public MarkdownSyntax {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "capsule.MarkdownSyntax/1")
    Q_INTERFACES(capsule::MarkdownSyntax)

public:
    QSyntaxHighlighter *highlight(QTextDocument *document, Colors colors) override
    {
        auto *highlighter = new DocumentHighlighter(document, {m_theme, colors});
        highlighter->setDefinition(m_markdown);
        return highlighter;
    }

    QList<QTextLayout::FormatRange> formatsOf(QStringView code, const QString &fileName, Colors colors) override
    {
        FormatCollector collector({m_theme, colors});
        if (std::exchange(m_lastFileName, fileName) != fileName)
            m_lastDefinition = m_repository.definitionForFileName(fileName);
        collector.setDefinition(m_lastDefinition);
        return collector.formatsOf(code);
    }

    QList<QTextLayout::FormatRange> formatsOfFence(QStringView code, const QString &language, Colors colors) override
    {
        const KSyntaxHighlighting::Definition named =
            m_repository.definitionForName(language == "shell"_L1 ? u"Bash"_s : language);
        if (!named.isValid())
            return formatsOf(code, "code."_L1 + language, colors);
        FormatCollector collector({m_theme, colors});
        collector.setDefinition(named);
        return collector.formatsOf(code);
    }

private:
    KSyntaxHighlighting::Repository m_repository;
    KSyntaxHighlighting::Definition m_markdown = m_repository.definitionForName(u"Markdown"_s);
    QString m_lastFileName; ///< A diff asks about many lines of one file.
    KSyntaxHighlighting::Definition m_lastDefinition;
    KSyntaxHighlighting::Theme m_theme = m_repository.defaultTheme();
};

} // namespace capsule

#include "syntaxplugin.moc"
