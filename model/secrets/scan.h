#pragma once

#include "model/secrets/detector.h"
#include "model/secrets/regex.h"

namespace capsule::secrets {

/// One pass of the detector over one text: what its finders read, and what they report to.
class Scan {
public:
    explicit Scan(const QString &original);

    /// The text at its original length, with plain spaces, quotes and colons, and no surrogates.
    QStringView text() const { return m_text; }
    /// text() in lower case.
    QStringView folded() const { return m_folded; }
    /// The character at an offset; a line break outside the text.
    QChar at(qsizetype offset) const { return offset >= 0 && offset < m_text.size() ? m_text[offset] : u'\n'; }
    /// The rest of the line from an offset, and the line up to it, cut to `limit` characters to keep a scan linear.
    Range lineAfter(qsizetype offset, qsizetype limit) const;
    Range lineBefore(qsizetype offset, qsizetype limit) const;

    /// Matches within a part of text() or folded(). If the engine gives up, the scan has failed.
    QRegularExpressionMatch match(const Regex &pattern, QStringView subject, qsizetype from = 0);
    bool matches(const Regex &pattern, QStringView subject) { return match(pattern, subject).hasMatch(); }

    void report(Range range, const QString &kind, Secret::Certainty certainty = Secret::Certainty::Likely);
    /// In the order reported. They may overlap, and have no fingerprint yet.
    const QList<Secret> &reported() const { return m_reported; }
    bool hasFailed() const { return m_failed; }

private:
    QString m_text;
    QString m_folded;
    QList<Secret> m_reported;
    bool m_failed = false;
};

inline bool isAsciiDigit(QChar c)
{
    return c >= u'0' && c <= u'9';
}

inline bool isAsciiAlnum(QChar c)
{
    return isAsciiDigit(c) || (c >= u'a' && c <= u'z') || (c >= u'A' && c <= u'Z');
}

/// Where a group of a match is in the text, given where the match's subject starts.
inline Range rangeOf(const QRegularExpressionMatch &match, int group, qsizetype subjectStart)
{
    return Range{match.capturedStart(group), match.capturedEnd(group)}.shifted(subjectStart);
}

} // namespace capsule::secrets
