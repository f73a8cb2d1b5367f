#include "widgets/board/boardmodel.h"

#include "model/base/tr.h"
#include "widgets/controls/parts.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr int boardColumnCount = int(BoardColumn::Guards) + 1;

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
    case BoardColumn::SinceLastLook:
        lines << newsOf(row).first << newsOf(row).second;
        break;
    case BoardColumn::Guards:
        for (const GuardStatus &status : row.guards)
            lines << sentenceFor(status);
        break;
    case BoardColumn::Canon:
        if (row.canonProblems)
            lines << Tr::tr("%n problem(s) in the canon", nullptr, *row.canonProblems);
        break;
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

auto weightOfNews(const BoardRow &row)
{
    const ChangeCount news = row.sinceLastLook.value_or(ChangeCount());
    return std::tuple(news.droppedDeadEnds, news.droppedDecisions, news.removed + news.added + news.changed,
                      row.changed);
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
        return plainToolTip(column == BoardColumn::Project ? QDir::toNativeSeparators(row.path)
                                                           : cellText(row, column));
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
            return {};
        return QStringList{Tr::tr("Project"),     Tr::tr("Capsule"),  Tr::tr("Since you last looked"),
                           Tr::tr("Next action"), Tr::tr("Problems"), Tr::tr("Canon"),
                           Tr::tr("Guards")}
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
    case BoardColumn::SinceLastLook:
        return weightOfNews(first) > weightOfNews(second);
    case BoardColumn::Canon:
        return first.canonProblems > second.canonProblems;
    default:
        return left.data().toString().compare(right.data().toString(), Qt::CaseInsensitive) < 0;
    }
}

bool BoardModel::filterAcceptsRow(int row, const QModelIndex &) const
{
    QString text;
    for (int column = 0; !m_words.isEmpty() && column <= int(BoardColumn::NextAction); ++column)
        text += cellText(m_board.rows().at(row), BoardColumn(column)) + u'\n';
    return std::ranges::all_of(m_words, [&](const QString &word) {
        const auto holdsWord = [&](const BoardRow::Text &file) {
            return file.text->contains(word, Qt::CaseInsensitive);
        };
        return text.contains(word, Qt::CaseInsensitive) || std::ranges::any_of(m_board.rows().at(row).texts, holdsWord);
    });
}

QString placeOf(const BoardRow &row)
{
    QStringList parts{row.name, *row.branch};
    if (row.filesInSeries > 1 && row.name.contains(u'/'))
        parts.first() = Tr::tr("%1/ (newest of %2)").arg(row.name.section(u'/', 0, -2)).arg(row.filesInSeries);
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

Tone verdictToneOf(const BoardRow &row)
{
    if (row.isPending() || !row.hasCapsule)
        return Tone::Muted;
    return row.verdict && !row.holdsSecret ? toneOf(*row.verdict) : Tone::Error;
}

QString verdictNameOf(const BoardRow &row)
{
    if (!row.hasCapsule)
        return Tr::tr("No capsule");
    if (row.holdsSecret)
        return Tr::tr("Holds a secret");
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
    if (!row.hasCapsule)
        return row.changed.isValid() ? Tr::tr("Deleted %1.").arg(timeAgo(row.changed)) : QString();
    if (row.verdict->state == Verdict::State::Unanchored && row.verdict->commitsBehind > 0)
        return Tr::tr("%n commit(s) since it was last committed.", nullptr, row.verdict->commitsBehind.value_or(0));
    const bool isQuiet = row.verdict->state == Verdict::State::Current && row.changed.isValid();
    return isQuiet ? Tr::tr("Last written %1.").arg(timeAgo(row.changed)) : row.verdict->summary;
}

std::pair<QString, Tone> guardsSummaryOf(const BoardRow &row)
{
    const auto countOf = [&](GuardStatus::State state) {
        return std::ranges::count(row.guards, state, &GuardStatus::state);
    };
    if (row.guards.isEmpty())
        return {};
    if (countOf(GuardStatus::State::Missing) == row.guards.size())
        return {Tr::tr("Set up"), Tone::Accent};
    if (countOf(GuardStatus::State::On) == row.guards.size())
        return {glyphOf(Tone::Success) + u' ' + Tr::tr("On"), Tone::Success};
    return {glyphOf(Tone::Warning) + u' ' + Tr::tr("Repair"), Tone::Warning};
}

std::pair<QString, QString> newsOf(const BoardRow &row)
{
    if (!row.sinceLastLook)
        return {row.hasCapsule && row.verdict ? Tr::tr("Not opened yet") : QString(), {}};
    const QStringList phrases = phrasesFor(*row.sinceLastLook);
    return {phrases.value(0, Tr::tr("No change")), phrases.mid(1).join(u" · "_s)};
}

} // namespace capsule
