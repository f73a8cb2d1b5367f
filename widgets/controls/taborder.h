#pragma once

class QWidget;

// Tab follows the layout. Qt's own chain is the order in which widgets were made, and views are made on demand.

namespace capsule {

/// The control that Tab, or Shift+Tab, leads to from a widget. Null if its window has none.
QWidget *tabStopBeside(QWidget *from, bool isNext);

/// Moves a window's focus there, and scrolls it into sight. For QWidget::focusNextPrevChild().
bool stepTabFocus(QWidget *window, bool isNext);

} // namespace capsule
