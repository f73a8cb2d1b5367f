#include "model/secrets/syntax.h"

#include "model/secrets/sieve.h"
#include "model/secrets/vocabulary.h"

namespace capsule::secrets {

bool isInsideCode(const Scan &scan, Range label)
{
    const QChar before = scan.at(label.start - 1);
    const QChar last = scan.at(label.end - 1);
    const QChar next = scan.at(label.end);
    const QChar afterNext = scan.at(label.end + 1);
    if (isUnspaced(last) || afterNext.isSpace() || afterNext == u'=')
        return false;
    if (next == u':')
        return afterNext == u':' || (before == u':' && isAsciiAlnum(scan.at(label.start - 2)));
    if (next == u'|')
        return last.isLetter() && isOneOf(before, u"|(-_.");
    if (next == u'-')
        return afterNext == u'>' && before == u'$';
    if (next == u'(')
        return afterNext == u')' || (before.isLetter() && !isOneOf(afterNext, u"\"'"));
    return isOneOf(next, u"@.%?#&") || (isOneOf(last, u"\\_") && next.isLetter());
}

qsizetype inlineTagLength(Scan &scan, qsizetype offset)
{
    static const Regex tag("^</?(?:code|kbd|b|strong|t[dh])>");
    return scan.match(tag, scan.lineAfter(offset, 9).of(scan.folded())).capturedLength();
}

qsizetype assignedNameLength(Scan &scan, QStringView text)
{
    static const Regex name(
        R"(^(?:[A-Z][A-Z\d]*(?:_[A-Z\d]+)+|[A-Z]{3,}|[A-Z]?[a-z]{2,}\d?(?:[A-Z._-][A-Za-z][a-z\d]*)+)(?==[^=]))");
    return text.contains(u'=') ? scan.match(name, text).capturedLength() : 0;
}

} // namespace capsule::secrets
