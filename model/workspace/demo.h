#pragma once

#include "model/text/result.h"

namespace capsule {

/// Makes the demo project of resources/demo/ in an empty folder, with the user's `git`.
/// Returns the path of its capsule.
Result<QString> makeDemo(const QString &folder);

} // namespace capsule
