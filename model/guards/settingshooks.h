#pragma once

#include "model/guards/guards.h"

#include <QMap>

// The guards in one of Claude Code's settings files.

namespace capsule {

/// Hook commands, by the name of their event.
using HookCommands = QMap<QString, QString>;

/// `program` is `capsule` as a shell must be given it.
HookCommands hookCommandsFor(const QString &program, const GuardOptions &options);
/// None for a file that is missing or broken.
HookCommands hookCommandsIn(const QString &path);

/// Makes `wanted` the file's `capsule hook` commands, and touches nothing else in it. Nothing if they are already.
Result<std::optional<GuardChange>> planSettingsHooks(const QString &path, const HookCommands &wanted);

} // namespace capsule
