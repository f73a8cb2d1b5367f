#include "model/git/renames.h"

#include "model/git/repository.h"

#include <QFileInfo>
#include <QMap>

#include <algorithm>

namespace capsule::git {
namespace {

/// New names by old ones.
using Renames = QMap<QByteArray, QByteArray>;

/// Enough of a folder's files to tell where it went.
constexpr int maxFolderSamples = 50;

/// The files that only one side has.
QByteArrayList filesOnlyIn(const Differences &differences, TreeEntry Difference::*side)
{
    QByteArrayList paths;
    for (const Difference &difference : differences) {
        if ((difference.*side).isFile() && difference.before.exists() != difference.after.exists())
            paths += difference.path;
    }
    return paths;
}

/// Asks libgit2, about these paths alone: it compares each file that went with each that came.
/// A null `newer` stands for the work tree.
Renames renamesAmong(git_repository *repository, const ObjectId &older, const ObjectId &newer, QByteArrayList paths)
{
    std::vector<char *> names;
    for (QByteArray &path : paths)
        names.push_back(path.data());
    git_diff_options options{};
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_DISABLE_PATHSPEC_MATCH | GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS;
    options.pathspec = {names.data(), names.size()};
    const auto oldTree = acquire(git_tree_lookup, repository, &older.raw);
    const auto newTree = acquire(git_tree_lookup, repository, &newer.raw);
    const auto diff = newTree ? acquire(git_diff_tree_to_tree, repository, oldTree.get(), newTree.get(), &options)
                              : acquire(git_diff_tree_to_workdir, repository, oldTree.get(), &options);
    git_diff_find_options finding{};
    git_diff_find_options_init(&finding, GIT_DIFF_FIND_OPTIONS_VERSION);
    finding.flags = GIT_DIFF_FIND_RENAMES | GIT_DIFF_FIND_FOR_UNTRACKED;
    finding.rename_limit = names.size();
    if (!diff || git_diff_find_similar(diff.get(), &finding) != 0)
        return {};
    Renames renames;
    for (size_t i = 0; i < git_diff_num_deltas(diff.get()); ++i) {
        if (const git_diff_delta *delta = git_diff_get_delta(diff.get(), i); delta->status == GIT_DELTA_RENAMED)
            renames.insert(delta->old_file.path, delta->new_file.path);
    }
    return renames;
}

std::optional<QByteArray> sourceOf(git_repository *repository, const ObjectId &older, const ObjectId &newer,
                                   const QByteArrayList &gone, const QByteArray &path)
{
    if (gone.isEmpty())
        return std::nullopt;
    const QByteArray source = renamesAmong(repository, older, newer, gone + QByteArrayList{path}).key(path);
    return source.isEmpty() ? std::nullopt : std::optional(source);
}

/// Where most of `files` went, each keeping its path within `name`. That is their folder, or the one file itself.
std::optional<QByteArray> newNameOf(const QByteArray &name, const QByteArrayList &files, const Renames &renames)
{
    QMap<QByteArray, int> votes;
    for (const QByteArray &file : files) {
        if (const QByteArray tail = file.sliced(name.size()); renames.contains(file) && renames[file].endsWith(tail))
            ++votes[renames[file].chopped(tail.size())];
    }
    const auto winner = std::ranges::max_element(votes);
    if (winner == votes.end() || *winner * 2 < files.size())
        return std::nullopt;
    return winner.key();
}

bool isSparseCheckout(git_repository *repository)
{
    const auto config = acquire(git_repository_config_snapshot, repository);
    int isSparse = 0;
    return config && git_config_get_bool(&isSparse, config.get(), "core.sparseCheckout") == 0 && isSparse;
}

} // namespace

Result<std::optional<QByteArray>> nameBeforeRename(git_repository *repository, TreeReader &trees, const ObjectId &older,
                                                   const ObjectId &newer, const QByteArray &path)
{
    return trees.differences(older, newer).transform([&](const Differences &differences) {
        return sourceOf(repository, older, newer, filesOnlyIn(differences, &Difference::before), path);
    });
}

std::optional<QByteArray> nameBeforeUncommittedMove(git_repository *repository, const ObjectId &headTree,
                                                    const QByteArray &path)
{
    const auto onDisk = [&](const QByteArray &name) {
        return QFileInfo(QString::fromUtf8(git_repository_workdir(repository) + name));
    };
    if (!onDisk(path).isFile())
        return std::nullopt;
    // Asking the disk only about files of the same type keeps this cheap in a large project.
    const QByteArray suffix = onDisk(path).suffix().toUtf8();
    const bool isSparse = isSparseCheckout(repository);
    QByteArrayList gone =
        filesOnlyIn(TreeReader(repository).differences(headTree, {}).value_or(Differences()), &Difference::before);
    gone.removeIf([&](const QByteArray &committed) {
        if (!committed.endsWith(suffix))
            return true;
        const QFileInfo other = onDisk(committed);
        const bool isNotCheckedOut = isSparse && !QFileInfo::exists(other.path());
        return other.exists() || isNotCheckedOut;
    });
    return sourceOf(repository, headTree, {}, gone, path);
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
    const QByteArrayList removed = filesOnlyIn(differences, &Difference::before);
    const auto nameOf = [](const QString &path) { return path.chopped(path.endsWith(u'/') ? 1 : 0).toUtf8(); };

    QMap<QString, QByteArrayList> goneFiles;
    QByteArrayList involved = filesOnlyIn(differences, &Difference::after);
    for (const QString &path : paths) {
        const QByteArray name = nameOf(path);
        if (trees.entryAt(*newTree, name).value_or(TreeEntry()).exists())
            continue;
        const auto isNamed = [&](const QByteArray &file) { return file == name || file.startsWith(name + '/'); };
        std::ranges::copy(removed | std::views::filter(isNamed) | std::views::take(maxFolderSamples),
                          std::back_inserter(goneFiles[path]));
        involved += goneFiles[path];
    }
    if (goneFiles.isEmpty() || involved.isEmpty())
        return {};
    const Renames renames = renamesAmong(repository, *oldTree, *newTree, involved);
    QHash<QString, QString> names;
    for (const auto &[path, files] : goneFiles.asKeyValueRange()) {
        if (const std::optional<QByteArray> name = newNameOf(nameOf(path), files, renames))
            names.insert(path, QString::fromUtf8(path.endsWith(u'/') ? *name + '/' : *name));
    }
    return names;
}

} // namespace capsule::git
