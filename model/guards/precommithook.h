#pragma once

#include "model/guards/guards.h"

// The guard in git's pre-commit hook: a marked block of shell, which runs before whatever the hook did already.

namespace capsule {

/// Only `stopsForAllErrors` is set. Nothing if the hook has no guard.
std::optional<GuardOptions> preCommitOptions(const QString &workTree);

/// `program` is `capsule` as a shell must be given it. Where the hook cannot be changed safely, the notes say why.
GuardPlan planPreCommit(const QString &workTree, const QString &program, const GuardOptions &options);
GuardPlan planPreCommitRemoval(const QString &workTree);

QString quotedForShell(QString word);

} // namespace capsule
