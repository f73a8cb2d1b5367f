#pragma once

#include "model/git/values.h"

#include <QStringList>

namespace capsule {

/// One folder that a scan looked into.
struct Listing {
    QString folder;
    QStringList capsules; ///< For a repository that has none, the folder itself.
    /// The folders to watch in order to notice a new capsule or a new repository here.
    QStringList watched;
};

enum class ScanDepth {
    Roots, ///< Stops at the root of each repository.
    Whole, ///< Then goes on into their folders, less those that git ignores.
};

/// Finds the capsules beneath a folder, and in the linked worktrees of the repositories there. The roots of all
/// repositories come first. It skips hidden folders and those that hold dependencies, build output or templates.
void scanFolder(const QString &folder, ScanDepth depth, const std::function<void(const Listing &)> &found,
                const git::Cancelled &cancelled = {});

} // namespace capsule
