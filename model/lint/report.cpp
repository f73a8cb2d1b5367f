#include "model/lint/report.h"

#include "model/history/survey.h"
#include "model/project/discovery.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Only the secrets in this many characters are looked for in the history. The rules find them all.
constexpr qsizetype longestTraced = 1'000'000;

} // namespace

Surroundings gatherSurroundings(const Project &project, const Outline &outline, int depth,
                                const git::Cancelled &cancelled, const Verification &previous)
{
    const QString &path = outline.reading.path;
    Surroundings surroundings{.repo = gatherFacts(project, outline, depth, cancelled, previous),
                              .canon = loadCanon(project, path)};

    surroundings.canonRules = CanonRules(surroundings.canon.inForce());

    // Other capsules are reported only if this file is one of the folder's capsules itself.
    QStringList capsules = capsulesIn(surroundings.canon.folder);
    if (capsules.removeIf([&](const QString &other) { return resolvedPath(other) == resolvedPath(path); }) > 0)
        surroundings.otherCapsules = capsules;

    if (!surroundings.repo.lineage.entries().isEmpty()) {
        QHash<QString, QString> values;
        for (const Secret &secret : findSecrets(outline.text.left(longestTraced), project.settings.dismissed)
                                        .value_or(QList<Secret>())
                                        .mid(0, 100))
            values.insert(secret.fingerprint, outline.textOf(secret.range).toString());
        if (!values.isEmpty())
            surroundings.leaks = commitsHolding(VersionStore(project, path), values, cancelled);
    }
    return surroundings;
}

Report reportOn(const OpenedCapsule &capsule)
{
    const Surroundings surroundings = gatherSurroundings(capsule.project, capsule.outline, versionsForRules);
    return {shownVerdict(surroundings.repo, capsule.project), lint(capsule.outline, capsule.project, &surroundings)};
}

Report reportOnCanonFile(const OpenedCapsule &file, Canon canon)
{
    Surroundings surroundings = gatherSurroundings(file.project, file.outline, versionsForRules);
    canon.capsule = resolvedPath(file.disk.path);
    surroundings.canon = canon;
    surroundings.canonRules = CanonRules(canon.inForce());
    surroundings.isImportedCanon = true;
    return {shownVerdict(surroundings.repo, file.project), lint(file.outline, file.project, &surroundings)};
}

QStringList reportLines(const QString &name, const Outline &outline, const Report &report)
{
    QStringList lines{u"%1: %2: %3"_s.arg(name, idOf(report.verdict.state), fullSummaryOf(report.verdict))};
    for (const Finding &finding : report.findings) {
        lines += u"%1:%2:%3: %4: %5 [%6]"_s.arg(name, QString::number(outline.lines.numberAt(finding.range.start)),
                                                QString::number(outline.lines.columnAt(finding.range.start)),
                                                idOf(finding.severity), finding.message, idOf(finding.rule));
    }
    return lines;
}

} // namespace capsule
