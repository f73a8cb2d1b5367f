#pragma once

#include "model/board/board.h"

#include <QSortFilterProxyModel>

namespace capsule {

enum class BoardColumn { Project, Verdict, NextAction, Problems, Changed };

/// The board's rows as a table, sorted and filtered. Its text is what a screen reader says and the filter looks in.
class BoardModel : public QSortFilterProxyModel {
    Q_OBJECT

public:
    BoardModel(const Board &board, QObject *parent);

    const BoardRow &rowAt(const QModelIndex &index) const;
    /// Keeps the rows that hold each of its words, in any column.
    void setFilter(const QString &text);

protected:
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;

private:
    const Board &m_board;
    QStringList m_words;
};

/// "CAPSULE.md · main"
QString placeOf(const BoardRow &row);
QString verdictNameOf(const BoardRow &row);
/// The line beneath that name.
QString verdictDetailOf(const BoardRow &row);

} // namespace capsule
