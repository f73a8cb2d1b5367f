#include "model/base/tr.h"
#include "model/lint/rulecontext.h"
#include "model/verdict/branches.h"
#include "model/verdict/verdict.h"

#include <algorithm>

// Where the file and the repository disagree.

namespace capsule {
namespace {

void checkAnchor(RuleContext &context)
{
    const bool hasHead = context.surroundings && !context.surroundings->repo.head.id.isEmpty();
    const QList<Fix> reanchor =
        hasHead ? QList<Fix>{{Tr::tr("Anchor to HEAD"), Fix::Action::AnchorToHead}} : QList<Fix>();
    if (!context.anchor) {
        const std::optional<Range> date = findDateAnchor(context.outline);
        context.report({Rule::AnchorMissing, date.value_or(context.top()),
                        date ? Tr::tr("A date is not an anchor") : Tr::tr("No anchor"),
                        Tr::tr("Name the commit that this was written against: “Current as of commit …”."), reanchor});
        return;
    }
    const RepoFacts *facts = context.factsForAnchor();
    const Verdict verdict = facts ? verdictOf(*facts) : Verdict();
    if (verdict.state == Verdict::State::Contradicted) {
        context.report({Rule::AnchorContradicted, context.anchor->range, Tr::tr("Anchor is contradicted"),
                        verdict.summary + u' ' + Tr::tr("Check each item, then anchor it again."), reanchor});
    } else if (verdict.commitsBehind > 0) {
        context.report({Rule::AnchorStale, context.anchor->range,
                        Tr::tr("Anchor is %n commit(s) behind", nullptr, *verdict.commitsBehind),
                        Tr::tr("The anchor is %n commit(s) behind. Bring the file up to date, then anchor it again.",
                               nullptr, *verdict.commitsBehind),
                        QList<Fix>{{Tr::tr("Catch up"), Fix::Action::CatchUp}} + reanchor});
    }
}

void checkBranches(RuleContext &context, const RepoFacts &facts)
{
    const std::optional<Mention> header = findHeaderBranch(context.outline);
    const QString &current = facts.head.branch;
    const auto useCurrent = [&](const Mention &branch) {
        const bool applies = header && header->range == branch.range && !current.isEmpty();
        return applies ? QList<Fix>{replacementFix(Tr::tr("Write “%1”").arg(current), {branch.range, current})}
                       : QList<Fix>();
    };
    for (const Mention &branch :
         facts.missingBranches.isEmpty() ? QList<Mention>() : presumedBranches(context.outline)) {
        if (std::ranges::binary_search(facts.missingBranches, branch.name)) {
            context.report(
                {Rule::BranchMissing, branch.range, Tr::tr("Branch is gone"),
                 Tr::tr("There is no branch %1, here or on a remote. Say where that work is now.").arg(branch.name),
                 useCurrent(branch)});
        }
    }
    const bool isKnown =
        header && facts.query.branches.contains(header->name) && !facts.missingBranches.contains(header->name);
    if (isKnown && !current.isEmpty() && header->name != current && !header->name.endsWith(u'/' + current)) {
        context.report({Rule::BranchMismatch, header->range, Tr::tr("Another branch is checked out"),
                        Tr::tr("The file is about %1, but %2 is checked out. Switch, or update the file.")
                            .arg(header->name, current),
                        useCurrent(*header)});
    }
}

} // namespace

void checkRepository(RuleContext &context)
{
    checkAnchor(context);
    if (!context.surroundings)
        return;
    if (const QStringList &others = context.surroundings->otherCapsules; !others.isEmpty()) {
        context.report({.rule = Rule::SeveralCapsules,
                        .range = context.top(),
                        .title = Tr::tr("More than one capsule"),
                        .message = Tr::tr("The project also has %1. Keep one, or agents may read the other.")
                                       .arg(context.project.relativePath(others.first())),
                        .fixes = {{Tr::tr("Open it"), Fix::Action::OpenFile}},
                        .otherFile = others.first()});
    }
    const RepoFacts &facts = context.surroundings->repo;
    if (!facts.problem.isEmpty())
        return;
    checkBranches(context, facts);
    if (facts.fileState == git::FileState::Untracked) {
        context.report({Rule::Uncommitted, context.top(), Tr::tr("Not in git"),
                        Tr::tr("Commit this file, or other machines and agents will not have it.")});
    } else if (facts.fileState == git::FileState::Ignored) {
        context.report({Rule::Uncommitted, context.top(), Tr::tr("Ignored by git"),
                        Tr::tr("Take this file out of .gitignore and commit it, or it has no history.")});
    } else if (facts.fileState == git::FileState::Modified && context.isOn(Rule::Uncommitted)) {
        context.report({Rule::Uncommitted, context.top(), Tr::tr("Changes are not committed"),
                        Tr::tr("Commit this file, or other machines and agents will read the older text.")});
        // Every file is in this state between a save and a commit.
        context.findings.last().severity = Severity::Hint;
    }
}

} // namespace capsule
