#pragma once

#include "model/outline/table.h"
#include "model/text/edit.h"

namespace capsule {

/// A table's text while one of its cells is typed in. Each new value changes that cell's bytes and no others.
/// Offsets count from the start of the table. A value, for any thread.
class TableInput {
public:
    /// A longer table is edited as text, since a grid measures all its cells.
    static constexpr qsizetype mostCells = 2000;

    /// Nothing if the text cannot be edited as a grid.
    static std::optional<TableInput> of(const QString &text);

    const QString &text() const { return m_text; }
    const Table &table() const { return m_table; }
    Cell cell() const { return m_cell; }
    /// Of the present cell as it was typed, so with any space at its ends.
    const QString &value() const { return m_value; }

    void moveTo(Cell cell);
    /// Takes over the value of an input of an earlier text, if the present cell says the same.
    void continueFrom(const TableInput &old);
    void setValue(const QString &value);

    /// The offset in the text of a place in the value, and the way back.
    qsizetype offsetOf(qsizetype position) const;
    qsizetype positionOf(qsizetype offset) const;

private:
    TableInput(QString text, Table table);
    void completeRow();

    QString m_text;
    Table m_table;
    Cell m_cell;
    QString m_value;
    Range m_written; ///< Where the value stands in the text.
};

} // namespace capsule
