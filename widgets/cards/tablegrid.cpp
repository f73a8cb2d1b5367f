#include "widgets/cards/tablegrid.h"

#include "model/base/tr.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace capsule {
namespace {

/// Between the edge of a cell and its editor, and between that and the text.
constexpr QMargins aroundEditor(2, 0, 2, 1);
constexpr QMargins aroundText(5, 5, 5, 5);
constexpr QMargins cellMargins = aroundEditor + aroundText;

/// A narrow column gets all that it needs. The others share the rest, and a wordier one gets more.
QList<int> sharedWidths(const QList<int> &natural, int total)
{
    QList<int> widths = natural;
    const int wanted = std::reduce(natural.begin(), natural.end());
    if (wanted <= total) {
        for (int &width : widths)
            width += int(qint64(total - wanted) * width / wanted);
        return widths;
    }
    QList<qsizetype> narrowestFirst;
    for (qsizetype column = 0; column < natural.size(); ++column)
        narrowestFirst += column;
    std::ranges::sort(narrowestFirst, {}, [&](qsizetype column) { return natural[column]; });
    const auto weightOf = [](int width) { return std::cbrt(width); };
    double weights = std::transform_reduce(natural.begin(), natural.end(), 0.0, std::plus(), weightOf);
    for (const qsizetype column : std::as_const(narrowestFirst)) {
        widths[column] = std::min(natural[column], qRound(total * weightOf(natural[column]) / weights));
        total -= widths[column];
        weights -= weightOf(natural[column]);
    }
    return widths;
}

qsizetype indexBetween(const QList<int> &edges, int at)
{
    return std::clamp<qsizetype>(std::ranges::upper_bound(edges, at) - edges.begin() - 1, 0, edges.size() - 2);
}

QFont fontOfRow(QFont font, qsizetype row)
{
    font.setBold(row == 0);
    return font;
}

} // namespace

TableGrid::TableGrid(TableInput input, QWidget *parent)
    : QWidget(parent)
    , m_input(std::move(input))
    , m_editor(new FieldEdit(FieldEdit::Kind::Cell, this))
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::IBeamCursor);
    m_editor->setAttribute(Qt::WA_NoMousePropagation); // What is passed to it must not come back.
    connect(m_editor, &FieldEdit::edited, this, [this](const Edit &typed) {
        m_input.setValue(m_editor->value());
        m_cells[indexOf(m_input.cell())] = rendered(m_input.cell());
        emit edited(m_input.offsetOf(typed.range.start));
    });
    renderCells();
    showCell();
}

void TableGrid::setInput(const TableInput &input, Range selection)
{
    if (input.text() == m_input.text())
        return;
    const TableInput old = std::exchange(m_input, input);
    m_input.moveTo(m_input.table().cellAt(selection.end));
    m_input.continueFrom(old);
    renderCells();
    if (m_input.value() == m_editor->value()) {
        showCell();
    } else {
        m_editor->keepingPreedit([&] {
            showCell();
            m_editor->select({m_input.positionOf(selection.start), m_input.positionOf(selection.end)});
        });
    }
}

RenderedText TableGrid::rendered(Cell cell) const
{
    const QString text = m_input.table().rangeOf(cell).of(m_input.text()).toString();
    return {text, fontOfRow(font(), cell.row), inlineFormatsOf(inlineMarkupOf(text), font(), Markers::Hidden),
            m_input.table().alignments[cell.column]};
}

void TableGrid::renderCells()
{
    const Table &table = m_input.table();
    m_cells.clear();
    m_naturalWidths.fill(3 * fontMetrics().height(), table.columnCount());
    for (qsizetype row = 0; row < table.rows.size(); ++row) {
        for (qsizetype column = 0; column < table.columnCount(); ++column) {
            m_cells.push_back(rendered({row, column}));
            const int width = m_cells.back().naturalWidth() + cellMargins.left() + cellMargins.right() + 1;
            m_naturalWidths[column] = std::max(m_naturalWidths[column], width);
        }
    }
}

TableGrid::Edges TableGrid::edgesFor(int width) const
{
    Edges edges{{0}, {0}};
    const QList<int> widths = sharedWidths(m_naturalWidths, width);
    std::inclusive_scan(widths.begin(), widths.end(), std::back_inserter(edges.columns));
    for (qsizetype row = 0; row < m_input.table().rows.size(); ++row) {
        int height = 0;
        for (qsizetype column = 0; column < widths.size(); ++column) {
            const int inner = std::max(1, widths[column] - cellMargins.left() - cellMargins.right());
            height = std::max(height,
                              Cell{row, column} == m_input.cell()
                                  ? m_editor->heightForWidth(inner + aroundText.left() + aroundText.right())
                                  : m_cells[indexOf({row, column})].heightForWidth(inner) + aroundText.top()
                                      + aroundText.bottom());
        }
        edges.rows += edges.rows.last() + height + aroundEditor.top() + aroundEditor.bottom();
    }
    return edges;
}

int TableGrid::heightForWidth(int width) const
{
    return edgesFor(width).rows.last() + 4;
}

QRect TableGrid::rectOf(Cell cell) const
{
    return {QPoint(m_edges.columns.value(cell.column), m_edges.rows.value(cell.row)),
            QPoint(m_edges.columns.value(cell.column + 1) - 1, m_edges.rows.value(cell.row + 1) - 1)};
}

QRect TableGrid::rectOfRowAt(qsizetype offset) const
{
    const qsizetype row = m_input.table().cellAt(offset).row;
    return rectOf({row, 0}) | rectOf({row, m_input.table().columnCount() - 1});
}

void TableGrid::placeEditor()
{
    // A grid that is not shown yet has no real width to wrap its cells at.
    if (isVisible()) {
        m_edges = edgesFor(width());
        m_editor->setGeometry(rectOf(m_input.cell()) - aroundEditor);
    }
    updateGeometry();
    update();
}

void TableGrid::showCell()
{
    const Table &table = m_input.table();
    const Cell cell = m_input.cell();
    m_editor->setFont(fontOfRow(font(), cell.row));
    QTextOption option = m_editor->document()->defaultTextOption();
    if (option.alignment() != table.alignments[cell.column]) {
        option.setAlignment(table.alignments[cell.column]);
        m_editor->document()->setDefaultTextOption(option);
    }
    m_editor->setValue(m_input.value());
    m_editor->setHighlights(highlightsIn(cell));
    m_editor->setAccessibleName(
        Tr::tr("%1, row %2").arg(table.rangeOf({0, cell.column}).of(m_input.text()), QString::number(cell.row + 1)));
    placeEditor();
}

void TableGrid::moveTo(Cell cell)
{
    if (cell == m_input.cell())
        return;
    m_input.moveTo(cell);
    showCell();
}

Range TableGrid::selection() const
{
    return {m_input.offsetOf(m_editor->textCursor().anchor()), m_input.offsetOf(m_editor->textCursor().position())};
}

void TableGrid::select(Range range)
{
    moveTo(m_input.table().cellAt(range.start));
    m_editor->select({m_input.positionOf(range.start), m_input.positionOf(range.end)});
}

bool TableGrid::stepCell(int direction)
{
    const qsizetype columns = m_input.table().columnCount();
    const qsizetype next = qsizetype(indexOf(m_input.cell())) + direction;
    if (next < 0 || next >= std::ssize(m_cells))
        return false;
    moveTo({next / columns, next % columns});
    m_editor->select(cursorAt(m_input.value().size()));
    return true;
}

bool TableGrid::stepRow(int direction)
{
    const qsizetype row = m_input.cell().row + direction;
    if (row < 0 || row >= m_input.table().rows.size())
        return false;
    moveTo({row, m_input.cell().column});
    m_editor->select(cursorAt(direction < 0 ? m_input.value().size() : 0));
    return true;
}

void TableGrid::setHighlights(const QList<Highlight> &highlights)
{
    if (std::exchange(m_highlights, highlights) == highlights)
        return;
    m_editor->setHighlights(highlightsIn(m_input.cell()));
    update();
}

QList<Highlight> TableGrid::highlightsIn(Cell cell) const
{
    const Range own = m_input.table().rangeOf(cell);
    QList<Highlight> within;
    for (const auto &[range, tone, look] : m_highlights) {
        if (range.overlaps(own))
            within.append({Range{std::max(range.start, own.start), std::min(range.end, own.end)}.shifted(-own.start),
                           tone, look});
    }
    return within;
}

// A click in any cell acts as if the editor had been there.
void TableGrid::passToEditor(const QMouseEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress) {
        m_editor->setMarkers(Markers::Hidden);
        moveTo({indexBetween(m_edges.rows, event->pos().y()), indexBetween(m_edges.columns, event->pos().x())});
        m_editor->setFocus(Qt::MouseFocusReason);
    }
    QMouseEvent passed(event->type(), m_editor->viewport()->mapFrom(this, event->position()), event->globalPosition(),
                       event->button(), event->buttons(), event->modifiers());
    QCoreApplication::sendEvent(m_editor->viewport(), &passed);
    if (event->type() == QEvent::MouseButtonRelease)
        m_editor->setMarkers(Markers::Shown);
}

bool TableGrid::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        passToEditor(static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::ContextMenu:
        emit m_editor->customContextMenuRequested(
            m_editor->mapFrom(this, static_cast<QContextMenuEvent *>(event)->pos()));
        return true;
    case QEvent::FontChange:
    case QEvent::PaletteChange:
        renderCells();
        showCell();
        break;
    case QEvent::Show:
    case QEvent::Resize:
    case QEvent::LayoutRequest: // The editor has a new height.
        placeEditor();
        break;
    default:
        break;
    }
    return QWidget::event(event);
}

void TableGrid::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    for (qsizetype row = 0; row + 1 < m_edges.rows.size(); ++row) {
        const QRect band(0, m_edges.rows[row], width(), m_edges.rows[row + 1] - m_edges.rows[row]);
        if (!band.intersects(event->rect()))
            continue;
        if (row == 0)
            painter.fillRect(band, tintOf(Tone::Muted));
        painter.fillRect(0, band.bottom(), width(), 1, borderColor());
        for (Cell cell{row, 0}; cell.column < m_input.table().columnCount(); ++cell.column) {
            Formats highlights;
            for (const Highlight &highlight : highlightsIn(cell))
                highlights += formatOver(highlight.range, formatOf(highlight));
            if (cell != m_input.cell())
                m_cells[indexOf(cell)].paint(painter, rectOf(cell) - cellMargins, highlights);
        }
    }
}

} // namespace capsule
