#include "model/project/recency.h"

#include "model/git/repository.h"
#include "model/project/filerole.h"
#include "model/project/project.h"

#include <QDir>

#include <algorithm>
#include <ranges>

namespace capsule {
namespace {

constexpr int mostCommitsForRecency = 2000;

using CommitVisitor = std::function<bool(const git::Commit &, const QList<git::FileChange> &)>;

/// HEAD and its first parents, until `visit` returns false.
void walkMainLine(const git::Repository &repository, int mostCommits, const CommitVisitor &visit)
{
    for (QString id = repository.head().id; !id.isEmpty() && mostCommits > 0; --mostCommits) {
        const git::Commit commit = repository.commitByRevision(id).value_or(git::Commit());
        const Result<QList<git::FileChange>> files = repository.filesChanged(commit.parents.value(0), id);
        if (!files || !visit(commit, *files))
            return;
        id = commit.parents.value(0);
    }
}

} // namespace

QString lastWrittenOf(const QStringList &paths)
{
    if (paths.size() < 2)
        return paths.value(0);
    const QDir root(git::workTreeOf(paths.first()));
    const Result<git::Repository> repository =
        git::workTreeOf(paths.first()).isEmpty() ? failure({}) : git::Repository::open(root.path());
    QString newest = paths.first();
    QDateTime newestTime;
    const auto consider = [&](const QString &path, const QDateTime &time) {
        if (!newestTime.isValid() || time > newestTime)
            std::tie(newest, newestTime) = std::pair(path, time);
    };
    QStringList committed;
    for (const QString &path : paths) {
        if (repository && repository->stateOf(root.relativeFilePath(path)) == git::FileState::Clean)
            committed += root.relativeFilePath(path);
        else
            consider(path, QFileInfo(path).lastModified());
    }
    if (committed.isEmpty())
        return newest;
    walkMainLine(*repository, mostCommitsForRecency, [&](const git::Commit &commit, const auto &files) {
        const auto written = std::ranges::find_if(std::as_const(committed), [&](const QString &name) {
            return std::ranges::contains(files, name, &git::FileChange::path);
        });
        if (written != committed.cend())
            consider(root.filePath(*written), commit.date);
        return written == committed.cend();
    });
    return newest;
}

std::optional<DeletedCapsule> deletedCapsuleOf(const QString &folder, int mostCommits, const git::Cancelled &cancelled)
{
    const QString workTree = git::workTreeOf(resolvedPath(folder));
    const Result<git::Repository> repository = workTree.isEmpty() ? failure({}) : git::Repository::open(workTree);
    if (!repository)
        return std::nullopt;
    std::optional<DeletedCapsule> deleted;
    const auto take = [&](const QString &name, const QString &blob, const QDateTime &time) {
        const QString path = QDir(workTree).filePath(name);
        if (deleted || roleOf(name) != FileRole::Capsule || QFileInfo::exists(path)
            || !isInside(folder, workingFolderOf(path)))
            return;
        if (const Result<QString> text = repository->text(blob))
            deleted = {path, *text, time};
    };
    for (const QString &name : repository->changedPaths().value_or(QStringList())) {
        if (roleOf(name) == FileRole::Capsule)
            take(name, repository->entryAt(repository->head().id, name).value_or(QString()), {});
    }
    walkMainLine(*repository, deleted ? 0 : mostCommits, [&](const git::Commit &commit, const auto &files) {
        for (const git::FileChange &file : files | std::views::reverse) {
            if (file.after.isEmpty())
                take(file.path, file.before, commit.date);
        }
        return !deleted && !git::isCancelled(cancelled);
    });
    return deleted;
}

} // namespace capsule
