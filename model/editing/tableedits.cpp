#include "model/editing/tableedits.h"

using namespace Qt::StringLiterals;

namespace capsule {

PlacedEdits insertRowBelow(QStringView text, const Table &table, qsizetype row)
{
    const Range above = row == 0 ? table.dashes : table.rows[row].line;
    const QString start = u'\n' + Range{above.start, trimmed(text, above).start}.of(text).toString() + u'|';
    return {{{cursorAt(above.end), start + u"  |"_s.repeated(table.columnCount())}},
            cursorAt(above.end + start.size() + 1)};
}

PlacedEdits removeRow(const Table &table, qsizetype row)
{
    if (row == 0)
        return {};
    const Range line = table.rows[row].line;
    const bool isLast = row + 1 == table.rows.size();
    return {{{{line.start - 1, line.end}, {}}}, cursorAt(isLast ? table.rows[row - 1].line.start : line.start)};
}

PlacedEdits moveRow(QStringView text, const Table &table, qsizetype cursor, int direction)
{
    const qsizetype row = table.cellAt(cursor).row;
    if (row == 0 || row + direction == 0 || row + direction == table.rows.size())
        return {};
    const Range own = table.rows[row].line;
    const Range other = table.rows[row + direction].line;
    return {{{own, other.of(text).toString()}, {other, own.of(text).toString()}},
            cursorAt(cursor + direction * (other.length() + 1))};
}

} // namespace capsule
