#include "model/git/renames.h"

#include "model/git/repository.h"
#include "model/storage/files.h"

#include <QFileInfo>
#include <QMap>

#include <algorithm>

namespace capsule::git {
namespace {

/// Enough of a folder's files to tell where it went.
constexpr int maxFolderSamples = 50;

/// The folder that most of the files went to, keeping their paths within it.
std::optional<QByteArray> newFolderName(git_repository *repository, const QByteArray &folder, const Files &removed,
                                        const Files &added)
{
    QMap<QByteArray, int> votes;
    int samples = 0;
    for (const FileAtPath &file : removed) {
        if (!file.path.startsWith(folder + '/'))
            continue;
        const QByteArray tail = file.path.sliced(folder.size());
        Files namesakes;
        std::ranges::copy_if(added, std::back_inserter(namesakes),
                             [&](const FileAtPath &candidate) { return candidate.path.endsWith(tail); });
        if (const auto moved = sameFileAmong(repository, file, namesakes))
            ++votes[moved->path.chopped(tail.size())];
        if (++samples == maxFolderSamples)
            break;
    }
    const auto winner = std::ranges::max_element(votes);
    if (winner == votes.end() || *winner * 2 < samples)
        return std::nullopt;
    return winner.key();
}

Files addedFiles(const Differences &differences)
{
    Files files;
    for (const Difference &difference : differences) {
        if (difference.after.isFile() && !difference.before.exists())
            files.push_back({difference.path, difference.after.id});
    }
    return files;
}

bool isSparseCheckout(git_repository *repository)
{
    const auto config = acquire(git_repository_config_snapshot, repository);
    int isSparse = 0;
    return config && git_config_get_bool(&isSparse, config.get(), "core.sparseCheckout") == 0 && isSparse;
}

} // namespace

Files removedFiles(const Differences &differences)
{
    Files files;
    for (const Difference &difference : differences) {
        if (difference.before.isFile() && !difference.after.exists())
            files.push_back({difference.path, difference.before.id});
    }
    return files;
}

std::optional<QByteArray> nameBeforeUncommittedMove(git_repository *repository, const ObjectId &headTree,
                                                    const QByteArray &path, const Cancelled &cancelled)
{
    const auto onDisk = [&](const QByteArray &name) {
        return QFileInfo(QString::fromUtf8(git_repository_workdir(repository) + name));
    };
    const QFileInfo info = onDisk(path);
    QFile file(info.filePath());
    if (!info.isFile() || info.size() > maxFileSize || !file.open(QIODevice::ReadOnly))
        return std::nullopt;

    // Asking the disk only about files of the same type keeps this cheap in a large project.
    const QByteArray suffix = info.suffix().toUtf8();
    const bool isSparse = isSparseCheckout(repository);
    Files gone = addedFiles(TreeReader(repository).differences({}, headTree).value_or(Differences()));
    std::erase_if(gone, [&](const FileAtPath &committed) {
        if (!committed.path.endsWith(suffix))
            return true;
        const QFileInfo other = onDisk(committed.path);
        const bool isNotCheckedOut = isSparse && !QFileInfo::exists(other.path());
        return other.exists() || isNotCheckedOut;
    });
    const auto moved = mostSimilarTo(repository, path, file.readAll(), gone, cancelled);
    return moved ? std::optional(moved->path) : std::nullopt;
}

QHash<QString, QString> Repository::renamesSince(const QString &commit, const QStringList &paths) const
{
    git_repository *repository = m_handle.get();
    const Result<ObjectId> oldTree = rootTreeOf(repository, ObjectId::parse(commit).value_or(ObjectId()));
    const Result<ObjectId> newTree = rootTreeOf(repository, headId(repository).value_or(ObjectId()));
    if (paths.isEmpty() || !oldTree || !newTree)
        return {};
    TreeReader trees(repository);
    const Differences differences = trees.differences(*oldTree, *newTree).value_or(Differences());
    const Files removed = removedFiles(differences);
    const Files added = addedFiles(differences);

    QHash<QString, QString> renames;
    for (const QString &path : paths) {
        const bool hasSlash = path.endsWith(u'/');
        const QByteArray name = path.chopped(hasSlash ? 1 : 0).toUtf8();
        if (trees.entryAt(*newTree, name).value_or(TreeEntry()).exists())
            continue;
        const TreeEntry old = trees.entryAt(*oldTree, name).value_or(TreeEntry());
        if (old.isFile()) {
            if (const auto file = sameFileAmong(repository, {name, old.id}, added))
                renames.insert(path, QString::fromUtf8(file->path));
        } else if (const auto folder = newFolderName(repository, name, removed, added)) {
            renames.insert(path, QString::fromUtf8(hasSlash ? *folder + '/' : *folder));
        }
    }
    return renames;
}

} // namespace capsule::git
