#pragma once

#include "model/canon/loading.h"

namespace capsule {

/// Whether a file is meant for one user's machine, as CLAUDE.local.md is.
bool isPersonalFile(const QString &path);

/// From the start folder up to the root. Empty if there is none.
QString nearestFileNamed(const QStringList &names, const AgentStart &start);
/// The agent's nearest file that is not personal, or else where a new one would go.
QString ownFileOf(const AgentProfile &agent, const AgentStart &start);

/// The file that takes a rule unless the operator picks another: the one that the project's settings name, else the
/// one that the first agent in use reads.
QString defaultTargetOf(const AgentStart &start, const QStringList &inUse, const QString &named);

} // namespace capsule
