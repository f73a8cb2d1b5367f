#pragma once

#include "app/editor/documentpage.h"
#include "app/editor/preferences.h"

#include <QMainWindow>
#include <QTemporaryDir>

class QTabWidget;

namespace capsule {

class HomePage;
class Menus;

/// The tabs: opening files into them and closing them again.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// A window that is opened only to be drawn must leave no trace in the user's settings.
    enum class Memory { Remembers, Forgets };

    explicit MainWindow(Memory memory = Memory::Remembers, QWidget *parent = nullptr);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// A file, or a folder's capsule. The cause of a failure is shown in a bar as well.
    Result<DocumentPage *> open(const QString &fileOrFolder);
    void openEach(const QStringList &paths);
    Result<DocumentPage *> openDemo();
    void askToOpen(bool isFolder);
    void askForNew(QString folder = {});
    /// Asks first if there are unsaved edits. `then` runs only if the page did close.
    void closePage(DocumentPage *page, const std::function<void()> &then = {});
    void showHome();

    DocumentPage *currentPage() const;
    QList<DocumentPage *> pages() const;
    Preferences &preferences() { return m_preferences; }

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectHome();
    DocumentPage *addPage(const Snapshot &disk);
    DocumentPage *pageFor(const QString &path) const;
    void removePage(DocumentPage *page);
    void remember(const QString &path);
    void recover(const KeptCopy &draft);
    void showDrafts();
    void followCurrentPage();

    Memory m_memory;
    Preferences m_preferences;
    std::vector<QTemporaryDir> m_demoFolders;
    NoticeBar *m_notices;
    QTabWidget *m_tabs;
    HomePage *m_home;
    Menus *m_menus;
};

} // namespace capsule
