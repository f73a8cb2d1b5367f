#pragma once

#include "model/git/treereader.h"

namespace capsule::git {

/// The commit at which two commits' histories part. Null if they share none.
ObjectId forkPointOf(git_repository *repository, const ObjectId &one, const ObjectId &other);

/// The root trees of a merge. A null tree is empty.
struct MergeTrees {
    ObjectId base;
    ObjectId ours;
    ObjectId theirs;
    ObjectId result;
};

/// Whether the result holds, at `path`, what merging the two sides gives without a conflict. Writes no object.
bool isPlainMerge(git_repository *repository, TreeReader &trees, const MergeTrees &merge, const QByteArray &path);

} // namespace capsule::git
