#pragma once

#include <QSyntaxHighlighter>
#include <QTextLayout>

// KSyntaxHighlighting's Markdown. It loads on first use, which is slow: keep it off the first paint.

namespace capsule {

/// Highlights a document from now on. After a change of theme, call rehighlight() on the result.
/// Null if the plugin is missing from the installation.
QSyntaxHighlighter *highlightMarkdown(QTextDocument *document);

/// The formats of one line of prose, taken by itself.
QList<QTextLayout::FormatRange> formatsOfLine(QStringView line);
/// The same for source code, in the language that the file's name tells.
QList<QTextLayout::FormatRange> formatsOfCode(QStringView code, const QString &fileName);
QList<QTextLayout::FormatRange> formatsOfFence(QStringView code, const QString &language);

} // namespace capsule
