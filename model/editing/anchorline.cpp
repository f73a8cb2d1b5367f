#include "model/editing/anchorline.h"

#include "model/editing/anchoredits.h"
#include "model/git/values.h"
#include "model/text/lines.h"
#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Collects edits within one line, and keeps what they leave of it.
class LineRestatement {
public:
    LineRestatement(const QString &text, const Anchor &anchor)
        : m_line(lineAround(text, anchor.range.start))
        , m_anchorEnd(anchor.range.end - m_line.start)
        , m_rest(m_line.of(text).toString())
    {
    }

    /// The range counts from the start of the text.
    void replace(Range range, const QString &replacement)
    {
        edits.append({range, replacement});
        if (m_line.contains(range))
            m_rest.replace(range.start - m_line.start, range.length(), QString(range.length(), u' '));
    }

    void followSubject(const QString &former, const QString &subject)
    {
        const qsizetype start = former.isEmpty() ? -1 : m_rest.indexOf(former, m_anchorEnd);
        const Range range{start, start + former.size()};
        const auto isLetterAt = [&](qsizetype at) { return at < m_rest.size() && m_rest[at].isLetterOrNumber(); };
        if (start > 0 && !isLetterAt(range.start - 1) && !isLetterAt(range.end))
            replace(range.shifted(m_line.start), subject);
    }

    /// Such as the one in a link's address.
    void followHashes(const QString &former, const QString &commit)
    {
        static const Pattern hash(uR"(\b[0-9a-f]{7,64}\b)"_s);
        const QString rest = m_rest;
        for (const QRegularExpressionMatch &match : hash.findAll(rest)) {
            if (match.capturedView().startsWith(git::shortId(former), Qt::CaseInsensitive))
                replace(rangeOf(match).shifted(m_line.start), commit.left(match.capturedLength()));
        }
    }

    void followDates(const AnchorDetails &details)
    {
        static const Pattern day(uR"((?<![\w/-])\d{4}-\d\d-\d\d(?![\w/-]))"_s);
        static const Pattern ofWriting(uR"(\b(?:as of|updated|verified|checked|written)\b[\W]*(?:on\W+)?\z)"_s);
        static const Pattern ofCommit(uR"((?:\A|\b(?:on|from|committed|date|dated))\W*\z)"_s);
        static const Pattern leading(uR"(\A\W*(?:date\W*)?\z)"_s);
        const QString rest = m_rest;
        for (const QRegularExpressionMatch &match : day.findAll(rest)) {
            const QString before = m_rest.first(match.capturedStart());
            QDate date;
            if (ofWriting.isIn(before) || (before.size() < m_anchorEnd && leading.isIn(before)))
                date = details.today;
            else if (before.size() >= m_anchorEnd && ofCommit.isIn(QStringView(before).sliced(m_anchorEnd)))
                date = details.committed;
            if (date.isValid())
                replace(rangeOf(match).shifted(m_line.start), date.toString(Qt::ISODate));
        }
    }

    /// Whether a time is left anywhere, or words after the hash that may describe the commit.
    bool saysMore() const
    {
        static const Pattern time(uR"(\d\d:\d\d|\b\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b|\b20\d\d\b|\d[年月]|)"
                                  uR"(\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d)"_s);
        static const Pattern otherMatter(
            uR"((?:[|·•;,]\h*[*_]*(?!(?:commit )?(?:message|subject|title|author))\w[\w\h]{0,20}[*_]*[:：]|)"
            uR"(\.[*_]*\h+(?-i:\p{Lu})).*)"_s);
        static const Pattern neutral(
            uR"(\]\([^)]*\)|\b(?:on|branch)\b[:*_\h]*(?:branch\h+)?(?:`[^`]+`|[\w./-]+)|)"
            uR"(\b(?:as of|on|from|updated|verified|checked|written|committed|dated?|message|subject|main|master|clean)\b)"_s);
        static const Pattern letter(uR"([\p{L}\d])"_s);
        const QString tail = neutral.replacedIn(otherMatter.replacedIn(m_rest.mid(m_anchorEnd), {}), {});
        return time.isIn(m_rest) || letter.isIn(tail);
    }

    Edits edits;

private:
    Range m_line;
    qsizetype m_anchorEnd; ///< From the start of the line.
    QString m_rest; ///< The line, with spaces for what was replaced.
};

} // namespace

RestatedLine restateAnchor(const QString &text, const Anchor &anchor, const QString &commit, const QString &subject,
                           const AnchorDetails &details)
{
    const bool isMilestone = anchor.kind == Anchor::Kind::Milestone;
    LineRestatement line(text, anchor);
    line.replace(anchor.range, isMilestone ? "commit "_L1 + git::shortId(commit) : commit.left(anchor.value.size()));
    if (!anchor.subject.isEmpty())
        line.replace(anchor.subject, quotableSubject(subject));
    if (!isMilestone && commit.startsWith(anchor.value))
        return {line.edits};

    if (anchor.subject.isEmpty())
        line.followSubject(details.formerSubject, quotableSubject(subject));
    if (!isMilestone)
        line.followHashes(anchor.value, commit);
    line.followDates(details);
    return {line.edits, !line.saysMore()};
}

QString quotableSubject(QString subject)
{
    return subject.replace(u'`', u'\'').replace(u'"', u'\'').replace(u'|', u'/');
}

} // namespace capsule
