#include "widgets/form/formactions.h"

#include "model/editing/itemruns.h"
#include "model/editing/tableedits.h"
#include "model/editing/taskchain.h"

#include <algorithm>

namespace capsule {

FormActions::FormActions(FormRows &rows, FormFocus &focus, Document &document)
    : m_stack(rows.stack())
    , m_rows(rows)
    , m_focus(focus)
    , m_document(document)
{
    connect(m_stack, &CardStack::cardAdded, this, &FormActions::connectCard);
    connect(m_stack, &CardStack::rowAdded, this, &FormActions::connectRow);
}

void FormActions::connectCard(SectionCard *card)
{
    connect(card, &SectionCard::counterChanged, this,
            [this](int value) { m_document.apply({setCounter(m_document.outline(), value)}); });
    connect(card, &SectionCard::addRequested, this,
            [this, card] { m_focus.addItem(endOfSection(m_document.outline(), m_rows.sectionOf(card))); });
}

void FormActions::connectRow(ItemRow *row)
{
    connect(row, &ItemRow::entered, this, [this, row] { pressEnter(row); });
    connect(row, &ItemRow::erased, this, [this, row] { pressBackspace(row); });
    connect(row, &ItemRow::pushed, this, [this, row](int direction) { pushItem(row, direction); });
    connect(row, &ItemRow::nested, this, [this](int direction) { m_focus.apply(nesting(direction)); });
    connect(row, &ItemRow::itemsPasted, this, [this, row](const QString &markdown) { pasteItems(row, markdown); });
    connect(row, &ItemRow::toggled, this, [this, row](bool isChecked) {
        if (const std::optional<ItemRef> ref = m_rows.refOf(row); ref && m_document.outline().item(*ref).isChecked)
            m_document.apply({setChecked(m_document.outline().item(*ref), isChecked)});
    });
}

void FormActions::pressEnter(ItemRow *row)
{
    if (row->table()) {
        addTableRow(row);
        return;
    }
    const std::optional<ItemRef> ref = m_rows.refOf(row);
    const ItemInput &input = row->input();
    // Enter in a new decision goes to its empty reason, before it opens another item.
    const bool awaitsField = input.roles().size() > 1 && !isOptional(input.roles()[1])
        && isBlank(input.value(input.roles()[1])) && row->focusedRole() == FieldRole::Lead && row == m_rows.typedRow();
    // A mission is one sentence, so Enter goes on to the next field if that is waiting to be filled.
    const QList<ItemRow *> rows = m_stack->rows();
    const ItemRow *next = rows.value(rows.indexOf(row) + 1);
    const bool endsMission = input.meaning() == Concept::Mission && next && next->input().isEmpty();
    const Outline &outline = m_document.outline();
    const qsizetype cursor = m_focus.cursorOffset();
    const FieldEdit *field = row->field(row->focusedRole().value_or(FieldRole::Lead));
    const bool hasWordsAhead = !isBlank(firstLine(QStringView(field->value()).mid(field->textCursor().position())));
    const bool divides =
        ref && hasWordsAhead && !input.isRaw() && input.label().isEmpty() && input.meaning() != Concept::Mission;
    if (divides && cursor <= outline.item(*ref).content.start)
        m_focus.addItem(*ref);
    else if (divides && m_focus.apply(splitItem(outline, *ref, cursor)))
        return;
    else if (!ref || input.isEmpty() || endsMission || awaitsField)
        m_focus.step(1);
    else
        m_focus.addItem({ref->section, ref->item + 1});
}

void FormActions::pressBackspace(ItemRow *row)
{
    const std::optional<ItemRef> ref = m_rows.refOf(row);
    if (const TableGrid *grid = row->table()) {
        const TableInput &cells = grid->input();
        if (cellsOf(cells.text(), cells.table().rows[cells.cell().row]).join(QString()).isEmpty())
            removeTableRow(row);
    } else if (row->input().isEmpty()) {
        removeItem(row);
    } else if (ref && row->input().label().isEmpty()) {
        m_focus.apply(joinWithItemAbove(m_document.outline(), *ref));
    }
}

PlacedEdits FormActions::nesting(int direction) const
{
    return nestItems(m_document.text(), cursorAt(m_focus.cursorOffset()), direction);
}

void FormActions::pasteItems(ItemRow *row, const QString &markdown)
{
    const ItemInput &input = row->input();
    const qsizetype section = m_rows.sectionOf(m_stack->cardOf(row));
    const qsizetype limit = input.isEmpty() ? input.range().start : input.range().end;
    const auto isAbove = [limit](const Item &item) { return item.range.start < limit; };
    const qsizetype above = std::ranges::count_if(m_document.outline().sections[section].items, isAbove);
    if (!row->isPending())
        m_rows.restructure(input.sweep(m_document.outline()));
    if (section >= m_document.outline().sections.size())
        return;
    const ItemRef place = std::min(ItemRef{section, above}, endOfSection(m_document.outline(), section));
    const PlacedEdits pasted = insertItems(m_document.outline(), place, looseItemsIn(markdown));
    m_focus.apply({pasted.edits, cursorAt(pasted.selection.end)});
}

std::optional<Table> FormActions::tableOf(const ItemRow *row) const
{
    return row->table() ? tableIn(m_document.text(), row->input().range()) : std::nullopt;
}

void FormActions::addTableRow(const ItemRow *row)
{
    if (const std::optional<Table> table = tableOf(row))
        m_focus.apply(insertRowBelow(m_document.text(), *table, row->table()->input().cell().row));
}

void FormActions::removeTableRow(const ItemRow *row)
{
    if (const std::optional<Table> table = tableOf(row))
        m_focus.apply(removeRow(*table, row->table()->input().cell().row));
}

void FormActions::removeItem(ItemRow *row)
{
    const Range range = row->input().range();
    const std::optional<ItemRef> ref = m_rows.refOf(row);
    const Section &section = m_document.outline().sections[m_document.outline().sectionAt(range.start)];
    const qsizetype above = std::max(section.heading.end, trimmed(m_document.text(), {0, range.start}).end);
    if (ref && (row->input().filler().isEmpty() || section.items.size() > 1))
        m_rows.restructure(removeItems(m_document.outline(), {*ref}));
    m_focus.reveal({above, above});
}

void FormActions::pushItem(ItemRow *row, int direction)
{
    if (const std::optional<Table> table = tableOf(row)) {
        const qsizetype cursor = row->input().range().start + row->table()->selection().end;
        m_focus.apply(moveRow(m_document.text(), *table, cursor, direction));
        return;
    }
    const std::optional<ItemRef> ref = m_rows.refOf(row);
    if (!ref)
        return;
    const qsizetype target = ref->item + direction;
    if (target < 0 || target >= m_document.outline().sections[ref->section].items.size())
        return;
    const FieldRole role = row->focusedRole().value_or(FieldRole::Lead);
    const qsizetype position = row->field(role)->textCursor().position();
    m_rows.restructure(swapWithNext(m_document.outline(), {ref->section, std::min(ref->item, target)}));
    const QList<Item> items = m_document.outline().sections.value(ref->section).items;
    if (ItemRow *moved = target < items.size() ? m_rows.rowNear(items[target].content.start) : nullptr)
        m_focus.focusField(moved, role, {position, position});
}

} // namespace capsule
