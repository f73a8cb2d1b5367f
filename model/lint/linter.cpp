#include "model/lint/linter.h"

#include "model/base/tr.h"
#include "model/lint/rulecontext.h"
#include "model/project/filerole.h"
#include "model/secrets/redaction.h"

#include <algorithm>

namespace capsule {
namespace {

constexpr qsizetype mostUnfolded = 5;

/// A file in no format did not ask for these rules, so one finding speaks for many of a kind.
void foldRepeats(QList<Finding> &findings)
{
    QMap<Rule, qsizetype> counts;
    for (const Finding &finding : std::as_const(findings))
        ++counts[finding.rule];
    QList<Finding> kept;
    for (Finding &finding : findings) {
        qsizetype &count = counts[finding.rule];
        if (finding.rule != Rule::Secret && !finding.evidence && count > mostUnfolded) {
            finding.message += u' ' + Tr::tr("The same goes for %n more place(s).", nullptr, count - 1);
            count = 0;
        } else if (count == 0) {
            continue;
        }
        kept += finding;
    }
    findings = kept;
}

/// Messages quote names from the file, and a name can be a secret's value.
void maskQuotedSecrets(QList<Finding> &findings, const KnownSecrets &secrets)
{
    for (Finding &finding : findings) {
        if (!finding.secret) {
            finding.title = secrets.mask(finding.title);
            finding.message = secrets.mask(finding.message);
        }
    }
}

} // namespace

QList<Finding> lint(const Outline &outline, const Project &project, const Surroundings *surroundings,
                    const std::optional<Ages> &ages)
{
    RuleContext context(outline, project, surroundings, ages);
    checkSafety(context);
    checkStatements(context);
    if (!isCheckedAsCapsule(outline.reading.path) || (surroundings && surroundings->isImportedCanon)) {
        checkCanon(context);
    } else {
        for (const auto check :
             {checkStructure, checkRepository, checkItems, checkDeltas, checkWording, checkProtocol, checkMemory})
            check(context);
    }
    QList<Finding> findings = lintSecrets(outline.text, project, surroundings) + context.findings;
    std::ranges::stable_sort(findings, {}, [](const Finding &finding) { return finding.range.start; });
    if (outline.format->isFreeform())
        foldRepeats(findings);
    if (std::ranges::contains(findings, Rule::Secret, &Finding::rule))
        maskQuotedSecrets(findings, KnownSecrets(project.settings.dismissed, {outline.text}));
    return findings;
}

QList<Finding> lintSecrets(const QString &text, const Project &project, const Surroundings *surroundings)
{
    const Result<QList<Secret>> secrets = findSecrets(text, project.settings.dismissed);
    if (!secrets)
        return {{.rule = Rule::Secret,
                 .title = Tr::tr("Not scanned for secrets"),
                 .message = secrets.error().message,
                 .severity = Severity::Error}};

    QList<Finding> findings;
    for (const Secret &secret : *secrets) {
        const bool isLikely = secret.certainty == Secret::Certainty::Likely;
        Finding finding{.rule = Rule::Secret,
                        .range = secret.range,
                        .title = Tr::tr("Secret: %1").arg(secret.kind),
                        .message =
                            (isLikely ? Tr::tr("This looks like a secret (%1). Say who holds it, never what it is.")
                                      : Tr::tr("This is a secret (%1). Say who holds it, never what it is."))
                                .arg(secret.kind),
                        .fixes = {{.label = Tr::tr("Redact"),
                                   .edits = [secret, text](const Outline &) { return redactionsOf(secret, text); }},
                                  {Tr::tr("Redact and name the holder…"), Fix::Action::Redact}},
                        .secret = secret,
                        .severity = Severity::Error};
        if (isLikely)
            finding.fixes.append({Tr::tr("Not a secret"), Fix::Action::DismissSecret});
        if (const QString commit = surroundings ? surroundings->leaks.value(secret.fingerprint) : QString();
            !commit.isEmpty())
            finding.message +=
                u' ' + Tr::tr("It is already in commit %1, so it must be rotated.").arg(git::shortId(commit));
        findings += finding;
    }
    return findings;
}

} // namespace capsule
