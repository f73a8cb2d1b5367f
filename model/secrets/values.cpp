#include "model/secrets/values.h"

#include "model/secrets/sieve.h"
#include "model/secrets/vocabulary.h"

namespace capsule::secrets {
namespace {

/// Whether the next setting of a query or connection string starts here: "&name=" or ";Name=".
bool startsNextSetting(const Scan &scan, qsizetype offset)
{
    if (const QChar c = scan.at(offset); c != u'&' && c != u';' && c != u',')
        return false;
    qsizetype end = offset + 1;
    while (end < offset + 32 && (scan.at(end).isLetter() || isOneOf(scan.at(end), u"_- ")))
        ++end;
    return end > offset + 1 && scan.at(end) == u'=';
}

qsizetype endOfBareValue(const Scan &scan, qsizetype start, qsizetype limit)
{
    const bool unspaced = isUnspaced(scan.at(start));
    qsizetype end = start;
    for (; end - start < limit; ++end) {
        const QChar c = scan.at(end);
        if (!unspaced && isAsciiAlnum(c))
            continue;
        const bool isMarkup = (c == u'<' && scan.at(end + 1) == u'/') || (c == u'\\' && scan.at(end + 1) == u'n');
        if (c.isSpace() || c == u'`' || c == u'"' || c == u'—' || c == QChar::ReplacementCharacter || isMarkup
            || isUnspaced(c) != unspaced || (unspaced && c.isPunct()) || startsNextSetting(scan, end)
            || (c == u'|' && !isAsciiAlnum(scan.at(end + 1))))
            break;
    }
    return end;
}

} // namespace

Range withoutPunctuation(const Scan &scan, Range range)
{
    if (isAsciiAlnum(scan.at(range.end - 1)))
        return range;
    const bool hasBracket = range.of(scan.text()).contains(u'(');
    while (!range.isEmpty() && isOneOf(scan.at(range.end - 1), u".,;:)]}'*")) {
        const QChar last = scan.at(range.end - 1);
        const bool isEllipsis = range.of(scan.text()).endsWith(u"...") || range.of(scan.text()).endsWith(u"***");
        if (isEllipsis || (last == u')' && hasBracket))
            break;
        --range.end;
    }
    return range;
}

Value valueAt(const Scan &scan, qsizetype offset, qsizetype limit)
{
    const QChar first = scan.at(offset);
    if (first == u'`' || first == u'"' || first == u'\'') {
        const qsizetype length = scan.lineAfter(offset + 1, longestJudged).of(scan.text()).indexOf(first);
        if (length >= 0) {
            Range inside{offset + 1, offset + 1 + length};
            // A code span may hold quotes, and French sets its quotation marks off with spaces.
            if (length > 2 && isOneOf(scan.at(inside.start), u" \"'")
                && scan.at(inside.start) == scan.at(inside.end - 1))
                inside = {inside.start + 1, inside.end - 1};
            else if (length > 0 && scan.at(inside.end - 1) == u'\\')
                --inside.end;
            return {inside, offset + length + 2, true};
        }
        ++offset;
    }
    const qsizetype end = endOfBareValue(scan, offset, limit);
    const Range bare = withoutPunctuation(scan, {offset, end});
    const bool isItalic = bare.length() > 2 && first == u'_' && scan.at(bare.end - 1) == u'_';
    return {isItalic ? Range{bare.start + 1, bare.end - 1} : bare, bare.end, false, end - offset == limit};
}

Range wholeRange(const Scan &scan, const Value &value)
{
    if (!value.isCut)
        return value.range;
    const qsizetype end = endOfBareValue(scan, value.range.start, scan.text().size());
    return withoutPunctuation(scan, {value.range.start, std::max(end, value.range.end)});
}

bool endsClause(const Scan &scan, qsizetype offset)
{
    const QStringView rest = scan.lineAfter(offset, 8).of(scan.text());
    for (const QChar c : rest) {
        if (!isOneOf(c, u" *_`\"'"))
            return isOneOf(c, u".,;()|#}<—。") || isUnspaced(c);
    }
    return true;
}

} // namespace capsule::secrets
