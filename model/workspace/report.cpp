#include "model/workspace/report.h"

#include "model/history/survey.h"
#include "model/secrets/redaction.h"
#include "model/text/tr.h"
#include "model/workspace/discovery.h"

#include <QFileInfo>

#include <algorithm>

namespace capsule {
namespace {

/// Only the secrets in this many characters are looked for in the history. The rules find them all.
constexpr qsizetype longestTraced = 1'000'000;

OpenedCapsule outlined(const Snapshot &content, const Format *format)
{
    const Project project = projectOf(content.path);
    Reading reading = project.readingOf(content.path);
    if (format || isCanonPath(content.path))
        reading.pinned = format ? format : &freeform();
    return {project, content, parseOutline(content.file.text(), reading)};
}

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

Result<OpenedCapsule> openCapsule(const QString &path, const Format *format)
{
    return readExisting(path).transform([&](const Snapshot &disk) { return outlined(disk, format); });
}

Result<std::optional<OpenedCapsule>> openStaged(const QString &path, const Format *format)
{
    const VersionStore store(projectOf(path), path);
    const Result<QString> blob = store.repository().and_then(
        [&](const git::Repository &repository) { return repository.stagedBlob(store.relativePath()); });
    if (blob && blob->isEmpty() && QFileInfo::exists(path))
        return std::nullopt;
    if (blob && blob->isEmpty())
        return failure(Tr::tr("There is no such file as %1, on disk or in the index.").arg(path));
    return blob.and_then([&](const QString &id) { return store.textOf({.blob = id}); })
        .transform([&](const QString &text) {
            return std::optional(outlined({.path = path, .file = FileText(text)}, format));
        });
}

std::optional<ItemRef> nextActionOf(const Outline &outline)
{
    for (const ItemRef ref : outline.entries(Concept::Next)) {
        const Item &item = outline.item(ref);
        const QString words = outline.contentOf(ref).toString().remove(u'*').trimmed();
        const bool leadsIn = !item.isListItem() && (words.endsWith(u':') || words.endsWith(u'：'));
        if (item.isChecked != true && !leadsIn)
            return ref;
    }
    return std::nullopt;
}

Report reportOn(const OpenedCapsule &capsule)
{
    const Surroundings surroundings = gatherSurroundings(capsule.project, capsule.outline, versionsForRules);
    // The summary quotes names from the file.
    Verdict verdict = verdictOf(surroundings.repo);
    verdict.summary = masked(verdict.summary, capsule.project.settings.dismissed);
    return {verdict, lint(capsule.outline, capsule.project, &surroundings)};
}

} // namespace capsule
