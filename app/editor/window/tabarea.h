#pragma once

#include "app/editor/page/filetab.h"
#include "app/editor/window/boardflow.h"

namespace capsule {

class TabStrip;

/// The board and the open files, as tabs below a bar for notices. It opens files into tabs and closes them again.
class TabArea : public QWidget {
    Q_OBJECT

public:
    explicit TabArea(Preferences &preferences, QWidget *parent = nullptr);
    ~TabArea() override;
    Q_DISABLE_COPY_MOVE(TabArea)

    /// A file, or a folder's capsule. The cause of a failure is shown in the bar as well.
    Result<FileTab *> open(const QString &fileOrFolder);
    /// Goes on past a failure, and leaves the first in the bar.
    Result<> openEach(const QStringList &paths);
    Result<FileTab *> openDemo();
    /// Opens a file even if it has gone or cannot be read, and then with no text.
    FileTab *openAnyway(const QString &path);
    /// A capsule that is written when it is first saved.
    void create(const Format &format, const QString &path);
    /// Asks first if there are unsaved edits. `then` runs only if the tab did close.
    void closeTab(FileTab *tab, const std::function<void()> &then = {});
    /// Stops at a tab that cannot be saved, and shows it.
    bool saveAll();
    void showBoard();
    void stepTab(int direction);
    void focusCurrentTab();

    Arrangement arrangement() const;
    /// Passes over the files that are gone.
    void arrange(const Arrangement &arrangement);

    /// Null while the board is shown.
    FileTab *currentTab() const;
    QList<FileTab *> tabs() const;
    FileTab *tabFor(const QString &path) const;
    bool hasUnsavedEdits() const;
    Preferences &preferences() const { return m_preferences; }
    BoardFlow &boardFlow() { return m_board; }
    NoticeBar *noticeBar() const { return m_notices; }

signals:
    /// Whatever the window's title or an action's state depends on.
    void stateChanged();
    void fileOpened();
    void openRequested();
    /// An empty folder leaves the choice to the operator.
    void createRequested(const QString &folder);

private:
    void connectBoard(const BoardPage *board);
    void offerWaysToStart(const QString &folder, const QString &cause);
    void explainChoice(FileTab *tab);
    /// A file that is written when it is first saved.
    FileTab *openUnsaved(const QString &path, const QString &text);
    FileTab *addTab(const DiskFile &disk);
    void showNewTab(FileTab *tab);
    void removeTab(FileTab *tab);
    void closeOthersOnItsFile(FileTab *tab);
    void followCurrentTab();

    Preferences &m_preferences;
    NoticeBar *m_notices;
    TabStrip *m_strip;
    BoardFlow m_board;
    QByteArray m_panels;
    Job m_lookingForDeleted;
    Job m_explaining;
};

} // namespace capsule
