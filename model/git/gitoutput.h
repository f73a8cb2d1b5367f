#pragma once

#include "model/base/result.h"

#include <QStringList>

namespace capsule {

/// What the user's own git prints. The guards ask it, not libgit2, because they must work wherever a commit does:
/// with a sparse index, SHA-256 or reftable, and with all that git's environment and configuration say.
Result<QByteArray> gitOutput(const QString &workTree, const QStringList &arguments);

} // namespace capsule
