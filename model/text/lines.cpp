#include "model/text/lines.h"

#include <algorithm>

namespace capsule {

Lines::Lines(QStringView text)
    : m_size(text.size())
{
    for (qsizetype start = 0; start < text.size();) {
        const qsizetype newline = text.indexOf(u'\n', start);
        const qsizetype end = newline < 0 ? text.size() : newline;
        m_ranges.append({start, end});
        start = end + 1;
    }
}

qsizetype Lines::lineAt(qsizetype offset) const
{
    const auto after = std::ranges::upper_bound(m_ranges, offset, {}, &Range::start);
    return std::max<qsizetype>(0, after - m_ranges.begin() - 1);
}

Range lineAround(QStringView text, qsizetype offset)
{
    const qsizetype newline = text.indexOf(u'\n', offset);
    return {text.first(offset).lastIndexOf(u'\n') + 1, newline < 0 ? text.size() : newline};
}

Range trimmed(QStringView text, Range range)
{
    while (range.start < range.end && text[range.end - 1].isSpace())
        --range.end;
    while (range.start < range.end && text[range.start].isSpace())
        ++range.start;
    return range;
}

bool isBlank(QStringView text)
{
    return text.trimmed().isEmpty();
}

QStringView firstLine(QStringView text)
{
    return lineAround(text, 0).of(text);
}

} // namespace capsule
