#pragma once

#include "widgets/board/boardmodel.h"

#include <QTreeView>

namespace capsule {

/// Draws the board's rows, worst first until a heading is clicked.
class BoardTable : public QTreeView {
    Q_OBJECT

public:
    explicit BoardTable(const Board &board, QWidget *parent = nullptr);

    BoardModel &rows() const { return *m_rows; }
    /// The height at which it shows all rows.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// By a click or by Enter.
    void opened(const QString &path);
    void guardsRequested(const capsule::BoardRow &row);
    void menuRequested(const capsule::BoardRow &row, QPoint globalPosition);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;

private:
    BoardModel *m_rows;
};

} // namespace capsule
