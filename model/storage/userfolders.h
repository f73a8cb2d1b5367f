#pragma once

#include <QString>

// Each follows the environment on every system, as git and the agents do. On Windows, Qt's own answers do not.

namespace capsule {

QString homeFolder();
/// The product's own folder, for drafts and kept versions.
QString dataFolder();
/// Claude Code's own folder, and the CLAUDE.md in it that holds for all of the user's projects.
QString userCanonFolder();
QString userCanonPath();
/// The INI file of the window's preferences.
QString preferencesFile();

} // namespace capsule
