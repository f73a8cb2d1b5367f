#pragma once

#include "model/guards/guards.h"

// The guard in git's hooks: a marked block of shell, which runs before whatever a hook did already.

namespace capsule {

/// Only `stopsForAllErrors` is set. Nothing if commits have no guard.
std::optional<GuardOptions> gitHookOptions(const QString &workTree);

/// `program` is `capsule` as a shell must be given it. Where a hook cannot be changed safely, the notes say why.
GuardPlan planGitHooks(const QString &workTree, const QString &program, const GuardOptions &options);
GuardPlan planGitHookRemoval(const QString &workTree);

QString quotedForShell(QString word);

} // namespace capsule
