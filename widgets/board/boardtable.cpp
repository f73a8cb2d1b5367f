#include "widgets/board/boardtable.h"

#include "model/base/tr.h"
#include "model/outline/spans.h"
#include "widgets/controls/parts.h"
#include "widgets/textedit/textinput.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr int cellPadding = 12;

int boardRowHeight(const QFontMetrics &metrics)
{
    return metrics.height() * 2 + 22;
}

/// Writes runs of text from left to right, and cuts the one that does not fit.
class LineWriter {
public:
    LineWriter(QPainter *painter, QRect rect)
        : m_painter(painter)
        , m_rect(rect)
    {
    }

    void write(const QString &text, Tone tone, const QFont &font)
    {
        const QFontMetrics metrics(font);
        if (m_rect.width() <= 0)
            return;
        m_painter->setFont(font);
        m_painter->setPen(colorOf(tone));
        m_painter->drawText(m_rect, int(Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                            metrics.elidedText(text, Qt::ElideRight, m_rect.width()));
        m_rect.setLeft(m_rect.left() + metrics.horizontalAdvance(text));
    }

    void writeChip(const QString &text, const QFont &font)
    {
        const QRect chip(m_rect.left() + 6, m_rect.top(), QFontMetrics(font).horizontalAdvance(text) + 14,
                         m_rect.height());
        paintBox(*m_painter, chip, 8, tintOf(Tone::Muted));
        m_rect.setLeft(chip.left() + 7);
        write(text, Tone::Plain, font);
    }

private:
    QPainter *m_painter;
    QRect m_rect;
};

/// Its titles start where the cells' texts do.
class BoardHeader : public QHeaderView {
public:
    BoardHeader()
        : QHeaderView(Qt::Horizontal)
    {
        setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int column) const override
    {
        painter->fillRect(rect, palette().base());
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, borderColor());
        QHeaderView::paintSection(painter, rect.adjusted(cellPadding - 2, 0, 0, 0), column);
    }
};

Tone toneOfNews(const BoardRow &row)
{
    const ChangeCount news = row.sinceLastLook.value_or(ChangeCount());
    if (news.droppedDeadEnds + news.droppedDecisions > 0)
        return Tone::Error;
    return news.isNone() ? Tone::Muted : Tone::Plain;
}

class BoardDelegate : public QStyledItemDelegate {
public:
    explicit BoardDelegate(BoardTable *table)
        : QStyledItemDelegate(table)
        , m_rows(table->rows())
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, boardRowHeight(option.fontMetrics)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const BoardRow &row = m_rows.rowAt(index);
        const QRect cell = option.rect.adjusted(cellPadding, 0, -4, 0);
        const int height = option.fontMetrics.height();
        LineWriter middle(painter, cell);
        LineWriter upper(painter, {cell.left(), cell.center().y() - height, cell.width(), height});
        LineWriter lower(painter, {cell.left(), cell.center().y() + 1, cell.width(), height});
        const QFont small = smallFont(option.font);
        QFont bold = scaledFont(option.font, 1.05);
        bold.setBold(true);

        painter->save();
        painter->setClipRect(option.rect);
        switch (BoardColumn(index.column())) {
        case BoardColumn::Project:
            upper.write(row.project, Tone::Plain, bold);
            if (row.isLinkedWorkTree)
                upper.writeChip(Tr::tr("worktree"), small);
            lower.write(placeOf(row), Tone::Muted, small);
            break;
        case BoardColumn::Verdict: {
            const Tone tone = verdictToneOf(row);
            const QString detail = verdictDetailOf(row);
            (detail.isEmpty() ? middle : upper).write(glyphOf(tone) + u' ' + verdictNameOf(row), tone, bold);
            lower.write(detail, Tone::Muted, small);
            break;
        }
        case BoardColumn::SinceLastLook: {
            const auto [first, rest] = newsOf(row);
            (rest.isEmpty() ? middle : upper).write(first, toneOfNews(row), option.font);
            lower.write(rest, Tone::Muted, small);
            break;
        }
        case BoardColumn::NextAction:
            if (const QString found =
                    m_rows.soughtWords().isEmpty() ? QString() : bestLineFor(row, m_rows.soughtWords());
                !found.isEmpty()) {
                writeAction(upper, found.section(u'\n', 1), option.font);
                lower.write(found.section(u'\n', 0, 0), Tone::Accent, small);
            } else if (!row.hasCapsule) {
                middle.write(row.isRecoverable ? Tr::tr("Recover it") : Tr::tr("Create one…"), Tone::Accent,
                             option.font);
            } else if (row.verdict && row.nextAction->isEmpty()) {
                middle.write(Tr::tr("No next action"), Tone::Muted, option.font);
            } else {
                writeAction(middle, row.nextAction, option.font);
            }
            break;
        case BoardColumn::Problems:
            for (const auto &[count, tone] :
                 {std::pair(row.errors, Tone::Error), std::pair(row.warnings, Tone::Warning)}) {
                if (count > 0)
                    middle.write(u"%1 %2  "_s.arg(glyphOf(tone)).arg(count), tone, option.font);
            }
            break;
        case BoardColumn::Guards: {
            const auto [words, tone] = guardsSummaryOf(row);
            middle.write(words, tone, option.font);
            break;
        }
        case BoardColumn::Canon:
            if (const int count = row.canonProblems.value_or(0); count > 0)
                middle.write(u"%1 %2"_s.arg(glyphOf(Tone::Warning)).arg(count), Tone::Warning, option.font);
            else if (row.canonProblems)
                middle.write(glyphOf(Tone::Success), Tone::Success, option.font);
            break;
        }
        painter->restore();
    }

private:
    static void writeAction(LineWriter &line, const QString &markdown, const QFont &font)
    {
        qsizetype written = 0;
        const QString words = withoutMarkers(markdown);
        for (const Span &span : spansOf(markdown)) {
            const QString code = span.content.of(markdown).toString();
            const qsizetype start = span.kind == Span::Kind::Code ? words.indexOf(code, written) : -1;
            if (start < 0)
                continue;
            line.write(words.sliced(written, start - written), Tone::Plain, font);
            line.write(code, Tone::Plain, smallFont(codeFont()));
            written = start + code.size();
        }
        line.write(words.sliced(written), Tone::Plain, font);
    }

    const BoardModel &m_rows;
};

} // namespace

BoardTable::BoardTable(const Board &board, QWidget *parent)
    : QTreeView(parent)
    , m_rows(new BoardModel(board, this))
{
    setObjectName(u"board"_s);
    setAccessibleName(Tr::tr("Your projects"));
    setHeader(new BoardHeader);
    QTreeView::setModel(m_rows);
    setItemDelegate(new BoardDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSortingEnabled(true);
    sortByColumn(int(BoardColumn::Verdict), Qt::AscendingOrder);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    header()->setSectionsMovable(false);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::Fixed);
    header()->setSectionResizeMode(int(BoardColumn::NextAction), QHeaderView::Stretch);
    header()->setFont(smallFont(font()));
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        const BoardRow &row = m_rows->rowAt(index);
        const auto column = BoardColumn(index.column());
        if (column == BoardColumn::Guards)
            emit guardsRequested(row);
        else
            emit opened(column == BoardColumn::Canon && row.canonProblems ? row.worstCanonFile : row.path);
    });
    connect(m_rows, &BoardModel::rowsInserted, this, &QWidget::updateGeometry);
    connect(m_rows, &BoardModel::rowsRemoved, this, &QWidget::updateGeometry);
    connect(m_rows, &BoardModel::layoutChanged, this, &QWidget::updateGeometry);
}

QSize BoardTable::sizeHint() const
{
    return {600, header()->sizeHint().height() + m_rows->rowCount() * boardRowHeight(fontMetrics())};
}

QSize BoardTable::minimumSizeHint() const
{
    return {400, std::min(sizeHint().height(), 2 * boardRowHeight(fontMetrics()))};
}

void BoardTable::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(event) && currentIndex().isValid())
        emit opened(m_rows->rowAt(currentIndex()).path);
    else
        QTreeView::keyPressEvent(event);
}

void BoardTable::contextMenuEvent(QContextMenuEvent *event)
{
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    if (const QModelIndex index = isByMouse ? indexAt(event->pos()) : currentIndex(); index.isValid())
        emit menuRequested(m_rows->rowAt(index),
                           isByMouse ? event->globalPos() : viewport()->mapToGlobal(visualRect(index).center()));
}

void BoardTable::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    const auto fit = [this](BoardColumn column, const QString &widest) {
        setColumnWidth(int(column),
                       std::max(header()->sectionSizeHint(int(column)),
                                fontMetrics().horizontalAdvance(widest) + 2 * cellPadding));
    };
    setColumnWidth(int(BoardColumn::Project), viewport()->width() * 19 / 100);
    setColumnWidth(int(BoardColumn::Verdict), viewport()->width() * 20 / 100);
    setColumnWidth(int(BoardColumn::SinceLastLook), viewport()->width() * 16 / 100);
    fit(BoardColumn::Problems, u"● 9  ▲ 99"_s);
    fit(BoardColumn::Canon, u"▲ 99"_s);
    fit(BoardColumn::Guards, u"▲ "_s + Tr::tr("Repair"));
}

void BoardTable::drawRow(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    const bool isFocused = hasFocus() && currentIndex().row() == index.row();
    if (isFocused || (viewport()->underMouse() && row.contains(viewport()->mapFromGlobal(QCursor::pos()))))
        painter->fillRect(row, tintOf(isFocused ? Tone::Accent : Tone::Muted));
    if (index.row() > 0)
        painter->fillRect(QRect(row.topLeft(), QSize(row.width(), 1)), borderColor());
    if (isFocused)
        painter->fillRect(QRect(row.topLeft(), QSize(3, row.height())), colorOf(Tone::Accent));
    // The style would paint a selection of its own beneath the cells.
    QStyleOptionViewItem cell = option;
    for (int column = 0; column < header()->count(); ++column) {
        cell.rect = QRect(columnViewportPosition(column), row.top(), columnWidth(column), row.height());
        itemDelegate()->paint(painter, cell, index.siblingAtColumn(column));
    }
}

} // namespace capsule
