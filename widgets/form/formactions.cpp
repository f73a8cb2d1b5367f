#include "widgets/form/formactions.h"

#include "model/editing/taskchain.h"

#include <QDrag>
#include <QMimeData>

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
    connect(m_stack, &CardStack::sectionRequested, this, &FormActions::addSectionTitled);
}

void FormActions::connectCard(SectionCard *card)
{
    connect(card, &SectionCard::counterChanged, this,
            [this](int value) { m_document.apply({setCounter(m_document.outline(), value)}); });
    connect(card, &SectionCard::addRequested, this,
            [this, card] { m_focus.addItem(endOfSection(m_document.outline(), m_rows.sectionOf(card))); });
    connect(card, &SectionCard::itemDropped, this, [this, card](const ItemRow *before) {
        const std::optional<ItemRef> place = before ? m_rows.refOf(before) : std::nullopt;
        if (m_dragged)
            moveTo(*m_dragged, place.value_or(endOfSection(m_document.outline(), m_rows.sectionOf(card))));
    });
}

void FormActions::connectRow(ItemRow *row)
{
    connect(row, &ItemRow::entered, this, [this, row] { addAfter(row); });
    connect(row, &ItemRow::erased, this, [this, row] { removeItem(row); });
    connect(row, &ItemRow::pushed, this, [this, row](int direction) { pushItem(row, direction); });
    connect(row, &ItemRow::dragStarted, this, [this, row] { dragItem(row); });
    connect(row, &ItemRow::toggled, this, [this, row](bool isChecked) {
        if (const std::optional<ItemRef> ref = m_rows.refOf(row); ref && m_document.outline().item(*ref).isChecked)
            m_document.apply({setChecked(m_document.outline().item(*ref), isChecked)});
    });
}

void FormActions::addAfter(ItemRow *row)
{
    const std::optional<ItemRef> ref = m_rows.refOf(row);
    const ItemInput &input = row->input();
    // Enter in a new decision goes to its empty reason, before it opens another item.
    const bool awaitsField = input.roles().size() > 1 && !isOptional(input.roles()[1])
        && isBlank(input.value(input.roles()[1])) && row->focusedRole() == FieldRole::Lead && row == m_rows.typedRow();
    // A mission is one sentence, so Enter goes on to the next field if that is waiting to be filled.
    const QList<ItemRow *> rows = m_stack->rows();
    const ItemRow *next = rows.value(rows.indexOf(row) + 1);
    const bool endsMission = input.meaning() == Concept::Mission && next && next->input().isEmpty();
    if (!ref || input.isEmpty() || endsMission || awaitsField)
        m_focus.step(1);
    else
        m_focus.addItem({ref->section, ref->item + 1});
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

void FormActions::moveTo(ItemRef ref, ItemRef place)
{
    const Edits edits = moveItem(m_document.outline(), ref, place);
    if (edits.isEmpty())
        return;
    m_rows.restructure(edits);
    m_focus.reveal(Range{0, 0}.shifted(startOfInsertion(edits)));
}

void FormActions::dragItem(ItemRow *row)
{
    m_dragged = m_rows.refOf(row);
    if (!m_dragged)
        return;
    auto *data = new QMimeData;
    data->setData(SectionCard::itemMimeType, {});
    auto *drag = new QDrag(m_stack);
    drag->setMimeData(data);
    const QSize start(std::min(row->width(), 380), std::min(row->height(), 2 * row->fontMetrics().height()));
    drag->setPixmap(m_stack->cardOf(row)->grab({row->pos(), start}));
    drag->setHotSpot({start.width(), -12}); // The handle is at the right edge, and the drop line must stay in sight.
    // If an agent writes during the drag, the item's number means nothing any more.
    const auto connection = connect(&m_document, &Document::textChanged, this, [this] { m_dragged.reset(); });
    drag->exec(Qt::MoveAction);
    disconnect(connection);
    m_dragged.reset();
    // The fields that the drag passed over never hear that the pointer left.
    for (FieldEdit *field : m_stack->findChildren<FieldEdit *>()) {
        field->setAttribute(Qt::WA_UnderMouse, false);
        field->update();
    }
}

void FormActions::addSectionTitled(const QString &title)
{
    const Edit edit = addBlankSection(m_document.outline(), title);
    m_rows.restructure({edit});
    m_focus.reveal(Range{0, 0}.shifted(edit.range.start + edit.replacement.indexOf(title)));
}

} // namespace capsule
