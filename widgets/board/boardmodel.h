#pragma once

#include "model/board/board.h"
#include "widgets/theme/tone.h"

#include <QSortFilterProxyModel>

namespace capsule {

enum class BoardColumn { Project, Verdict, SinceLastLook, NextAction, Problems, Canon, Guards };

/// The board's rows as a table, sorted and filtered. Its text is what a screen reader says and the filter looks in.
class BoardModel : public QSortFilterProxyModel {
    Q_OBJECT

public:
    BoardModel(const Board &board, QObject *parent);

    const BoardRow &rowAt(const QModelIndex &index) const;
    /// Keeps the rows that hold each of its words: in a column, in the capsule or in the canon.
    void setFilter(const QString &text);
    const QStringList &soughtWords() const { return m_words; }

protected:
    bool lessThan(const QModelIndex &left, const QModelIndex &right) const override;
    bool filterAcceptsRow(int row, const QModelIndex &parent) const override;

private:
    const Board &m_board;
    QStringList m_words;
};

/// "CAPSULE.md · main"
QString placeOf(const BoardRow &row);
Tone verdictToneOf(const BoardRow &row);
QString verdictNameOf(const BoardRow &row);
/// The line beneath that name.
QString verdictDetailOf(const BoardRow &row);
/// "Set up", "✓ On" or "▲ Repair".
std::pair<QString, Tone> guardsSummaryOf(const BoardRow &row);
/// The weightiest change since the last look, then the others. Either may be empty.
std::pair<QString, QString> newsOf(const BoardRow &row);

} // namespace capsule
