#include "model/lint/rulecontext.h"

#include "model/base/tr.h"
#include "model/claims/statementedits.h"
#include "model/verify/review.h"

namespace capsule {
namespace {

Rule ruleFor(Doubt::Kind kind)
{
    using enum Rule;
    constexpr std::array rules{ProbablyDone, PathMissing,  NameGone,    CommandMissing,
                               LineMoved,    VersionStale, StatusStale, PathUnknown};
    return rules.at(size_t(kind));
}

QList<Fix> fixesFor(const Outline &outline, const Statement &statement, const Doubt &doubt, const KnownSecrets &secrets)
{
    QList<Fix> fixes;
    if (!doubt.replacement.isEmpty()) {
        fixes += replacementFix(Tr::tr("Write “%1”").arg(*secrets.mask(doubt.replacement)),
                                {doubt.rangeIn(statement), doubt.replacement});
    }
    if (doubt.kind() == Doubt::Kind::ProbablyDone && canTickOff(outline, statement)) {
        fixes.append({.label = Tr::tr("Tick off"),
                      .edits = [statement](const Outline &now) { return tickedOff(now, statement); }});
    }
    return fixes << Fix{Tr::tr("Show the evidence"), Fix::Action::CatchUp}
                 << Fix{Tr::tr("Still true"), Fix::Action::StillTrue};
}

} // namespace

void checkStatements(RuleContext &context)
{
    if (!context.surroundings)
        return;
    std::optional<KnownSecrets> secrets;
    for (const Statement &statement : statementsOf(context.outline)) {
        const Judgement *judgement = context.surroundings->repo.statements.find(statement);
        if (!judgement || judgement->doubts.isEmpty())
            continue;
        if (!secrets)
            secrets.emplace(context.project.settings.dismissed, QStringList{context.outline.text});
        for (const Doubt &doubt : judgement->doubts) {
            const bool isWeak = doubt.isHint && doubt.kind() != Doubt::Kind::PathUnknown;
            context.report({.rule = ruleFor(doubt.kind()),
                            .range = doubt.rangeIn(statement),
                            .title = doubt.title(),
                            .message = secrets->mask(doubt.message()),
                            .fixes = fixesFor(context.outline, statement, doubt, *secrets),
                            .evidence = maskedEvidence(doubt.evidence, *secrets)},
                           isWeak ? Severity::Hint : Severity::Error);
        }
    }
}

} // namespace capsule
