#include "model/text/filetext.h"

#include "model/base/tr.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Deleting "\nfoo" before a newline gives the same text as deleting "foo\n", but only the latter leaves
/// the line above with its own ending.
Edit keepingLineEndings(Edit edit, QStringView text, qsizetype limit)
{
    const Range range = edit.range;
    if (edit.replacement.isEmpty() && range.end < limit && text[range.start] == u'\n' && text[range.end] == u'\n')
        edit.range = range.shifted(1);
    return edit;
}

/// How many elements two sequences share from where the iterators stand, up to `most`.
qsizetype sharedLength(const auto &one, const auto &other, qsizetype most)
{
    return std::mismatch(one, one + most, other).first - one;
}

} // namespace

FileText::FileText(const QString &text)
{
    *this = edited({{{}, text}});
}

Result<FileText> FileText::fromBytes(QByteArrayView bytes)
{
    const Result<DecodedText> decoded = decode(bytes);
    if (!decoded)
        return std::unexpected(decoded.error());

    FileText file;
    file.m_encoding = decoded->encoding;
    file.m_invalidBytes = decoded->invalidBytes;
    const QString &raw = decoded->text;
    file.m_text.reserve(raw.size());
    for (qsizetype i = 0; i < raw.size(); ++i) {
        if (raw[i] == u'\r') {
            const bool paired = i + 1 < raw.size() && raw[i + 1] == u'\n';
            file.m_endings += paired ? Ending::CrLf : Ending::Cr;
            file.m_text += u'\n';
            i += paired ? 1 : 0;
            continue;
        }
        if (raw[i] == u'\n')
            file.m_endings += Ending::Lf;
        file.m_text += raw[i];
    }
    return file;
}

Result<QByteArray> FileText::toBytes() const
{
    QString raw;
    raw.reserve(m_text.size() + m_endings.size());
    auto ending = m_endings.cbegin();
    for (const QChar character : m_text) {
        if (character != u'\n') {
            raw += character;
            continue;
        }
        // An LF straight after a lone CR would be read back as one ending, and a line would vanish.
        if (*ending != Ending::Lf || raw.endsWith(u'\r'))
            raw += u'\r';
        if (*ending != Ending::Cr)
            raw += u'\n';
        ++ending;
    }
    return encode({raw, m_encoding, m_invalidBytes});
}

QString FileText::endingsName() const
{
    const Ending first = m_endings.value(0, Ending::Lf);
    if (m_endings.count(first) != m_endings.size())
        return Tr::tr("mixed endings");
    if (first == Ending::Lf)
        return u"LF"_s;
    return first == Ending::CrLf ? u"CRLF"_s : u"CR"_s;
}

FileText FileText::edited(const Edits &edits) const
{
    FileText result;
    result.m_encoding = m_encoding;
    qsizetype inserted = 0;
    for (const Edit &edit : edits)
        inserted += edit.replacement.size();
    result.m_text.reserve(m_text.size() + inserted);
    qsizetype offset = 0;
    qsizetype newlines = 0;
    qsizetype invalids = 0;
    const auto advanceTo = [&](qsizetype end, bool keep) {
        const QStringView part = Range{offset, end}.of(m_text);
        const qsizetype partNewlines = part.count(u'\n');
        const qsizetype partInvalids = part.count(QChar::ReplacementCharacter);
        if (keep) {
            result.m_text += part;
            result.m_endings += m_endings.sliced(newlines, partNewlines);
            result.m_invalidBytes += m_invalidBytes.sliced(invalids, partInvalids);
        }
        offset = end;
        newlines += partNewlines;
        invalids += partInvalids;
    };

    const Edits ordered = sorted(edits);
    for (qsizetype i = 0; i < ordered.size(); ++i) {
        const qsizetype limit = i + 1 < ordered.size() ? ordered[i + 1].range.start : m_text.size();
        const Edit edit = keepingLineEndings(ordered[i], m_text, limit);
        advanceTo(edit.range.start, true);
        const Ending ending = m_endings.value(std::min(newlines, m_endings.size() - 1), Ending::Lf);
        result.m_text += edit.replacement;
        result.m_endings += QList<Ending>(edit.replacement.count(u'\n'), ending);
        result.m_invalidBytes += QByteArrayList(edit.replacement.count(QChar::ReplacementCharacter));
        advanceTo(edit.range.end, false);
    }
    advanceTo(m_text.size(), true);
    return result;
}

FileText FileText::asUtf8() const
{
    FileText converted = *this;
    converted.m_encoding = {};
    if (m_encoding.charset != Charset::Utf8)
        converted.m_invalidBytes.fill({});
    return converted;
}

template <typename Sequence>
FileText::Change::Splice<Sequence>::Splice(const Sequence &before, const Sequence &after, qsizetype from)
    : at(sharedLength(before.begin(), after.begin(), std::min({before.size(), after.size(), from})))
{
    const qsizetype tail = sharedLength(before.rbegin(), after.rbegin(), std::min(before.size(), after.size()) - at);
    removed = before.sliced(at, before.size() - at - tail);
    inserted = after.sliced(at, after.size() - at - tail);
}

template <typename Sequence>
void FileText::Change::Splice<Sequence>::apply(Sequence &sequence, bool forward) const
{
    const Sequence &out = forward ? removed : inserted;
    sequence = sequence.first(at) + (forward ? inserted : removed) + sequence.sliced(at + out.size());
}

FileText::Change::Change(const FileText &before, const FileText &after, qsizetype from)
    : m_text(before.m_text, after.m_text, from)
    , m_endings(before.m_endings, after.m_endings)
    , m_invalidBytes(before.m_invalidBytes, after.m_invalidBytes)
    , m_encodingBefore(before.m_encoding)
    , m_encodingAfter(after.m_encoding)
{
}

FileText FileText::Change::redone(FileText before) const
{
    return applied(std::move(before), true);
}

FileText FileText::Change::undone(FileText after) const
{
    return applied(std::move(after), false);
}

FileText FileText::Change::applied(FileText file, bool forward) const
{
    m_text.apply(file.m_text, forward);
    m_endings.apply(file.m_endings, forward);
    m_invalidBytes.apply(file.m_invalidBytes, forward);
    file.m_encoding = forward ? m_encodingAfter : m_encodingBefore;
    return file;
}

QString cleanedInput(QString text)
{
    text.replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n').remove(QChar::Null);
    if (text.isValidUtf16())
        return text;
    const QList<uint> codePoints = text.toUcs4();
    return QString::fromUcs4(std::u32string(codePoints.begin(), codePoints.end()).c_str());
}

} // namespace capsule
