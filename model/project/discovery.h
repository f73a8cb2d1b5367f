#pragma once

#include "model/base/result.h"

#include <QStringList>

namespace capsule {

/// The capsules of one folder, under the usual names in any letter case, the likeliest first.
/// Of a task chain, only the newest file.
QStringList capsulesIn(const QString &folder);

/// Where the first capsule of a folder's project would go.
QString usualCapsulePathIn(const QString &folder);

/// A file stands for itself. A folder stands for its capsule, or the nearest one above it in the same repository.
Result<QString> findCapsule(const QString &fileOrFolder);

} // namespace capsule
