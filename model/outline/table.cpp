#include "model/outline/table.h"

#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// What is typed into an empty cell goes behind its first space.
Range withoutPadding(QStringView text, Range cell)
{
    return isBlank(cell.of(text)) ? Range{0, 0}.shifted(std::min(cell.start + 1, cell.end)) : trimmed(text, cell);
}

QList<Range> splitAtPipes(QStringView text, Range line)
{
    line = trimmed(text, line);
    QList<Range> cells;
    qsizetype start = line.start;
    for (qsizetype i = line.start; i < line.end; ++i) {
        if (text[i] != u'|' || (i > line.start && text[i - 1] == u'\\'))
            continue;
        if (i > line.start)
            cells += withoutPadding(text, {start, i});
        start = i + 1;
    }
    if (start < line.end)
        cells += withoutPadding(text, {start, line.end});
    return cells;
}

Qt::Alignment alignmentOf(QStringView dashes)
{
    if (!dashes.endsWith(u':'))
        return Qt::AlignLeft;
    return dashes.startsWith(u':') ? Qt::AlignHCenter : Qt::AlignRight;
}

} // namespace

Range Table::rangeOf(Cell cell) const
{
    const Row &row = rows.at(cell.row);
    return row.cells.value(cell.column, {row.line.end, row.line.end});
}

Cell Table::cellAt(qsizetype offset) const
{
    const auto rowsAbove = std::ranges::count_if(rows, [offset](const Row &row) { return row.line.end < offset; });
    const qsizetype row = std::min(rowsAbove, rows.size() - 1);
    const auto begun = std::ranges::count_if(rows[row].cells, [offset](Range cell) { return cell.start <= offset; });
    return {row, std::max<qsizetype>(0, begun - 1)};
}

std::optional<Table> tableIn(QStringView text, Range range)
{
    static const Pattern dashes(uR"(:?-+:?\z)"_s);
    Table table;
    for (const Range relative : Lines(range.of(text))) {
        const Range line = relative.shifted(range.start);
        if (!line.of(text).contains(u'|'))
            return std::nullopt;
        table.rows.append({line, splitAtPipes(text, line)});
    }
    if (table.rows.size() < 2)
        return std::nullopt;
    const Table::Row second = table.rows.takeAt(1);
    table.dashes = second.line;
    for (const Range cell : second.cells) {
        if (!dashes.starts(cell.of(text)))
            return std::nullopt;
        table.alignments += alignmentOf(cell.of(text));
    }
    const auto fits = [&](const Table::Row &row) { return row.cells.size() <= table.columnCount(); };
    if (table.columnCount() == 0 || table.rows.first().cells.size() != table.columnCount()
        || !std::ranges::all_of(table.rows, fits))
        return std::nullopt;
    return table;
}

std::optional<Table> tableOf(const Outline &outline, ItemRef ref)
{
    const Item &item = outline.item(ref);
    return item.kind == Block::Kind::Table ? tableIn(outline.text, item.range) : std::nullopt;
}

QStringList cellsOf(QStringView text, const Table::Row &row)
{
    QStringList cells;
    for (const Range cell : row.cells)
        cells += cell.of(text).toString().replace(R"(\|)"_L1, "|"_L1);
    return cells;
}

} // namespace capsule
