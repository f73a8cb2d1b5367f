#include "model/git/snapshot.h"

namespace capsule::git {

Result<Snapshot> readSnapshot(git_repository *repository, const ObjectId &commit)
{
    return readCommit(repository, commit).transform([&](const Owned<git_commit> &handle) {
        Snapshot snapshot{.commit = commit, .tree = {*git_commit_tree_id(handle.get())}};
        snapshot.time = git_commit_time(handle.get());
        for (unsigned parent = 0; parent < git_commit_parentcount(handle.get()); ++parent)
            snapshot.parents.append({*git_commit_parent_id(handle.get(), parent)});
        return snapshot;
    });
}

Result<> lookUpFile(TreeReader &trees, Snapshot &snapshot, const QByteArray &path)
{
    if (snapshot.path == path)
        return {};
    return trees.entryAt(snapshot.tree, path).transform([&](const TreeEntry &entry) {
        snapshot.path = path;
        snapshot.file = entry.isFile() ? entry : TreeEntry();
    });
}

} // namespace capsule::git
