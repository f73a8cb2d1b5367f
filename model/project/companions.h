#pragma once

#include <QStringList>

namespace capsule {

/// The files that a capsule's layout keeps beside it.
QStringList companionsOf(const QString &path);
/// Serena's memories of a folder, and Claude Code's auto memory of its repository.
QStringList memoriesOf(const QString &folder);
/// Whether a file is in Claude Code's auto memory of any project.
bool isAutoMemory(const QString &path);

} // namespace capsule
