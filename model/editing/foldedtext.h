#pragma once

#include "model/text/edit.h"

namespace capsule {

/// A field's value as it is in the file, and as the form shows it: without the indent of its later lines, and
/// with hard-wrapped prose flowing. Editing what is shown changes only the matching part of what is written.
class FoldedText {
public:
    FoldedText() = default;
    /// `column` is where the text starts in its line.
    FoldedText(QStringView written, qsizetype indent, qsizetype column);
    /// Shown just as it is written.
    static FoldedText verbatim(QStringView written);

    const QString &shown() const { return m_shown; }
    const QString &written() const { return m_written; }

    void show(const QString &shown);
    qsizetype shownOffset(qsizetype writtenOffset) const;
    qsizetype writtenOffset(qsizetype shownOffset) const { return m_offsets.value(shownOffset, m_written.size()); }

private:
    QString m_shown;
    QString m_written;
    qsizetype m_indent = 0;
    QList<qsizetype> m_offsets{0}; ///< In the written text, for each shown character and for the end.
};

/// Takes up to `indent` columns off each line but the first.
QString outdented(QStringView text, qsizetype indent);
/// Puts `indent` spaces before each line but the first and the empty ones.
QString indented(QStringView text, qsizetype indent);
/// With a backslash where Markdown would read the start of the line as a block.
QString withStartEscaped(QStringView line);
/// The columns that the start of a line takes, with tab stops at every fourth.
qsizetype columnsOf(QStringView start);

} // namespace capsule
