#pragma once

#include "model/text/edit.h"
#include "model/text/encoding.h"

#include <limits>

namespace capsule {

/// A file's text with LF endings, and all that is needed to write its untouched parts back as they were:
/// the encoding, each line's ending, and the bytes behind each invalid character. Cheap to copy.
class FileText {
public:
    class Change;

    FileText() = default;
    /// UTF-8 with LF endings.
    explicit FileText(const QString &text);

    static Result<FileText> fromBytes(QByteArrayView bytes);
    Result<QByteArray> toBytes() const;

    const QString &text() const { return m_text; }
    Encoding encoding() const { return m_encoding; }
    /// "LF", "CRLF", "CR" or a word for mixed endings.
    QString endingsName() const;

    /// New lines end like the line that they are put in.
    FileText edited(const Edits &edits) const;
    FileText asUtf8() const;

    friend bool operator==(const FileText &, const FileText &) = default;

private:
    enum class Ending : char { Lf, CrLf, Cr };

    QString m_text;
    Encoding m_encoding;
    QList<Ending> m_endings; ///< One for each newline in the text.
    QByteArrayList m_invalidBytes; ///< One for each U+FFFD in the text.
};

/// The difference between two states of a file, which takes one to the other exactly. An undo step.
class FileText::Change {
public:
    /// Beside a repeated letter, comparing cannot tell where a change was made, so it starts at `from` or earlier.
    Change(const FileText &before, const FileText &after, qsizetype from = std::numeric_limits<qsizetype>::max());

    FileText redone(FileText before) const;
    FileText undone(FileText after) const;
    /// What the change takes out of the text before it, and what it puts into the text after it.
    Range removed() const { return {m_text.at, m_text.at + m_text.removed.size()}; }
    Range inserted() const { return {m_text.at, m_text.at + m_text.inserted.size()}; }

private:
    template <typename Sequence>
    struct Splice {
        Splice(const Sequence &before, const Sequence &after, qsizetype from = std::numeric_limits<qsizetype>::max());
        void apply(Sequence &sequence, bool forward) const;

        qsizetype at = 0;
        Sequence removed;
        Sequence inserted;
    };

    FileText applied(FileText file, bool forward) const;

    Splice<QString> m_text;
    Splice<QList<Ending>> m_endings;
    Splice<QByteArrayList> m_invalidBytes;
    Encoding m_encodingBefore;
    Encoding m_encodingAfter;
};

/// Text from a clipboard or a program, made fit for an edit: LF endings, no NUL, no half of a surrogate pair.
QString cleanedInput(QString text);

} // namespace capsule
