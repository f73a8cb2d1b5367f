#include "model/git/walkedcommit.h"

namespace capsule::git {

Result<WalkedCommit> readWalkedCommit(git_repository *repository, const ObjectId &commit)
{
    return readCommit(repository, commit).transform([&](const Owned<git_commit> &handle) {
        WalkedCommit walked{.commit = commit, .tree = {*git_commit_tree_id(handle.get())}};
        walked.time = git_commit_time(handle.get());
        for (unsigned parent = 0; parent < git_commit_parentcount(handle.get()); ++parent)
            walked.parents.append({*git_commit_parent_id(handle.get(), parent)});
        return walked;
    });
}

Result<> lookUpFile(TreeReader &trees, WalkedCommit &walked, const QByteArray &path)
{
    if (walked.path == path)
        return {};
    return trees.entryAt(walked.tree, path).transform([&](const TreeEntry &entry) {
        walked.path = path;
        walked.file = entry.isFile() ? entry : TreeEntry();
    });
}

} // namespace capsule::git
