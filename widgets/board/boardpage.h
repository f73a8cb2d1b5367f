#pragma once

#include "model/board/board.h"
#include "model/storage/keptcopies.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace capsule {

class BoardTable;
class Meter;

/// The first tab: all of the operator's capsules, the ways to begin, and the unsaved edits that can be recovered.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    explicit BoardPage(Board &board, QWidget *parent = nullptr);

    void setDrafts(const QList<KeptCopy> &drafts);
    /// Gives the focus to the rows, or to the first button while there are none.
    void resume();
    void focusFilter();

signals:
    void newRequested();
    void openRequested();
    void demoRequested();
    void addFolderRequested();
    void removeFolderRequested(const QString &folder);
    void fileChosen(const QString &path);
    void guardsRequested(const capsule::BoardRow &row);
    void menuRequested(const capsule::BoardRow &row, QPoint globalPosition);
    void recoverRequested(const capsule::KeptCopy &draft);
    void discardRequested(const capsule::KeptCopy &draft);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *makeHeading();
    QWidget *makeWelcome();
    QLayout *makeFooter();
    void followBoard();
    void showFolders();

    Board &m_board;
    QLineEdit *m_filter;
    QPushButton *m_addFolder;
    QVBoxLayout *m_drafts;
    QWidget *m_card;
    BoardTable *m_table;
    QWidget *m_welcome;
    QLabel *m_status;
    Meter *m_progress;
    QPushButton *m_folders;
};

} // namespace capsule
