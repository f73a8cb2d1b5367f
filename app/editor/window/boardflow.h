#pragma once

#include "app/editor/window/preferences.h"
#include "model/board/board.h"
#include "widgets/controls/noticebar.h"

namespace capsule {

class BoardPage;

/// Keeps the board's folders and files in the preferences, and does what its rows' menus offer.
class BoardFlow : public QObject {
    Q_OBJECT

public:
    BoardFlow(Preferences &preferences, NoticeBar *bar);
    ~BoardFlow() override;
    Q_DISABLE_COPY_MOVE(BoardFlow)

    /// What holds the page, which is not made until it is asked for.
    QWidget *tab() const { return m_tab; }
    BoardPage *page();
    Board &board() { return m_board; }

    void askForFolder();
    void addFolder(const QString &folder);
    /// A file that was opened stays on the board as long as it is among the recent ones.
    void remember(const QString &path);
    void forget(const QString &path);

signals:
    void pageMade(capsule::BoardPage *page);

private:
    void showSources();
    void showGuardsOf(const BoardRow &row);
    void showRowMenu(const BoardRow &row, QPoint position);

    Preferences &m_preferences;
    NoticeBar *m_bar;
    Board m_board;
    QWidget *m_tab;
    BoardPage *m_page = nullptr;
    QStringList m_demoFiles;
};

} // namespace capsule
