#include "widgets/form/formselection.h"

#include "model/base/tr.h"
#include "model/editing/itemruns.h"

#include <QApplication>
#include <QClipboard>
#include <QDrag>

#include <algorithm>

namespace capsule {
namespace {

bool isModifierKey(int key)
{
    return key == Qt::Key_Shift || key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_Meta;
}

/// Whether Shift with an arrow key has no line of its own item left to select.
bool isAtEdge(ItemRow *row, int direction)
{
    const FieldEdit *field = row->field(row->focusedRole().value_or(FieldRole::Lead));
    return !field->textCursor().movePosition(direction < 0 ? QTextCursor::Up : QTextCursor::Down);
}

} // namespace

FormSelection::FormSelection(FormRows &rows, FormFocus &focus, Document &document)
    : m_stack(rows.stack())
    , m_rows(rows)
    , m_focus(focus)
    , m_document(document)
{
    connect(qApp, &QApplication::focusChanged, this, &FormSelection::followFocus);
    m_stack->installEventFilter(this);
    connect(&document, &Document::textChanged, this, [this] { clear(); });
    connect(m_stack, &CardStack::rowAdded, this, [this](ItemRow *row) {
        connect(row, &ItemRow::dragStarted, this, [this, row] { drag(row); });
        row->setSelected(!m_items.isEmpty() && holds(m_rows.refOf(row)));
    });
    connect(m_stack, &CardStack::cardAdded, this, [this](const SectionCard *card) {
        connect(card, &SectionCard::itemsDropped, this,
                [this, card](const DraggedItems *dragged, const ItemRow *before) {
                    if (dragged->sourceText != m_document.text())
                        return;
                    const std::optional<ItemRef> place = before ? m_rows.refOf(before) : std::nullopt;
                    moveTo(dragged->items, place.value_or(endOfSection(m_document.outline(), m_rows.sectionOf(card))));
                });
    });
}

void FormSelection::followFocus(QWidget *old, QWidget *focused)
{
    // A menu or another window takes the focus only for a while.
    if (!focused || focused->window() != m_stack->window())
        return;
    // A press on an item's handle gives the focus to the stack.
    if (focused == m_stack && holds(itemUnderMouse()))
        return;
    auto *field = qobject_cast<FieldEdit *>(focused);
    if (!field || !m_stack->isAncestorOf(field)) {
        clear();
        return;
    }
    m_leftRow = m_stack->isAncestorOf(old) ? rowHolding(old) : nullptr;
    field->installEventFilter(this);
    field->viewport()->installEventFilter(this);
}

std::optional<ItemRef> FormSelection::itemUnderMouse() const
{
    const QList<ItemRow *> rows = m_stack->rows();
    const auto row = std::ranges::find_if(rows, &QWidget::underMouse);
    return row == rows.end() ? std::nullopt : m_rows.refOf(*row);
}

QList<ItemRef> FormSelection::shownItems() const
{
    QList<ItemRef> refs;
    for (qsizetype s = 0; s < m_rows.outline().sections.size(); ++s) {
        const bool isShown = m_stack->card(s) && !m_stack->card(s)->isFolded();
        for (qsizetype i = 0; isShown && i < m_rows.outline().sections[s].items.size(); ++i)
            refs.append({s, i});
    }
    return refs;
}

void FormSelection::select(ItemRef anchor, ItemRef head)
{
    m_anchor = anchor;
    m_head = head;
    m_items = shownItems();
    m_items.removeIf([&](ItemRef ref) { return ref < std::min(anchor, head) || ref > std::max(anchor, head); });
    if (auto *field = qobject_cast<FieldEdit *>(m_stack->focusWidget()))
        field->select(cursorAt(field->textCursor().position()));
    showSelection();
    announce(m_stack, Tr::tr("%n item(s) selected", nullptr, m_items.size()));
}

void FormSelection::clear()
{
    if (!std::exchange(m_items, {}).isEmpty())
        showSelection();
}

void FormSelection::showSelection()
{
    for (ItemRow *row : m_stack->rows())
        row->setSelected(!m_items.isEmpty() && holds(m_rows.refOf(row)));
}

bool FormSelection::extend(int direction)
{
    if (m_items.isEmpty()) {
        ItemRow *row = m_focus.focusedRow();
        const std::optional<ItemRef> own = row && isAtEdge(row, direction) ? m_rows.refOf(row) : std::nullopt;
        if (!own || m_rows.outline().sections[own->section].items.size() > ItemInput::mostItems)
            return false;
        m_anchor = m_head = *own;
    }
    const QList<ItemRef> all = shownItems();
    select(m_anchor, all.value(all.indexOf(m_head) + direction, m_head));
    if (ItemRow *row = m_rows.rowNear(m_rows.outline().item(m_head).content.start)) {
        m_stack->settle();
        m_stack->ensureWidgetVisible(row, 0, 40);
    }
    return true;
}

bool FormSelection::pressKeyWithSelection(const QKeyEvent *event)
{
    const int direction = int(event->key() == Qt::Key_Down) - int(event->key() == Qt::Key_Up);
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Cut))
        cut();
    else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        remove();
    else if (event->key() == Qt::Key_Space)
        tick();
    else if (direction != 0 && event->modifiers().testFlag(Qt::AltModifier))
        push(direction);
    else if (event->key() == Qt::Key_Escape)
        clear();
    else
        return false;
    return true;
}

bool FormSelection::pressKey(const QKeyEvent *event)
{
    const int direction =
        int(event->matches(QKeySequence::SelectNextLine)) - int(event->matches(QKeySequence::SelectPreviousLine));
    if (direction != 0)
        return extend(direction);
    if (isModifierKey(event->key()) || event->key() == Qt::Key_Menu)
        return false;
    m_leftRow = nullptr;
    if (!m_items.isEmpty() && pressKeyWithSelection(event))
        return true;
    clear();
    return false;
}

std::optional<ItemRef> FormSelection::itemAt(QPoint globalPosition) const
{
    const int y = m_stack->viewport()->mapFromGlobal(globalPosition).y();
    const ItemRow *found = nullptr;
    for (const ItemRow *row : m_stack->rows()) {
        if (!found || m_stack->heightOf(row) <= y)
            found = row;
    }
    return found ? m_rows.refOf(found) : std::nullopt;
}

bool FormSelection::useMouse(const QMouseEvent *event)
{
    const ItemRow *row = m_focus.focusedRow();
    const bool isPress = event->type() == QEvent::MouseButtonPress;
    const ItemRow *left = isPress ? std::exchange(m_leftRow, nullptr).get() : nullptr;
    const bool extends = event->modifiers() == Qt::ShiftModifier;
    if (!row || event->buttons() != Qt::LeftButton)
        return false;
    if (isPress && !extends) {
        clear();
        return false;
    }
    const std::optional<ItemRef> anchor = m_items.isEmpty() ? m_rows.refOf(left ? left : row) : m_anchor;
    const std::optional<ItemRef> head = itemAt(event->globalPosition().toPoint());
    if (!anchor || !head || anchor == head) {
        clear();
        return false;
    }
    if (m_items.isEmpty() || head != m_head)
        select(*anchor, *head);
    m_stack->ensureVisible(0, m_stack->widget()->mapFromGlobal(event->globalPosition().toPoint()).y(), 0, 10);
    return true;
}

bool FormSelection::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::KeyPress)
        return pressKey(static_cast<QKeyEvent *>(event));
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseMove)
        return useMouse(static_cast<QMouseEvent *>(event));
    return false;
}

void FormSelection::copy() const
{
    auto *data = new QMimeData;
    data->setText(markdownOf(m_document.outline(), m_items));
    data->setData(FieldEdit::itemsMimeType, "1");
    QGuiApplication::clipboard()->setMimeData(data);
}

void FormSelection::cut()
{
    copy();
    remove();
}

void FormSelection::remove()
{
    const Edits edits = removeItems(m_document.outline(), m_items);
    m_focus.apply({edits, cursorAt(edits.value(0).range.start)});
}

void FormSelection::tick()
{
    m_document.apply(toggleChecked(m_document.outline(), m_items));
    select(m_anchor, m_head);
}

void FormSelection::push(int direction)
{
    const ItemRef edge = direction < 0 ? m_items.first() : m_items.last();
    const ItemRef place{edge.section, direction < 0 ? edge.item - 1 : edge.item + 2};
    if (place.item >= 0 && place <= endOfSection(m_document.outline(), place.section))
        moveTo(QList(m_items), place);
}

void FormSelection::moveTo(const QList<ItemRef> &refs, ItemRef place)
{
    const bool wasSelected = refs == m_items;
    const PlacedEdits moved = moveItems(m_document.outline(), refs, place);
    if (!m_focus.apply({moved.edits, cursorAt(moved.selection.start)}) || !wasSelected)
        return;
    const std::optional<ItemRef> first = m_document.outline().itemAt(moved.selection.start);
    const std::optional<ItemRef> last = m_document.outline().itemAt(moved.selection.end);
    if (first && last)
        select(*first, *last);
}

void FormSelection::drag(ItemRow *row)
{
    const std::optional<ItemRef> ref = m_rows.refOf(row);
    if (!ref)
        return;
    auto *data = new DraggedItems;
    data->items = itemsWith(*ref);
    data->sourceText = m_document.text();
    data->setData(FieldEdit::itemsMimeType, {});
    auto *drag = new QDrag(m_stack);
    drag->setMimeData(data);
    const QSize start(std::min(row->width(), 380), std::min(row->height(), 2 * row->fontMetrics().height()));
    drag->setPixmap(m_stack->cardOf(row)->grab({row->pos(), start}));
    drag->setHotSpot({start.width(), -12}); // The handle is at the right edge, and the drop line must stay in sight.
    drag->exec(Qt::MoveAction);
    // The fields that the drag passed over never hear that the pointer left.
    for (FieldEdit *field : m_stack->findChildren<FieldEdit *>()) {
        field->setAttribute(Qt::WA_UnderMouse, false);
        field->update();
    }
}

} // namespace capsule
