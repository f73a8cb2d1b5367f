#pragma once

#include "model/agents/agentprofile.h"
#include "model/guards/guards.h"

#include <QMap>

// The guards in an agent's settings file. All four agents write their hooks in one shape.

namespace capsule {

struct HookCommand {
    QString command;
    QString matcher; ///< The tools that it is run for. Empty for all.
};

/// By the name of their event.
using HookCommands = QMap<QString, HookCommand>;

/// `program` is `capsule` as a shell must be given it. Where it is missing, the commands do nothing.
HookCommands hookCommandsFor(const AgentProfile &agent, const QString &program, const GuardOptions &options);
/// Whether a matcher takes in each of `tools`, which "|" separates.
bool matchesTools(const QString &matcher, const QString &tools);
/// Whether they were set up for this agent, and not only for another that shares its file.
bool areMeantFor(const HookCommands &commands, const AgentProfile &agent);
/// None for a file that is missing or broken.
HookCommands hookCommandsIn(const QString &path);

/// Makes `wanted` the file's `capsule hook` commands, and touches nothing else in it. Nothing if they are already.
Result<std::optional<GuardChange>> planSettingsHooks(const QString &path, const HookCommands &wanted);

} // namespace capsule
