#pragma once

#include "model/claims/statement.h"
#include "model/git/repository.h"

namespace capsule::verify {

/// A file may lie uncommitted while the work that it plans is done. It gives itself away by asking for a file or a
/// name that one of the last few commits had made.
///
/// For statements that were all committed in `commit`, returns the commit before the earliest such one, if any.
std::optional<QString> commitBeforePlannedWork(const git::Repository &repository, const QString &commit,
                                               const QString &ownPath, const QList<Statement> &statements);

} // namespace capsule::verify
