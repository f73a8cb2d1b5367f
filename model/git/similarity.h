#pragma once

#include "model/git/objects.h"

#include <vector>

namespace capsule::git {

struct FileAtPath {
    QByteArray path;
    ObjectId blob;
};

using Files = std::vector<FileAtPath>;

/// The candidate that is `file` under another name: one with the same content, or else the most similar one
/// that shares at least half of its bytes, which is git's measure. A blob that cannot be read only matches itself.
std::optional<FileAtPath> sameFileAmong(git_repository *repository, const FileAtPath &file, const Files &candidates,
                                        const Cancelled &cancelled = {});

/// The same, for content that git does not hold.
std::optional<FileAtPath> mostSimilarTo(git_repository *repository, const QByteArray &path, const QByteArray &content,
                                        const Files &candidates, const Cancelled &cancelled = {});

} // namespace capsule::git
