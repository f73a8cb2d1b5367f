#include "model/brief/brief.h"

#include "model/base/tr.h"
#include "model/brief/abridgement.h"
#include "model/brief/updateprompt.h"
#include "model/formats/formats.h"
#include "model/history/comparison.h"
#include "model/project/companions.h"
#include "model/secrets/redaction.h"
#include "model/text/edit.h"
#include "model/text/printable.h"
#include "model/text/words.h"
#include "model/verdict/verdict.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool isHypothesis(const Verdict &verdict)
{
    return verdict.state == Verdict::State::Contradicted || verdict.state == Verdict::State::Unverifiable;
}

QLatin1StringView adviceOn(const Verdict &verdict)
{
    if (isHypothesis(verdict))
        return "The capsule %1 is a hypothesis, not a record: confirm each claim before you act on it."_L1;
    if (verdict.state == Verdict::State::Drifted || verdict.outOfDate > 0)
        return "The project has moved since the capsule %1 was written. Where the two differ, the repository is "
               "right: correct the capsule, and tell the operator."_L1;
    if (verdict.state == Verdict::State::Unanchored)
        return "The capsule %1 may be out of date. Check what you rely on against the repository."_L1;
    return "Continue from the capsule %1. Where it and the repository differ, the repository is right."_L1;
}

class Briefing {
public:
    Briefing(const QString &path, const QString &text)
        : m_project(path.isEmpty() ? Project() : projectOf(path))
        , m_outline(parseOutline(text, m_project.readingOf(path)))
        , m_secrets(m_project.settings.dismissed, {text})
    {
        if (path.isEmpty())
            m_facts.problem = u"The capsule has not been saved in a project."_s;
        else
            m_facts = gatherFacts(m_project, m_outline, 1);
        m_verdict = verdictOf(m_facts);
        m_review = reviewOf(m_outline, m_facts.statements, m_secrets);
        m_next = nextOpenAction(m_outline, m_facts.statements);
        m_outline = maskedOutline(m_outline, m_secrets);
        m_holdsSecrets = m_outline.text != text;
        m_name = path.isEmpty() ? u"the unsaved capsule"_s : quoted(m_project.relativePath(path), 200);
    }

    QStringList verdictLines(QLatin1StringView capsule) const
    {
        QStringList lines{
            u"Verdict on %1: %2. %3"_s.arg(m_name, idOf(m_verdict.state), quoted(fullSummaryOf(m_verdict), 500)),
            adviceOn(m_verdict).arg(capsule)};
        if (!m_facts.head.id.isEmpty())
            lines += u"Checked out: %1 (%2)."_s.arg(position(), quoted(m_facts.head.subject, 80));
        lines +=
            listed(u"Commits that it does not cover, newest first:"_s, uncoveredCommits(), 5, m_facts.unreadCommits);
        QStringList companions;
        for (const QString &path : companionsOf(m_outline.reading.path))
            companions += m_project.relativePath(path);
        return lines + listed(u"Read with it, as needed:"_s, companions, 8);
    }

    QString verdictOnly() const
    {
        QStringList doubts;
        for (const ReviewEntry &entry : m_review.outOfDate)
            doubts += u"Line %1: %2"_s.arg(QString::number(m_outline.lines.numberAt(entry.statement.content.start)),
                                           entry.reasons.first().message);
        return (verdictLines("that you have loaded"_L1) + listed(u"Out of date?"_s, doubts, 20)).join(u'\n');
    }

    QString full(bool isInterrupted, qsizetype maxLength) const
    {
        QStringList lines = verdictLines("below"_L1);
        if (m_verdict.outOfDate > 0)
            lines += u"Each such statement is marked “[OUT OF DATE? …]” below. The marks are not in the file."_s;
        if (m_holdsSecrets)
            lines +=
                u"Dots (•) stand for secret values that the file holds. Do not copy the dots back into it; tell the operator."_s;
        if (isInterrupted)
            lines += interruption();
        const QString head = lines.join(u'\n') + "\n\n---\n\n"_L1;
        if (isBlank(m_outline.text))
            return head + "The capsule is empty."_L1;
        // Two characters are left for the final line ending.
        return head + abridged(withDoubtsMarked(), maxLength - 2 - printedLength(head)).trimmed();
    }

    QString textOf(BriefKind kind, qsizetype maxBytes) const
    {
        if (kind == BriefKind::Update)
            return updatePrompt(m_name, m_outline, m_facts, m_review, m_secrets);
        if (kind == BriefKind::VerdictOnly)
            return verdictOnly();
        if (kind == BriefKind::CompactPointer)
            return pointer();
        // A character takes up to three bytes.
        for (qsizetype length = maxBriefLength;; length = length * 9 / 10) {
            QString text = full(kind == BriefKind::Interrupted, length);
            if (maxBytes == 0 || text.toUtf8().size() < maxBytes || length < maxBytes / 3)
                return text;
        }
    }

    const KnownSecrets &secrets() const { return m_secrets; }

    QString pointer() const
    {
        QStringList parts{"/compact Resume from "_L1 + m_name};
        if (m_next)
            parts +=
                (m_next->isOpenLoop ? "still open: "_L1 : "next: "_L1) + excerpt(m_outline.textOf(m_next->words), 200);
        if (parts.last().endsWith(u'.'))
            parts.last().chop(1);
        if (!m_facts.head.id.isEmpty())
            parts += position();
        if (const qsizetype count = uncommittedPaths().value_or(QStringList()).size(); count > 0)
            parts += u"uncommitted files: %1"_s.arg(count);
        if (m_verdict.state != Verdict::State::Current)
            parts += u"the file is %1, so %2"_s.arg(idOf(m_verdict.state),
                                                    isHypothesis(m_verdict) ? "treat it as a hypothesis"_L1
                                                                            : "check it against git"_L1);
        return parts.join("; "_L1);
    }

private:
    /// One short line. Masked before it is cut, since half a token has no shape.
    QString quoted(const QString &text, qsizetype length) const
    {
        return excerpt(printable(*m_secrets.mask(text)), length);
    }

    QStringList listed(const QString &title, const QStringList &entries, qsizetype most, qsizetype unread = 0) const
    {
        QStringList lines;
        for (const QString &entry : entries.mid(0, most))
            lines += "- "_L1 + quoted(entry, 90);
        if (entries.size() > most)
            lines += u"- and %1 more"_s.arg(entries.size() - most + unread);
        return lines.isEmpty() ? lines : QStringList{title} + lines;
    }

    QString position() const
    {
        return (m_facts.head.branch.isEmpty() ? u"HEAD"_s : quoted(m_facts.head.branch, 80)) + u'@'
            + git::shortId(m_facts.head.id);
    }

    QStringList uncoveredCommits() const
    {
        QStringList commits;
        for (const git::Change &change : m_facts.commitsBehind.value_or(QList<git::Change>()))
            commits += git::shortId(change.commit.id) + u' ' + change.commit.subject;
        return commits;
    }

    /// No mark adds a line, so the line numbers stay those of the file.
    Outline withDoubtsMarked() const
    {
        Edits marks;
        for (const ReviewEntry &entry : m_review.outOfDate) {
            const ReviewEntry::Reason &reason = entry.reasons.first();
            const QString commit = git::shortId(reason.evidence->commit.id);
            const qsizetype end = entry.statement.kind == Statement::Kind::Fence
                ? lineAround(m_outline.text, reason.range.start).end
                : entry.statement.content.end;
            marks.append(
                {{end, end},
                 u" [OUT OF DATE? %1: %2%3]"_s.arg(reason.title, quoted(reason.message, 140),
                                                   commit.isEmpty() ? QString() : " See "_L1 + commit + u'.')});
        }
        return marks.isEmpty() ? m_outline : parseOutline(applied(m_outline.text, marks), m_outline.reading);
    }

    Result<QStringList> uncommittedPaths() const
    {
        return git::Repository::open(m_project.root).and_then(&git::Repository::changedPaths);
    }

    QStringList interruption() const
    {
        QStringList lines{
            {},
            u"The run before you was interrupted, so some of the work below may be done or half done. Verify "
            "where each item stands, complete what is missing, and do not redo or revert what is sound. Say "
            "what you found already done."_s};
        const Result<QStringList> paths = uncommittedPaths();
        if (!paths)
            lines += "What the work tree holds now is not known. "_L1 + quoted(paths.error().message, 200);
        else if (paths->isEmpty())
            lines += u"The work tree has no uncommitted changes."_s;
        else
            lines += listed(u"The work tree now holds uncommitted changes to:"_s, *paths, 15);
        return lines;
    }

    Project m_project;
    Outline m_outline;
    KnownSecrets m_secrets;
    RepoFacts m_facts;
    Verdict m_verdict;
    Review m_review;
    std::optional<NextAction> m_next;
    QString m_name;
    bool m_holdsSecrets = false;
};

} // namespace

MaskedText briefOf(const QString &path, const QString &text, BriefKind kind, qsizetype maxBytes)
{
    const Tr::InEnglish english;
    const Briefing briefing(path, text);
    QStringList lines = briefing.textOf(kind, maxBytes).split(u'\n');
    for (QString &line : lines)
        line = printable(line);
    return briefing.secrets().mask(lines.join(u'\n'));
}

} // namespace capsule
