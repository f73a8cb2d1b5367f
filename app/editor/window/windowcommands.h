#pragma once

#include "app/editor/window/tabarea.h"

#include <QString>

// The commands that first ask the operator something, and belong to no one tab.

namespace capsule {

void askToOpenFiles(TabArea &area);
void askToOpenFolder(TabArea &area);
/// With no folder, it offers that of the current tab.
void askToCreate(TabArea &area, const QString &folder = {});
void editPreferences(TabArea &area);
void showAbout(TabArea &area);

} // namespace capsule
