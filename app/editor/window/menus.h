#pragma once

#include <QObject>

#include <functional>

class QAction;
class QKeySequence;
class QMenu;

namespace capsule {

class DocumentPage;
class MainWindow;

/// The one registry of actions: their names, keys, and when each applies.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow *window);

    /// Enables what applies to the current page.
    void refresh();

private:
    using PageAction = std::function<void(DocumentPage &)>;
    using PageTest = std::function<bool(DocumentPage &)>;

    QAction *addForPage(QMenu *menu, const QString &text, const QList<QKeySequence> &keys, const PageAction &run,
                        PageTest applies = {});
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addCapsuleMenu();
    void addHelpMenu();
    void fillFormatMenu(QMenu *menu);

    MainWindow *m_window;
    QList<std::pair<QAction *, PageTest>> m_pageActions;
};

} // namespace capsule
