#pragma once

#include "model/base/result.h"

namespace capsule {

/// Makes the demo project of resources/demo/ with the user's `git`, in a folder that goes when the program ends.
/// Returns the path of its capsule.
Result<QString> makeDemo();
bool isDemoPath(const QString &path);

} // namespace capsule
