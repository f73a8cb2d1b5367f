#pragma once

#include <QStringList>

class QWidget;

// Each looks at what a window shows now, and returns a line for each fault.

namespace capsule::test {

/// Controls that a screen reader would have no words for.
QStringList unnamedControls(QWidget *window);
/// Labels, buttons and fields whose room does not fit their text, or that reach out of what holds them.
QStringList clippedTexts(QWidget *window);
/// Presses Tab until the focus comes round. Tells where it sticks, what it misses and where it cannot be seen.
QStringList focusFaults(QWidget *window);

} // namespace capsule::test
