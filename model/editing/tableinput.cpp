#include "model/editing/tableinput.h"

#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// A pipe would end the cell, and a line break the row.
QString writtenInCell(const QString &value)
{
    static const Pattern barePipe(uR"((?<!\\)\|)"_s);
    return barePipe.replacedIn(value, u"\\|"_s).replace(u'\n', u' ');
}

} // namespace

TableInput::TableInput(QString text, Table table)
    : m_text(std::move(text))
    , m_table(std::move(table))
{
    moveTo({});
}

std::optional<TableInput> TableInput::of(const QString &text)
{
    const std::optional<Table> table = tableIn(text, {0, text.size()});
    if (!table || table->rows.size() * table->columnCount() > mostCells)
        return std::nullopt;
    return TableInput(text, *table);
}

void TableInput::moveTo(Cell cell)
{
    m_cell = {std::min(cell.row, m_table.rows.size() - 1), std::min(cell.column, m_table.columnCount() - 1)};
    m_written = m_table.rangeOf(m_cell);
    m_value = m_written.of(m_text).toString();
}

void TableInput::continueFrom(const TableInput &old)
{
    const QString written = writtenInCell(old.m_value);
    if (written.trimmed() != m_value)
        return;
    m_value = old.m_value;
    const qsizetype start = m_written.start - (isBlank(written) ? 0 : trimmed(written, {0, written.size()}).start);
    if (start >= 0 && QStringView(m_text).sliced(start).startsWith(written + u' '))
        m_written = {start, start + written.size()};
}

// A cell at an edge needs its outer pipe: without one it would vanish when emptied, or "- " would start a list.
void TableInput::completeRow()
{
    const Table::Row row = m_table.rows[m_cell.row];
    const QStringView line = row.line.of(m_text).trimmed();
    const bool isClosed = line.endsWith(u'|') && !line.endsWith(u"\\|");
    const qsizetype missing = m_cell.column + 1 - row.cells.size();
    Edits edits;
    if (m_cell.column == 0 && !line.startsWith(u'|'))
        edits.append({{m_written.start, m_written.start}, u"| "_s});
    if (missing > 0 || (missing == 0 && !isClosed))
        edits.append({{row.line.end, row.line.end}, (isClosed ? ""_L1 : " |"_L1) + u"  |"_s.repeated(missing)});
    if (edits.isEmpty())
        return;
    m_text = applied(m_text, edits);
    m_table = tableIn(m_text, {0, m_text.size()}).value_or(m_table);
    m_written = m_table.rangeOf(m_cell);
}

void TableInput::setValue(const QString &value)
{
    completeRow();
    m_value = value;
    const QString written = writtenInCell(value);
    const bool wouldEscapePipe = written.endsWith(u'\\') && QStringView(m_text).mid(m_written.end, 1) == u"|";
    m_text.replace(m_written.start, m_written.length(), wouldEscapePipe ? written + u' ' : written);
    m_written.end = m_written.start + written.size();
    m_table = tableIn(m_text, {0, m_text.size()}).value_or(m_table);
}

qsizetype TableInput::offsetOf(qsizetype position) const
{
    return std::min(m_written.start + writtenInCell(m_value.left(position)).size(), m_written.end);
}

qsizetype TableInput::positionOf(qsizetype offset) const
{
    qsizetype position = std::clamp<qsizetype>(offset - m_written.start, 0, m_value.size());
    while (position > 0 && offsetOf(position - 1) >= offset)
        --position;
    return position;
}

} // namespace capsule
