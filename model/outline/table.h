#pragma once

#include "model/outline/outline.h"

namespace capsule {

struct Cell {
    qsizetype row = 0; ///< The header is row 0.
    qsizetype column = 0;

    friend auto operator<=>(const Cell &, const Cell &) = default;
};

/// Where the rows and cells of a table lie in a text.
struct Table {
    struct Row {
        Range line;
        /// Without pipes and padding. A row may have fewer cells than the header.
        QList<Range> cells;
    };

    QList<Row> rows; ///< The header first. The line of dashes is no row.
    Range dashes;
    QList<Qt::Alignment> alignments; ///< One for each column.

    qsizetype columnCount() const { return alignments.size(); }
    /// Empty, at the end of its line, for a cell that the row lacks.
    Range rangeOf(Cell cell) const;
    /// The cell nearest to an offset.
    Cell cellAt(qsizetype offset) const;
};

/// Nothing if the lines in `range` are no table, or one of which a grid would hide some text.
std::optional<Table> tableIn(QStringView text, Range range);
std::optional<Table> tableOf(const Outline &outline, ItemRef ref);

/// The words of a row's cells.
QStringList cellsOf(QStringView text, const Table::Row &row);

} // namespace capsule
