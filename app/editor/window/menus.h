#pragma once

#include "app/editor/window/tabarea.h"

#include <functional>

class QAction;
class QKeySequence;
class QMenu;
class QMenuBar;

namespace capsule {

/// The one registry of actions: their names, keys, and when each applies.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMenuBar *bar, TabArea &area);

    /// Enables what applies to the current tab.
    void refresh();

private:
    using TabAction = std::function<void(FileTab &)>;
    using TabTest = std::function<bool(FileTab &)>;

    QAction *addForTab(QMenu *menu, const QString &text, const QList<QKeySequence> &keys, const TabAction &run,
                       TabTest applies = {});
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addCapsuleMenu();
    void addHelpMenu();
    void fillFormatMenu(QMenu *menu);

    QMenuBar *m_bar;
    TabArea &m_area;
    QList<std::pair<QAction *, TabTest>> m_tabActions;
};

} // namespace capsule
