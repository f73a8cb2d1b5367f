#pragma once

#include "model/project/project.h"

namespace capsule {

/// The full id of the commit that a hash in a text names. Call it off the GUI thread.
Result<QString> commitNamedBy(const Project &project, const QString &hash);

} // namespace capsule
