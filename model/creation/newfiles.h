#pragma once

#include "model/project/project.h"

namespace capsule {

/// A format's template, anchored and filled from the repository that `path` is in.
QString newCapsuleText(const Format &format, const QString &path);

/// Where a new capsule would be, or why it cannot be there.
Result<QString> newCapsulePath(const QString &folder, const QString &name);

/// Writes a new capsule. It never overwrites.
Result<> createCapsule(const Format &format, const QString &path);

/// Writes the next file of a task chain, anchored anew unless work may be unreviewed, and returns its path.
/// It never overwrites.
Result<QString> startNextChainFile(const Outline &outline, const Project &project);

} // namespace capsule
