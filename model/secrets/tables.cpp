#include "model/secrets/tables.h"

#include "model/secrets/evidence.h"
#include "model/secrets/sieve.h"
#include "model/secrets/vocabulary.h"

namespace capsule::secrets {
namespace {

Range wholeLineAt(const Scan &scan, qsizetype start)
{
    return scan.lineAfter(std::min(start, scan.text().size()), scan.text().size());
}

bool isDelimiterRow(QStringView line)
{
    return line.contains(u'|') && line.contains(u'-')
        && std::ranges::all_of(line, [](QChar c) { return isOneOf(c, u"|-: >"); });
}

QList<Range> cellsOf(const Scan &scan, Range row)
{
    while (!row.isEmpty() && isOneOf(scan.at(row.start), u" >"))
        ++row.start;
    QList<Range> cells;
    qsizetype start = scan.at(row.start) == u'|' ? row.start + 1 : row.start;
    for (qsizetype i = start; i <= row.end; ++i) {
        if (i == row.end || (scan.at(i) == u'|' && scan.at(i - 1) != u'\\')) {
            cells.append({start, i});
            start = i + 1;
        }
    }
    return cells;
}

/// The label that a header cell is named for: "Admin password (dev)", but not "Password policy".
std::optional<Label> labelOfColumn(const Scan &scan, const QList<Label> &labels, Range cell)
{
    for (Label label : labelsIn(labels, cell)) {
        const QStringView nextWord = valueAt(scan, std::min(label.range.end + 1, cell.end)).range.of(scan.folded());
        const bool isFiller = vocabulary().fillers.has(nextWord) && !vocabulary().topics.has(nextWord);
        if (endsClause(scan, label.range.end) || nextWord == u"/" || isFiller) {
            // A column called "Pass" may hold the results of tests; beside one for accounts it does not.
            label.isPlain = label.isPlain || (label.isForPeople() && followsAccount(scan, cell.start));
            label.mayBeVerdict = label.mayBeVerdict && !label.isPlain;
            return label;
        }
    }
    return {};
}

void readCell(Scan &scan, const Label &label, Range cell)
{
    while (!cell.isEmpty() && isOneOf(scan.at(cell.start), u" *"))
        ++cell.start;
    if (cell.isEmpty())
        return;
    // A column of secrets or keys mostly lists their names.
    const Link link = label.isForPeople() || label.noun == Noun::Pin ? Link::Stated : Link::Adjacent;
    const Value value = valueAt(scan, cell.start);
    if (value.range.end <= cell.end)
        reportIfLikely(scan, label, link, value);
}

/// Returns the table's last row.
Range readTable(Scan &scan, const QList<Label> &labels, Range header, Range delimiter)
{
    QList<std::optional<Label>> columns;
    for (const Range cell : cellsOf(scan, header))
        columns.append(labelOfColumn(scan, labels, cell));
    Range last = delimiter;
    for (Range row = wholeLineAt(scan, last.end + 1); row.of(scan.text()).contains(u'|');
         row = wholeLineAt(scan, last.end + 1)) {
        const QList<Range> cells = cellsOf(scan, row);
        for (qsizetype i = 0; i < std::min(cells.size(), columns.size()); ++i) {
            if (columns[i])
                readCell(scan, *columns[i], cells[i]);
        }
        last = row;
    }
    return last;
}

} // namespace

void findLabelledColumns(Scan &scan, const QList<Label> &labels)
{
    if (labels.isEmpty())
        return;
    for (Range line = wholeLineAt(scan, 0); line.end < scan.text().size();) {
        const Range next = wholeLineAt(scan, line.end + 1);
        line = isDelimiterRow(next.of(scan.text())) ? readTable(scan, labels, line, next) : next;
    }
}

} // namespace capsule::secrets
