#pragma once

#include "app/editor/window/tabarea.h"
#include "widgets/dialogs/commandpalette.h"

namespace capsule {

/// The sections of the current file, the commands of these menus that apply, and the recent files and the board's.
QList<CommandPalette::Entry> paletteEntries(TabArea &area, const QList<QAction *> &menus);

} // namespace capsule
