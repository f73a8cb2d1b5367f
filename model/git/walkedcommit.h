#pragma once

#include "model/git/treereader.h"

#include <QVarLengthArray>

namespace capsule::git {

/// The little of a commit that a walk needs, with one file as it was there.
struct WalkedCommit {
    ObjectId commit;
    ObjectId tree;
    QVarLengthArray<ObjectId, 2> parents;
    qint64 time = 0; ///< The committer's, by which git orders its log.
    QByteArray path; ///< Empty until the file has been looked up.
    TreeEntry file;
};

/// Reads the commit alone.
Result<WalkedCommit> readWalkedCommit(git_repository *repository, const ObjectId &commit);

/// Points the commit at `path`. A folder or a submodule of that name counts as no file.
Result<> lookUpFile(TreeReader &trees, WalkedCommit &walked, const QByteArray &path);

} // namespace capsule::git
