#pragma once

#include "model/git/similarity.h"
#include "model/git/treereader.h"

namespace capsule::git {

Files removedFiles(const Differences &differences);

/// The name in HEAD's tree of a file on disk whose move is not committed yet, staged or not.
std::optional<QByteArray> nameBeforeUncommittedMove(git_repository *repository, const ObjectId &headTree,
                                                    const QByteArray &path, const Cancelled &cancelled);

} // namespace capsule::git
