#include "model/verify/verdict.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "model/verify/mentions.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString describeDrift(const RepoFacts &facts, const QString &anchor)
{
    QStringList sentences;
    if (!facts.commitsBehind->isEmpty())
        sentences += Tr::tr("%n commit(s) since %1.", nullptr, facts.commitsBehind->size()).arg(anchor);
    if (!facts.missingBranches.isEmpty())
        sentences += Tr::tr("Branch %1 is gone.").arg(facts.missingBranches.first());
    if (facts.gonePaths.size() > 1)
        sentences += Tr::tr("%n named file(s) moved or went.", nullptr, facts.gonePaths.size());
    else if (!facts.gonePaths.isEmpty())
        sentences += (facts.gonePaths.first().isEmpty() ? Tr::tr("%1 is gone.") : Tr::tr("%1 has moved."))
                         .arg(facts.gonePaths.firstKey());
    return sentences.join(u' ');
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
    return {drift.isEmpty() ? Verdict::State::Current : Verdict::State::Drifted, facts.commitsBehind->size(),
            sentences.join(u' ')};
}

} // namespace

Verdict verdictOf(const RepoFacts &facts)
{
    using enum Verdict::State;
    if (!facts.problem.isEmpty())
        return {Unverifiable, {}, facts.problem};

    const QString anchor =
        facts.query.anchorKind == Anchor::Kind::Commit ? git::shortId(facts.query.anchor) : facts.query.anchor;
    const std::optional<qsizetype> behind =
        facts.commitsBehind.transform([](const auto &commits) { return commits.size(); });
    switch (facts.anchorState) {
    case RepoFacts::AnchorState::BeyondShallowClone:
        return {Unverifiable, {}, Tr::tr("The anchor %1 is beyond the history of this shallow clone.").arg(anchor)};
    case RepoFacts::AnchorState::NoSuchTag:
        return {Unverifiable, {}, Tr::tr("The milestone %1 is not a tag in this repository.").arg(anchor)};
    case RepoFacts::AnchorState::None:
        return {Unanchored, behind,
                behind > 0 ? Tr::tr("It names no commit. %n commit(s) since it last changed.", nullptr, *behind)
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

bool mayHaveUnreviewedWork(const RepoFacts &facts)
{
    const Verdict verdict = verdictOf(facts);
    if (verdict.commitsBehind != 0 || !facts.gonePaths.isEmpty() || !facts.missingBranches.isEmpty())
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

QList<ItemRef> itemsTouchedBy(const Outline &outline, const QList<git::Change> &changes)
{
    // An item may name a file by its end ("retry.ts") or by a folder above it.
    QSet<QString> names;
    for (const git::Change &change : changes) {
        for (const QString &path : change.paths) {
            names += path;
            for (qsizetype slash = path.indexOf(u'/'); slash >= 0; slash = path.indexOf(u'/', slash + 1))
                names << path.sliced(slash + 1) << path.first(slash);
        }
    }
    QList<ItemRef> refs;
    for (const Mention &mention : mentionedPaths(outline)) {
        const QString name = mention.name.sliced(mention.name.startsWith("./"_L1) ? 2 : 0);
        const ItemRef ref = outline.itemAt(mention.range.start).value();
        if (names.contains(name.endsWith(u'/') ? name.chopped(1) : name) && !refs.endsWith(ref))
            refs += ref;
    }
    return refs;
}

} // namespace capsule
