#include "model/commit/commitplan.h"

#include "model/base/tr.h"
#include "model/commit/commit.h"
#include "model/formats/formats.h"
#include "model/history/comparison.h"
#include "model/outline/nextaction.h"
#include "model/project/filerole.h"
#include "model/text/words.h"
#include "model/verdict/gitfill.h"

#include <algorithm>

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

CommitFile fileToCommit(const Project &project, const git::Repository &repository, const QString &path,
                        const QString &text)
{
    CommitFile file{.path = resolvedPath(path), .name = project.relativePath(resolvedPath(path)), .text = text};
    const std::optional<QString> blob = repository.entryAt(repository.head().id, file.name);
    file.isNew = !blob;
    if (blob)
        file.committed = repository.text(*blob).value_or(QString());
    return file;
}

QList<CommitFile> changedCanon(const CommitPlan &plan, const git::Repository &repository, const QStringList &migratedTo)
{
    const Project &project = plan.project;
    const Canon canon = loadCanon(project, plan.reading.path);
    // A migration made by the command, or before a restart, shows as a delta that left and is now in the canon.
    const QStringList landed =
        compareItems(plan.capsule.committed, plan.capsule.text, plan.reading, project.settings.dismissed, canon)
            .landed.values();
    QStringList paths = migratedTo;
    QStringList receivers;
    for (const QString &path : migratedTo)
        receivers += resolvedPath(path);
    for (const CanonFile &file : canon.files) {
        paths += file.path;
        if (landed.contains(canon.nameOf(file.path)))
            receivers += resolvedPath(file.path);
    }

    QList<CommitFile> files;
    for (const QString &path : std::as_const(paths)) {
        const Result<DiskFile> disk = readExisting(path);
        if (!disk || git::workTreeOf(resolvedPath(path)) != project.root)
            continue;
        CommitFile file = fileToCommit(project, repository, path, disk->file.text());
        const bool isListed = file.path == plan.capsule.path
            || std::ranges::any_of(files, [&](const CommitFile &other) { return other.path == file.path; });
        if (isListed || file.text == file.committed || repository.stateOf(file.name) == git::FileState::Ignored)
            continue;
        file.isMigratedTo = receivers.contains(file.path);
        if (const Result<> clean = checkClean(file.name, file.text, project.settings.dismissed); !clean)
            file.obstacle = clean.error().message;
        files += file;
    }
    return files;
}

QList<CommitFile> changedMarks(const Project &project, const git::Repository &repository)
{
    CommitFile file = fileToCommit(project, repository, project.settingsPath(), textIfReadable(project.settingsPath()));
    const auto marksIn = [](const QString &text) {
        return QJsonDocument::fromJson(text.toUtf8()).object().value("stillTrue"_L1);
    };
    file.holdsNewMarks = !file.text.isEmpty() && marksIn(file.text) != marksIn(file.committed)
        && repository.stateOf(file.name) != git::FileState::Ignored;
    return file.holdsNewMarks ? QList{file} : QList<CommitFile>();
}

QStringList changeLines(const Outline &before, const Outline &after)
{
    QMap<QString, std::array<int, 4>> counts;
    for (const ItemChange &change : diffItems(before, after)) {
        const QString section =
            change.after ? after.nameOf(change.after->section) : before.nameOf(change.before->section);
        ++counts[excerpt(section, 50)].at(size_t(change.kind));
    }
    QStringList lines;
    for (const auto &[section, count] : counts.asKeyValueRange()) {
        const auto of = [&](ItemChange::Kind kind) { return count.at(size_t(kind)); };
        QStringList parts;
        if (const int added = of(ItemChange::Kind::Added))
            parts += Tr::tr("%n added", nullptr, added);
        if (const int changed = of(ItemChange::Kind::Edited) + of(ItemChange::Kind::Moved))
            parts += Tr::tr("%n changed", nullptr, changed);
        if (const int removed = of(ItemChange::Kind::Removed))
            parts += Tr::tr("%n removed", nullptr, removed);
        lines += u"- %1: %2"_s.arg(section, parts.join(", "_L1));
    }
    return lines;
}

} // namespace

Result<CommitPlan> planCommit(const Project &project, const Outline &outline, const QStringList &migratedTo)
{
    const Result<git::Repository> repository = git::Repository::open(project.root);
    if (const Result<> ready = repository.and_then(checkReadyToCommit); !ready)
        return std::unexpected(ready.error());
    const QString &path = outline.reading.path;
    if (!isInside(path, project.root))
        return failure(Tr::tr("The file is a link that leads out of the repository."));

    const RepoFacts facts = gatherFacts(project, outline, versionsForRules);
    CommitPlan plan{.project = project,
                    .head = facts.head,
                    .verdict = shownVerdict(facts, project),
                    .reading = outline.reading,
                    .capsule = fileToCommit(project, *repository, path, outline.text)};
    if (repository->stateOf(plan.capsule.name) == git::FileState::Ignored)
        return failure(Tr::tr("Git is told to ignore %1.").arg(plan.capsule.name));
    if (!isCheckedAsCapsule(path))
        return plan;

    plan.canon = changedCanon(plan, *repository, migratedTo) + changedMarks(project, *repository);
    const bool changes = plan.capsule.text != plan.capsule.committed;
    // A current file that is committed as it is gains nothing from a newer anchor.
    if (changes || plan.verdict.commitsBehind != 0 || plan.verdict.state == Verdict::State::Unanchored
        || !facts.rewrittenAs.isEmpty()) {
        plan.anchorsByDefault = !mayHaveUnreviewedWork(facts);
        const QString anchored = applied(outline.text, anchorToHead(outline, facts));
        plan.anchored = anchored == outline.text ? std::nullopt : std::optional(anchored);
    }
    return plan;
}

QString suggestedMessage(const CommitPlan &plan, const QList<CommitFile> &files)
{
    const auto capsule = std::ranges::find(files, plan.capsule.path, &CommitFile::path);
    QStringList names;
    QStringList receivers;
    for (const CommitFile &file : files) {
        names += file.name;
        if (file.isMigratedTo)
            receivers += file.name;
    }
    if (capsule == files.end())
        return names.isEmpty() ? QString() : Tr::tr("Update %1").arg(names.join(", "_L1));
    if (capsule->isNew)
        return Tr::tr("Add %1").arg(capsule->name);

    const KnownSecrets secrets(plan.project.settings.dismissed, {capsule->committed, plan.capsule.text});
    const Outline before = maskedOutline(parseOutline(capsule->committed, plan.reading), secrets);
    // Without the new anchor, which is no change of content.
    const Outline after = maskedOutline(parseOutline(plan.capsule.text, plan.reading), secrets);
    QString subject = Tr::tr("Update %1").arg(names.join(", "_L1));
    if (!receivers.isEmpty())
        subject = Tr::tr("Move rules from %1 to %2").arg(capsule->name, receivers.join(", "_L1));
    else if (files.size() == 1 && plan.capsule.text == plan.capsule.committed)
        return Tr::tr("Anchor %1 to %2").arg(capsule->name, git::shortId(plan.head.id));

    QStringList paragraphs{subject, changeLines(before, after).join(u'\n')};
    if (const QList<NextAction> actions = nextActions(after); !actions.isEmpty() && !actions.first().isOpenLoop)
        paragraphs += Tr::tr("Next: %1").arg(excerpt(after.textOf(actions.first().words), 200));
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n"_L1);
}

} // namespace capsule
