#pragma once

#include "model/editing/tableinput.h"
#include "widgets/textedit/fieldedit.h"
#include "widgets/textedit/renderedtext.h"

#include <vector>

namespace capsule {

/// A table as a grid of wrapped cells. It paints them, and moves one editor to the cell that has the cursor, so a big
/// table is cheap and the editor outlives every change. Offsets count from the start of the table.
class TableGrid : public QWidget {
    Q_OBJECT

public:
    explicit TableGrid(TableInput input, QWidget *parent = nullptr);

    FieldEdit *editor() const { return m_editor; }
    const TableInput &input() const { return m_input; }
    /// Shows another text, with the selection, from its anchor to its cursor, at these offsets.
    /// What was typed stays if its cell says the same.
    void setInput(const TableInput &input, Range selection);

    Range selection() const;
    void select(Range range);
    /// Goes to the next (1) or the previous (-1) cell. False where there is none.
    bool stepCell(int direction);
    bool stepRow(int direction);

    void setHighlights(const QList<Highlight> &highlights);
    QRect rectOfRowAt(qsizetype offset) const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {200, fontMetrics().height()}; }

signals:
    void edited(qsizetype offset);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// Where the columns and the rows start, and where the last of each ends.
    struct Edges {
        QList<int> columns;
        QList<int> rows;
    };

    RenderedText rendered(Cell cell) const;
    size_t indexOf(Cell cell) const { return size_t(cell.row * m_input.table().columnCount() + cell.column); }
    void renderCells();
    Edges edgesFor(int width) const;
    QRect rectOf(Cell cell) const;
    QList<Highlight> highlightsIn(Cell cell) const;
    void moveTo(Cell cell);
    void showCell();
    void placeEditor();
    void passToEditor(const QMouseEvent *event);

    TableInput m_input;
    FieldEdit *m_editor;
    std::vector<RenderedText> m_cells; ///< Row by row.
    QList<int> m_naturalWidths; ///< They stay while a cell is typed in, so that no column moves.
    Edges m_edges;
    QList<Highlight> m_highlights;
};

} // namespace capsule
