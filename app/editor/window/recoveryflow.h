#pragma once

#include "app/editor/window/tabarea.h"
#include "model/storage/keptcopies.h"

#include <QObject>

namespace capsule {

class BoardPage;

/// Offers the unsaved edits that an editor left behind when it stopped: in the window's bar, and on the board.
class RecoveryFlow : public QObject {
    Q_OBJECT

public:
    explicit RecoveryFlow(TabArea &area);

    void offerDrafts();

private:
    void connectBoard(BoardPage *board);
    QList<KeptCopy> listDrafts();
    void recover(const KeptCopy &draft);
    void discard(const KeptCopy &draft);

    TabArea &m_area;
    BoardPage *m_board = nullptr;
    QStringList m_recovered; ///< Their files stay until the tab has written a draft of its own.
};

} // namespace capsule
