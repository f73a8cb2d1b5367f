#pragma once

#include "model/git/objects.h"

#include <array>
#include <vector>

namespace capsule::git {

/// What a tree holds under one name. The default one stands for nothing there.
struct TreeEntry {
    ObjectId id;
    git_filemode_t mode = GIT_FILEMODE_UNREADABLE;

    bool exists() const { return mode != GIT_FILEMODE_UNREADABLE; }
    bool isFolder() const { return mode == GIT_FILEMODE_TREE; }
    bool isFile() const { return exists() && !isFolder() && mode != GIT_FILEMODE_COMMIT; }
    bool operator==(const TreeEntry &) const = default;
};

/// A file or submodule that two trees disagree on.
struct Difference {
    QByteArray path;
    TreeEntry before;
    TreeEntry after;
};

using Differences = std::vector<Difference>;

/// Reads trees, and keeps the latest few: neighbouring commits share most of theirs.
class TreeReader {
public:
    explicit TreeReader(git_repository *repository);

    /// The path is taken literally, never as a pattern.
    Result<TreeEntry> entryAt(const ObjectId &root, const QByteArray &path);

    /// Unlike libgit2's diff, this never opens a folder that is the same on both sides. A null tree is empty.
    Result<Differences> differences(const ObjectId &before, const ObjectId &after);

private:
    using Tree = std::shared_ptr<const git_tree>;

    Result<Tree> read(const ObjectId &id);
    Result<> compare(const ObjectId &before, const ObjectId &after, const QByteArray &prefix, Differences &found);

    git_repository *m_repository;
    std::array<Tree, 256> m_recent; ///< By the first byte of the id.
};

} // namespace capsule::git
