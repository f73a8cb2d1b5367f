#include "widgets/board/boardmodel.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr int boardColumnCount = int(BoardColumn::Changed) + 1;

QString cellText(const BoardRow &row, BoardColumn column)
{
    QStringList lines;
    switch (column) {
    case BoardColumn::Project:
        lines << row.project << (row.isLinkedWorkTree ? Tr::tr("worktree") : QString()) << placeOf(row);
        break;
    case BoardColumn::Verdict:
        lines << verdictNameOf(row) << verdictDetailOf(row);
        break;
    case BoardColumn::NextAction:
        lines << *row.nextAction;
        break;
    case BoardColumn::Problems:
        lines << (row.errors > 0 ? Tr::tr("%n error(s)", nullptr, row.errors) : QString())
              << (row.warnings > 0 ? Tr::tr("%n warning(s)", nullptr, row.warnings) : QString());
        break;
    case BoardColumn::Changed:
        lines << (row.changed.isValid() ? timeAgo(row.changed) : QString());
        break;
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

class UnsortedRows : public QAbstractTableModel {
public:
    UnsortedRows(const Board &board, QObject *parent)
        : QAbstractTableModel(parent)
        , m_board(board)
    {
        connect(&board, &Board::rowAboutToBeAdded, this, [this](int row) { beginInsertRows({}, row, row); });
        connect(&board, &Board::rowAdded, this, [this] { endInsertRows(); });
        connect(&board, &Board::rowAboutToBeRemoved, this, [this](int row) { beginRemoveRows({}, row, row); });
        connect(&board, &Board::rowRemoved, this, [this] { endRemoveRows(); });
        connect(&board, &Board::rowChanged, this,
                [this](int row) { emit dataChanged(index(row, 0), index(row, boardColumnCount - 1)); });
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(m_board.rows().size()); }
    int columnCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : boardColumnCount; }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const BoardRow &row = m_board.rows().at(index.row());
        const auto column = BoardColumn(index.column());
        if (role == Qt::DisplayRole)
            return cellText(row, column);
        if (role != Qt::ToolTipRole)
            return {};
        if (column == BoardColumn::Changed)
            return QLocale().toString(row.changed.toLocalTime(), QLocale::ShortFormat);
        return plainToolTip(column == BoardColumn::Project ? QDir::toNativeSeparators(row.path)
                                                           : cellText(row, column));
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        return QStringList{Tr::tr("Project"), Tr::tr("Verdict"), Tr::tr("Next action"), Tr::tr("Problems"),
                           Tr::tr("Changed", "heading of a column of dates")}
            .at(section);
    }

private:
    const Board &m_board;
};

} // namespace

BoardModel::BoardModel(const Board &board, QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_board(board)
{
    QSortFilterProxyModel::setSourceModel(new UnsortedRows(board, this));
}

const BoardRow &BoardModel::rowAt(const QModelIndex &index) const
{
    return m_board.rows().at(mapToSource(index).row());
}

void BoardModel::setFilter(const QString &text)
{
    m_words = text.split(u' ', Qt::SkipEmptyParts);
    invalidate();
}

bool BoardModel::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    const BoardRow &first = m_board.rows().at(left.row());
    const BoardRow &second = m_board.rows().at(right.row());
    switch (BoardColumn(left.column())) {
    case BoardColumn::Verdict:
        return isWorse(first, second);
    case BoardColumn::Problems:
        return std::pair(first.errors, first.warnings) > std::pair(second.errors, second.warnings);
    case BoardColumn::Changed:
        return first.changed > second.changed;
    default:
        return left.data().toString().compare(right.data().toString(), Qt::CaseInsensitive) < 0;
    }
}

bool BoardModel::filterAcceptsRow(int row, const QModelIndex &) const
{
    QString text;
    for (int column = 0; !m_words.isEmpty() && column < boardColumnCount; ++column)
        text += cellText(m_board.rows().at(row), BoardColumn(column)) + u'\n';
    return std::ranges::all_of(m_words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString placeOf(const BoardRow &row)
{
    return row.branch->isEmpty() ? row.name : row.name + u" · "_s + *row.branch;
}

QString verdictNameOf(const BoardRow &row)
{
    if (row.verdict && row.verdict->outOfDate > 0)
        return Tr::tr("%n out of date", nullptr, row.verdict->outOfDate);
    if (row.verdict)
        return nameOf(row.verdict->state);
    return row.isPending() ? Tr::tr("Verifying…") : Tr::tr("Cannot be read");
}

QString verdictDetailOf(const BoardRow &row)
{
    if (!row.verdict)
        return row.problem;
    if (row.verdict->state == Verdict::State::Unanchored && row.verdict->commitsBehind > 0)
        return Tr::tr("%n commit(s) since it was last committed.", nullptr, row.verdict->commitsBehind.value_or(0));
    return row.verdict->state == Verdict::State::Current ? QString() : row.verdict->summary;
}

} // namespace capsule
