#include "model/lint/report.h"

#include "model/history/survey.h"
#include "model/project/discovery.h"

namespace capsule {
namespace {

/// Only the secrets in this many characters are looked for in the history. The rules find them all.
constexpr qsizetype longestTraced = 1'000'000;

} // namespace

Surroundings gatherSurroundings(const Project &project, const Outline &outline, int depth,
                                const git::Cancelled &cancelled)
{
    const QString &path = outline.reading.path;
    Surroundings surroundings{.repo = gatherFacts(project, outline, depth, cancelled),
                              .canon = loadCanon(project, path)};

    QList<CanonFile> loaded = surroundings.canon.files;
    loaded.removeIf([&](const CanonFile &file) {
        return (!file.isLoaded && file.path != surroundings.canon.defaultTarget)
            || resolvedPath(file.path) == resolvedPath(path);
    });
    surroundings.canonRules = CanonRules(loaded);

    // A copy under some other name is not a rival of the project's capsule.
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

} // namespace capsule
