#pragma once

#include "model/history/comparison.h"
#include "model/history/versions.h"

// The text of each file as the operator last saw it. It is kept as drafts are: outside the repository, without secrets.

namespace capsule {

struct LastLook {
    Version seen;
    ChangeCount changes; ///< From then to now.
};

/// Nothing if neither the file nor one before it in its series was ever looked at.
std::optional<LastLook> lastLookAt(const Project &project, const QString &path, const QString &presentText);
/// The oldest are forgotten, beyond 500 files or 32 MiB.
Result<> noteLookAt(const Project &project, const QString &path, const QString &text);

} // namespace capsule
