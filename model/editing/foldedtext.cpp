#include "model/editing/foldedtext.h"

#include "model/outline/blocks.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// A shorter line was ended on purpose.
constexpr qsizetype shortestWrappedLine = 60;

qsizetype indentLength(QStringView line, qsizetype columns)
{
    qsizetype length = 0;
    while (length < line.size() && (line[length] == u' ' || line[length] == u'\t')
           && columnsOf(line.first(length)) < columns)
        ++length;
    return length;
}

bool isHardWrap(QStringView above, qsizetype aboveColumns, QStringView below)
{
    static const Pattern ownLine(uR"([|>#<]|\*\*[^*]+(?::\*\*|\*\*:))"_s);
    return aboveColumns >= shortestWrappedLine && !isBlank(above) && !above.endsWith(u"  ") && !isBlank(below)
        && listMarkerLength(below) == 0 && !ownLine.starts(below.trimmed());
}

} // namespace

FoldedText::FoldedText(QStringView written, qsizetype indent, qsizetype column)
    : m_written(written.toString())
    , m_indent(indent)
{
    m_offsets.clear();
    const QString prose = withoutFences(written, u' ');
    for (Range line = lineAround(written, 0), above; line.start <= written.size();) {
        qsizetype skipped = 0;
        if (line.start > 0) {
            const bool flows =
                isHardWrap(above.of(prose), above.length() + (above.start == 0 ? column : 0), line.of(prose));
            m_shown += flows ? u' ' : u'\n';
            m_offsets += line.start - 1;
            skipped = indentLength(line.of(written), flows ? 16 : indent);
        }
        m_shown += line.of(written).sliced(skipped);
        for (qsizetype offset = line.start + skipped; offset < line.end; ++offset)
            m_offsets += offset;
        if (line.end == written.size())
            break;
        above = std::exchange(line, lineAround(written, line.end + 1));
    }
    m_offsets += written.size();
}

FoldedText FoldedText::verbatim(QStringView written)
{
    FoldedText text;
    text.show(written.toString());
    return text;
}

void FoldedText::show(const QString &shown)
{
    const Edit edit = editBetween(m_shown, shown);
    const Range replaced{m_offsets.at(edit.range.start), m_offsets.at(edit.range.end)};
    QList<qsizetype> offsets = m_offsets.first(edit.range.start);
    QString replacement;
    for (const QChar character : edit.replacement) {
        offsets += replaced.start + replacement.size();
        replacement += character;
        if (character == u'\n')
            replacement += QString(m_indent, u' ');
    }
    for (const qsizetype offset : m_offsets.sliced(edit.range.end))
        offsets += offset + replacement.size() - replaced.length();
    m_written.replace(replaced.start, replaced.length(), replacement);
    m_offsets = offsets;
    m_shown = shown;
}

qsizetype FoldedText::shownOffset(qsizetype writtenOffset) const
{
    return std::min(m_shown.size(), std::ranges::lower_bound(m_offsets, writtenOffset) - m_offsets.begin());
}

QString outdented(QStringView text, qsizetype indent)
{
    QStringList lines;
    for (const QStringView line : text.tokenize(u'\n'))
        lines += line.sliced(lines.isEmpty() ? 0 : indentLength(line, indent)).toString();
    return lines.join(u'\n');
}

QString indented(QStringView text, qsizetype indent)
{
    QStringList lines;
    for (const QStringView line : text.tokenize(u'\n'))
        lines += QString(lines.isEmpty() || line.isEmpty() ? 0 : indent, u' ') + line.toString();
    return lines.join(u'\n');
}

QString withStartEscaped(QStringView line)
{
    static const Pattern blockStart(
        uR"(\A\s*(?:\d{1,9}(?=[.)](?:\s|\z))|(?=[#>=<|:]|[-+*•◦▪‣–](?:\s|\z)|[-+*_]{2}[-+*_\s]*\z|-+:?\h*\||```|~~~|_\s)))"_s);
    const QRegularExpressionMatch match = blockStart.find(line);
    return match.hasMatch() ? line.toString().insert(match.capturedEnd(), u'\\') : line.toString();
}

qsizetype columnsOf(QStringView start)
{
    qsizetype columns = 0;
    for (const QChar character : start)
        columns += character == u'\t' ? 4 - columns % 4 : 1;
    return columns;
}

} // namespace capsule
