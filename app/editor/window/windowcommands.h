#pragma once

#include <QString>

// The commands that first ask the operator something, and belong to no one tab.

namespace capsule {

class MainWindow;

void askToOpenFiles(MainWindow &window);
void askToOpenFolder(MainWindow &window);
/// With no folder, it offers that of the current tab.
void askToCreate(MainWindow &window, const QString &folder = {});
void editPreferences(MainWindow &window);
void showAbout(MainWindow &window);

} // namespace capsule
