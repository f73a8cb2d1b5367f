#include "widgets/textedit/syntax.h"

#include "model/text/lines.h"
#include "widgets/syntax/markdownsyntax.h"

#include <QCoreApplication>
#include <QPluginLoader>

using namespace Qt::StringLiterals;

#ifndef Q_OS_LINUX
Q_IMPORT_PLUGIN(SyntaxPlugin)
#endif

namespace capsule {
namespace {

MarkdownSyntax *loadSyntax()
{
    for (const QStaticPlugin &plugin : QPluginLoader::staticPlugins()) {
        if (plugin.metaData().value("IID"_L1) == QLatin1StringView(qobject_interface_iid<MarkdownSyntax *>()))
            return qobject_cast<MarkdownSyntax *>(plugin.instance());
    }
    QPluginLoader loader(QCoreApplication::applicationDirPath() + "/../lib/capsule-editor/libcapsule-syntax.so"_L1);
    if (!loader.instance())
        qWarning("Markdown is not highlighted: %s", qUtf8Printable(loader.errorString()));
    return qobject_cast<MarkdownSyntax *>(loader.instance());
}

MarkdownSyntax *markdownSyntax()
{
    static MarkdownSyntax *const syntax = loadSyntax();
    return syntax;
}

} // namespace

QSyntaxHighlighter *highlightMarkdown(QTextDocument *document)
{
    return markdownSyntax() ? markdownSyntax()->highlight(document, colorOf) : nullptr;
}

QList<QTextLayout::FormatRange> formatsOfCode(QStringView code, const QString &fileName)
{
    return markdownSyntax() ? markdownSyntax()->formatsOf(code, fileName, colorOf) : QList<QTextLayout::FormatRange>();
}

QList<QTextLayout::FormatRange> formatsOfFence(QStringView code, const QString &language)
{
    return markdownSyntax() ? markdownSyntax()->formatsOfFence(code, language, colorOf)
                            : QList<QTextLayout::FormatRange>();
}

QList<QTextLayout::FormatRange> formatsOfLine(QStringView line)
{
    // Without the list above it, an indented line would be taken for code.
    const qsizetype indent = trimmed(line, {0, line.size()}).start;
    QList<QTextLayout::FormatRange> formats = formatsOfCode(line.sliced(indent), u"prose.md"_s);
    for (QTextLayout::FormatRange &format : formats)
        format.start += int(indent);
    return formats;
}

} // namespace capsule
