#pragma once

#include "app/editor/window/menus.h"
#include "app/editor/window/recoveryflow.h"

#include <QMainWindow>

namespace capsule {

/// The window: the tabs with their menus, and what the desktop sends to a window. The preferences must outlive it.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences &preferences, QWidget *parent = nullptr);

    TabArea &area() { return m_area; }
    const TabArea &area() const { return m_area; }

protected:
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void showState();

    TabArea m_area;
    RecoveryFlow m_recovery;
    Menus m_menus;
    /// The tabs as they were before quitting began to close those with unsaved edits.
    std::optional<Arrangement> m_beforeQuitting;
};

} // namespace capsule
