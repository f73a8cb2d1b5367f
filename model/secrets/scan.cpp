#include "model/secrets/scan.h"

#include "model/secrets/sieve.h"

namespace capsule::secrets {
namespace {

QChar plainForm(QChar c)
{
    if (c.unicode() < 0x80)
        return c == u'\t' || c == u'\r' ? u' ' : c;
    // Whole pairs go too, so that a window may be cut anywhere and is still valid UTF-16.
    if (c.isSurrogate())
        return QChar::ReplacementCharacter;
    if (c.isSpace() || c == u'\u200b' || c == u'\ufeff')
        return u' ';
    if (isOneOf(c, u"“”„«»「」『』"))
        return u'"';
    if (c == u'‘' || c == u'’')
        return u'\'';
    if (isOneOf(c, u"：＝／｜（）"))
        return QChar(c.unicode() - (u'：' - u':'));
    return c;
}

QChar lowerForm(QChar c)
{
    if (c.unicode() >= 0x80)
        return c.toLower();
    return c >= u'A' && c <= u'Z' ? QChar(c.unicode() - u'A' + u'a') : c;
}

} // namespace

Scan::Scan(const QString &original)
    : m_text(original.size(), Qt::Uninitialized)
    , m_folded(original.size(), Qt::Uninitialized)
{
    QChar *text = m_text.data();
    QChar *folded = m_folded.data();
    for (const QChar c : original) {
        const bool isPlain = c >= u' ' && c <= u'~';
        *text = isPlain ? c : plainForm(c);
        *folded++ = isPlain && (c < u'A' || c > u'Z') ? c : lowerForm(*text);
        ++text;
    }
}

Range Scan::lineAfter(qsizetype offset, qsizetype limit) const
{
    const QStringView rest = text().sliced(offset).left(limit);
    const qsizetype lineBreak = rest.indexOf(u'\n');
    return {offset, offset + (lineBreak < 0 ? rest.size() : lineBreak)};
}

Range Scan::lineBefore(qsizetype offset, qsizetype limit) const
{
    const QStringView head = text().first(offset).right(limit);
    return {offset - head.size() + head.lastIndexOf(u'\n') + 1, offset};
}

QRegularExpressionMatch Scan::match(const Regex &pattern, QStringView subject, qsizetype from)
{
    // Qt would otherwise validate the whole subject on every call, which is quadratic over many matches.
    QRegularExpressionMatch result = pattern.forLength(subject.size() - from)
                                         .matchView(subject, from, QRegularExpression::NormalMatch,
                                                    QRegularExpression::DontCheckSubjectStringMatchOption);
    m_failed = m_failed || !result.isValid();
    return result;
}

void Scan::report(Range range, const QString &kind, Secret::Certainty certainty)
{
    m_reported.append({range, kind, certainty});
}

} // namespace capsule::secrets
