#pragma once

#include "model/git/treereader.h"

namespace capsule::git {

/// The name that the file at `path` in the newer tree had in the older one, if it was renamed.
Result<std::optional<QByteArray>> nameBeforeRename(git_repository *repository, TreeReader &trees, const ObjectId &older,
                                                   const ObjectId &newer, const QByteArray &path);

/// The name in HEAD's tree of a file on disk whose move is not committed yet, staged or not.
std::optional<QByteArray> nameBeforeUncommittedMove(git_repository *repository, const ObjectId &headTree,
                                                    const QByteArray &path);

} // namespace capsule::git
