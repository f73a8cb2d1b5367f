#pragma once

#include "app/editor/page/documentpage.h"
#include "app/editor/window/boardflow.h"
#include "app/editor/window/recoveryflow.h"

#include <QMainWindow>

namespace capsule {

class Menus;
class TabStrip;

/// The tabs: opening files into them and closing them again.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Preferences &preferences, QWidget *parent = nullptr);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// A file, or a folder's capsule. The cause of a failure is shown in a bar as well.
    Result<DocumentPage *> open(const QString &fileOrFolder);
    /// Goes on past a failure, and leaves the first in the bar.
    Result<> openEach(const QStringList &paths);
    Result<DocumentPage *> openDemo();
    /// Opens a file even if it has gone or cannot be read, and then with no text.
    DocumentPage *openAnyway(const QString &path);
    /// A capsule that is written when it is first saved.
    void create(const Format &format, const QString &path);
    /// Asks first if there are unsaved edits. `then` runs only if the page did close.
    void closePage(DocumentPage *page, const std::function<void()> &then = {});
    /// Stops at a tab that cannot be saved, and shows it.
    bool saveAll();
    void showBoard();
    void stepTab(int direction);
    void focusPage();

    Arrangement arrangement() const;
    /// Passes over the files that are gone.
    void arrange(const Arrangement &arrangement);

    DocumentPage *currentPage() const;
    QList<DocumentPage *> pages() const;
    DocumentPage *pageFor(const QString &path) const;
    bool hasUnsavedEdits() const;
    Preferences &preferences() const { return m_preferences; }
    BoardFlow &boardFlow() { return m_board; }
    NoticeBar *noticeBar() const { return m_notices; }

signals:
    void appearanceChanged();

protected:
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void connectBoard(const BoardPage *board);
    DocumentPage *addPage(const Snapshot &disk);
    void showNewPage(DocumentPage *page);
    void removePage(DocumentPage *page);
    void closeOthersOnItsFile(const DocumentPage *page);
    void followCurrentPage();

    Preferences &m_preferences;
    NoticeBar *m_notices;
    TabStrip *m_tabs;
    BoardFlow m_board;
    RecoveryFlow m_recovery;
    Menus *m_menus;
    QByteArray m_panels;
    /// The tabs as they were before quitting began to close those with unsaved edits.
    std::optional<Arrangement> m_beforeQuitting;
};

} // namespace capsule
