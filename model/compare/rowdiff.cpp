#include "model/compare/rowdiff.h"

#include "model/editing/itemedits.h"
#include "model/outline/table.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

Table tableOrNone(const Outline &outline, std::optional<ItemRef> ref)
{
    return ref.and_then([&](ItemRef item) { return tableOf(outline, item); }).value_or(Table());
}

QList<Pairing> pairRows(const Outline &before, const Table &old, const Outline &after, const Table &fresh)
{
    const auto pairablesOf = [](const Outline &outline, const Table &table) {
        QList<Pairable> rows;
        for (const Table::Row &row : table.rows)
            rows.append({outline.textOf(row.line).toString(), {}});
        return rows;
    };
    return pairItems(pairablesOf(before, old), pairablesOf(after, fresh));
}

/// The table with the same header in the same section.
Table heirOfTable(const Outline &present, const Outline &old, ItemRef ref)
{
    const auto headerOf = [](const Outline &outline, ItemRef item) {
        return contentKey(firstLine(outline.contentOf(item)));
    };
    std::optional<ItemRef> heir;
    for (const ItemRef other : ItemList(present).refs) {
        if (identityOf(present, other.section) == identityOf(old, ref.section)
            && headerOf(present, other) == headerOf(old, ref)
            && (!heir || present.sections[other.section].key == old.sections[ref.section].key))
            heir = other;
    }
    return tableOrNone(present, heir);
}

} // namespace

QList<RowChange> diffRows(const Outline &before, const Outline &after, const ItemChange &change)
{
    const Table old = tableOrNone(before, change.before);
    const Table fresh = tableOrNone(after, change.after);
    if (change.kind == ItemChange::Kind::Moved || (change.before && old.rows.isEmpty())
        || (change.after && fresh.rows.isEmpty()))
        return {};
    const QList<Pairing> pairs = pairRows(before, old, after, fresh);
    QList<RowChange> changes;
    for (qsizetype row = 1; row < old.rows.size(); ++row) {
        if (!std::ranges::contains(pairs, row, &Pairing::before))
            changes.append({ItemChange::Kind::Removed, old.rows[row].line, {}});
    }
    // A new table's header says what its cells are.
    for (qsizetype row = 0; row < fresh.rows.size(); ++row) {
        const auto pair = std::ranges::find(pairs, row, &Pairing::after);
        if (pair == pairs.end())
            changes.append({ItemChange::Kind::Added, {}, fresh.rows[row].line});
        else if (!pair->isSame)
            changes.append({ItemChange::Kind::Edited, old.rows[pair->before].line, fresh.rows[row].line});
    }
    return changes;
}

QString wordsOfRow(const Outline &outline, Range line)
{
    const Table table = tableOrNone(outline, outline.itemAt(line.start));
    const auto row = std::ranges::find(table.rows, line, &Table::Row::line);
    if (row == table.rows.end())
        return outline.textOf(line).toString();
    QStringList cells = cellsOf(outline.text, *row);
    cells.removeAll(QString());
    return cells.join(u" · "_s);
}

bool holdsRow(const Outline &present, const Outline &old, Range line)
{
    const std::optional<ItemRef> ref = old.itemAt(line.start);
    return ref && std::ranges::any_of(heirOfTable(present, old, *ref).rows, [&](const Table::Row &row) {
               return contentKey(present.textOf(row.line)) == contentKey(old.textOf(line));
           });
}

Edits restoreRow(const Outline &present, const Outline &old, Range line)
{
    const std::optional<ItemRef> ref = old.itemAt(line.start);
    const Table was = tableOrNone(old, ref);
    if (!ref || was.rows.isEmpty())
        return {};
    const QString row = old.textOf(line).toString();
    const Table table = heirOfTable(present, old, *ref);
    if (table.rows.isEmpty()) {
        const QString alone = old.textOf({was.rows.first().line.start, was.dashes.end}).toString() + u'\n' + row;
        for (qsizetype s = 0; s < present.sections.size(); ++s) {
            if (identityOf(present, s) == identityOf(old, ref->section) && !present.sections[s].isSuperseded)
                return {insertItem(present, endOfSection(present, s), {alone, Block::Kind::Table})};
        }
        return {addSection(present, old.sections[ref->section].title, alone)};
    }
    for (const Pairing &pair : pairRows(old, was, present, table)) {
        if (was.rows[pair.before].line == line)
            return {{table.rows[pair.after].line, row}};
    }
    const qsizetype end = std::max(table.rows.last().line.end, table.dashes.end);
    return {{{end, end}, u'\n' + row}};
}

} // namespace capsule
