#include "model/brief/updateprompt.h"

#include "model/text/words.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QStringList titledList(const QString &title, const QStringList &entries, qsizetype total)
{
    if (entries.isEmpty())
        return {};
    QStringList lines{{}, title};
    for (const QString &entry : entries)
        lines += "- "_L1 + entry;
    if (total > entries.size())
        lines += u"- and %1 more"_s.arg(total - entries.size());
    return lines;
}

QStringList statementList(const QString &title, const QList<ReviewEntry> &entries, qsizetype most,
                          const Outline &outline)
{
    QStringList lines;
    for (const ReviewEntry &entry : entries.mid(0, most)) {
        const ReviewEntry::Reason &reason = entry.reasons.first();
        const QString commit = git::shortId(reason.evidence->commit.id);
        lines += u"Line %1, “%2”: %3%4"_s.arg(QString::number(outline.lines.numberAt(entry.statement.content.start)),
                                              excerpt(*entry.words, 120), excerpt(*reason.message, 200),
                                              commit.isEmpty() ? QString() : u" (commit %1)"_s.arg(commit));
    }
    return titledList(title, lines, entries.size());
}

QStringList commitList(const RepoFacts &facts, const KnownSecrets &secrets)
{
    const QList<git::Change> changes = facts.commitsBehind.value_or(QList<git::Change>());
    QStringList lines;
    for (const git::Change &change : changes.mid(0, 40))
        lines += git::shortId(change.commit.id) + u' ' + excerpt(*secrets.mask(change.commit.subject), 100);
    return titledList(u"Commits that it does not cover, newest first:"_s, lines, changes.size() + facts.unreadCommits);
}

QStringList instructions(const RepoFacts &facts, QStringList steps)
{
    steps += u"Write no password, token or key. Say that it exists and who holds it."_s;
    if (!facts.head.id.isEmpty())
        steps += u"When all of it is true, anchor it: “Current as of commit %1.” below the title, or that hash in the "
                 "anchor that it has."_s.arg(git::shortId(facts.head.id));
    steps += u"Run `capsule check` on it, mend what that reports, and tell me what you changed."_s;
    return titledList(u"How to write it:"_s, steps, steps.size());
}

} // namespace

QString updatePrompt(const QString &name, const Outline &outline, const RepoFacts &facts, const Review &review,
                     const KnownSecrets &secrets)
{
    if (isBlank(outline.text)) {
        const QStringList opening{
            u"Write %1, a handoff file from which the next agent can continue this project. Base it on our "
            "conversation, the README, `git log` and `git status`."_s.arg(name)};
        return (opening
                + instructions(facts,
                               {u"Use these sections: Mission line, Decision ledger, Open loops, Dead ends, Convention "
                                "deltas, State facts, Next actions. Write “None.” under one that is empty."_s,
                                u"Give each decision its reason, and each dead end what ruled it out."_s,
                                u"Name files, commands and code in backticks. Keep it to one screen."_s}))
            .join(u'\n');
    }
    QStringList lines{
        u"Bring %1 up to date with the repository. %2"_s.arg(name, *secrets.mask(fullSummaryOf(verdictOf(facts))))};
    lines +=
        statementList(u"These look out of date. Check each before you change it:"_s, review.outOfDate, 40, outline);
    lines += statementList(u"What these name has changed, so read them again:"_s, review.touched, 15, outline);
    lines += commitList(facts, secrets);
    return (lines
            + instructions(
                facts,
                {u"Read the whole file. Git cannot judge %1 of its statements, so check those against the commits "
                 "and the code."_s.arg(review.beyondGit + review.unknown),
                 u"Edit in place, and keep its layout and language. Do not append a new block."_s,
                 u"Remove or tick off finished work, correct what changed, and add what is now open."_s,
                 u"Keep every decision, dead end and rule that still holds, with its reason."_s}))
        .join(u'\n');
}

} // namespace capsule
