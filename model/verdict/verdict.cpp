#include "model/verdict/verdict.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

std::optional<qsizetype> countBehind(const RepoFacts &facts)
{
    return facts.commitsBehind.transform([&](const auto &commits) { return commits.size() + facts.unreadCommits; });
}

QString describeDrift(const RepoFacts &facts, const QString &anchor)
{
    QStringList sentences;
    if (countBehind(facts) > 0)
        sentences += Tr::tr("%n commit(s) since %1.", nullptr, *countBehind(facts)).arg(anchor);
    if (!facts.missingBranches.isEmpty())
        sentences += Tr::tr("Branch %1 is gone.").arg(facts.missingBranches.first());
    return sentences.join(u' ');
}

QStringList describeUnchecked(const RepoFacts &facts)
{
    QStringList sentences;
    if (facts.unreadCommits > 0)
        sentences += Tr::tr("Of these, %n older commit(s) were counted but not read.", nullptr, facts.unreadCommits);
    QStringList reasons = facts.statements.leftUnchecked;
    for (const Judgement &judgement : facts.statements.judgements) {
        if (judgement.state == Judgement::State::Unknown)
            reasons += judgement.whyUnknown;
    }
    reasons.sort();
    reasons.removeDuplicates();
    if (const qsizetype count = facts.statements.count(Judgement::State::Unknown); count > 0)
        sentences += Tr::tr("%n statement(s) could not be checked.", nullptr, count);
    return sentences + reasons.mid(0, 2);
}

/// Such a commit is not counted, yet it can be a whole squashed branch that the file never saw.
QString describeAnchoringWork(const git::Change &work)
{
    constexpr qsizetype mostNamed = 3;
    const QString names =
        work.paths.mid(0, mostNamed).join(", "_L1) + (work.paths.size() > mostNamed ? u", …"_s : QString());
    return Tr::tr("Commit %1, which wrote the anchor, also changed %n file(s): %2.", nullptr, work.paths.size())
        .arg(git::shortId(work.commit.id), names);
}

Verdict verdictInHistory(const RepoFacts &facts, const QString &anchor)
{
    const QString drift = describeDrift(facts, anchor);
    const QString successor = git::shortId(facts.rewrittenAs);
    const bool holdsWork = !facts.anchoringWork.paths.isEmpty();
    QStringList sentences{drift};
    if (!successor.isEmpty())
        sentences += Tr::tr("%1 was rebased or squashed, and %2 has its content.").arg(anchor, successor);
    if (holdsWork)
        sentences += describeAnchoringWork(facts.anchoringWork);
    if (drift.isEmpty() && holdsWork)
        sentences += Tr::tr("No later commit holds work.");
    else if (drift.isEmpty())
        sentences += Tr::tr("No work has been committed since %1.").arg(successor.isEmpty() ? anchor : successor);
    sentences.removeAll(QString());
    const bool isCurrent = drift.isEmpty() && facts.statements.count(Judgement::State::OutOfDate) == 0;
    return {isCurrent ? Verdict::State::Current : Verdict::State::Drifted, countBehind(facts), sentences.join(u' ')};
}

Verdict verdictOnAnchor(const RepoFacts &facts)
{
    using enum Verdict::State;
    if (!facts.problem.isEmpty())
        return {Unverifiable, {}, facts.problem};

    const QString anchor =
        facts.query.anchorKind == Anchor::Kind::Commit ? git::shortId(facts.query.anchor) : facts.query.anchor;
    const std::optional<qsizetype> behind = countBehind(facts);
    switch (facts.anchorState) {
    case RepoFacts::AnchorState::BeyondShallowClone:
        return {Unverifiable, {}, Tr::tr("The anchor %1 is beyond the history of this shallow clone.").arg(anchor)};
    case RepoFacts::AnchorState::NoSuchTag:
        return {Unverifiable, {}, Tr::tr("The milestone %1 is not a tag in this repository.").arg(anchor)};
    case RepoFacts::AnchorState::None:
        return {Unanchored, behind,
                behind > 0 ? Tr::tr("It names no commit. %n commit(s) since it was last committed.", nullptr, *behind)
                           : Tr::tr("It names no commit that it was written against.")};
    case RepoFacts::AnchorState::Unknown:
        return {
            Contradicted, {}, Tr::tr("This repository has no commit %1. Treat the file as a hypothesis.").arg(anchor)};
    case RepoFacts::AnchorState::OutsideHistory:
        return {Contradicted,
                {},
                Tr::tr("%1 is not in the history of HEAD: rebased, squashed or on another branch. Treat the file as a "
                       "hypothesis.")
                    .arg(anchor)};
    case RepoFacts::AnchorState::InHistory:
        break;
    }
    return verdictInHistory(facts, anchor);
}

} // namespace

Verdict verdictOf(const RepoFacts &facts)
{
    Verdict verdict = verdictOnAnchor(facts);
    verdict.outOfDate = facts.statements.count(Judgement::State::OutOfDate);
    verdict.unchecked = facts.statements.count(Judgement::State::Unknown);
    verdict.written = facts.written;
    if (facts.problem.isEmpty())
        verdict.summary = (QStringList{verdict.summary} + describeUnchecked(facts)).join(u' ');
    return verdict;
}

QString headlineOf(const Verdict &verdict)
{
    if (verdict.outOfDate == 0)
        return nameOf(verdict.state);
    return verdict.outOfDate == 1 ? Tr::tr("1 statement looks out of date")
                                  : Tr::tr("%n statement(s) look out of date", nullptr, verdict.outOfDate);
}

QString fullSummaryOf(const Verdict &verdict)
{
    return verdict.outOfDate == 0 ? verdict.summary : Tr::tr("%1. %2").arg(headlineOf(verdict), verdict.summary);
}

bool mayHaveUnreviewedWork(const RepoFacts &facts)
{
    const Verdict verdict = verdictOf(facts);
    if (verdict.commitsBehind != 0 || verdict.outOfDate > 0 || !facts.missingBranches.isEmpty())
        return true;
    // Any edit starts an unanchored file's count anew, however little of the work before it was looked at.
    if (verdict.state == Verdict::State::Unanchored)
        return facts.lineage.entries().first().version.kind != git::FileRevision::Kind::Added;
    return !facts.anchoringWork.paths.isEmpty();
}

Verdict shownVerdict(const RepoFacts &facts, const Project &project)
{
    Verdict verdict = verdictOf(facts);
    verdict.summary = masked(verdict.summary, project.settings.dismissed);
    return verdict;
}

QString idOf(Verdict::State state)
{
    static const QStringList ids{u"unverifiable"_s, u"unanchored"_s, u"contradicted"_s, u"drifted"_s, u"current"_s};
    return ids.at(int(state));
}

QString nameOf(Verdict::State state)
{
    const QStringList names{Tr::tr("Unverifiable"), Tr::tr("Unanchored"), Tr::tr("Contradicted"), Tr::tr("Drifted"),
                            Tr::tr("Current")};
    return names.at(int(state));
}

} // namespace capsule
