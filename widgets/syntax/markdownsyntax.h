#pragma once

#include "widgets/theme/tone.h"

#include <QSyntaxHighlighter>
#include <QTextLayout>
#include <QtPlugin>

namespace capsule {

/// What the syntax plugin provides. Views reach it through widgets/textedit/syntax.h.
class MarkdownSyntax {
public:
    /// A plugin cannot call into the program, so it is handed the theme.
    using Colors = QColor (*)(Tone);

    MarkdownSyntax() = default;
    virtual ~MarkdownSyntax() = default;
    Q_DISABLE_COPY_MOVE(MarkdownSyntax)

    virtual QSyntaxHighlighter *highlight(QTextDocument *document, Colors colors) = 0;
    /// In the language that the file's name tells.
    virtual QList<QTextLayout::FormatRange> formatsOf(QStringView code, const QString &fileName, Colors colors) = 0;
    /// In the language that a fence names.
    virtual QList<QTextLayout::FormatRange> formatsOfFence(QStringView code, const QString &language,
                                                           Colors colors) = 0;
};

} // namespace capsule

Q_DECLARE_INTERFACE(capsule::MarkdownSyntax, "capsule.MarkdownSyntax/1")
