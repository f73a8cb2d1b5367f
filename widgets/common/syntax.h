#pragma once

#include <QSyntaxHighlighter>
#include <QTextLayout>

// KSyntaxHighlighting's Markdown. It loads on first use, which takes about 90 ms: keep it off the first paint.

namespace capsule {

/// Highlights a document from now on. After a change of theme, call rehighlight() on the result.
QSyntaxHighlighter *highlightMarkdown(QTextDocument *document);

/// The formats of each line of a Markdown text.
QList<QList<QTextLayout::FormatRange>> highlightedLines(const QString &text);

} // namespace capsule
