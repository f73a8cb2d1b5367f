#include "widgets/form/formfocus.h"

#include "widgets/controls/taborder.h"

#include <QApplication>

#include <algorithm>

using namespace std::chrono_literals;

namespace capsule {

FormFocus::FormFocus(FormRows &rows, QObject *parent)
    : QObject(parent)
    , m_rows(rows)
    , m_stack(rows.stack())
{
    m_focusDelay.setSingleShot(true);
    connect(&m_focusDelay, &QTimer::timeout, this, [this] {
        // Settling changes the heights of rows, which must not happen between a press and its release.
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            settleFocus();
        else
            m_focusDelay.start(30ms);
    });
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) { followFocus(focused); });
    connect(&rows, &FormRows::rowCarried, this,
            [this](const ItemRow *row) { emit cursorMoved(row->input().offsetOf(FieldRole::Lead)); });
    connect(m_stack, &CardStack::rowAdded, this, [this](const ItemRow *row) {
        connect(row, &ItemRow::left, this, &FormFocus::step);
        connect(row, &ItemRow::cursorMoved, this, [this](const FieldEdit *field) {
            if (field->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton)
                m_stack->scrollToCursor(field);
        });
    });
}

ItemRow *FormFocus::focusedRow() const
{
    QWidget *focused = m_stack->window()->focusWidget();
    return m_stack->isAncestorOf(focused) ? rowHolding(focused) : nullptr;
}

void FormFocus::activate(ItemRow *row)
{
    if (m_activeRow && m_activeRow != row)
        m_activeRow->setActive(false);
    if (row)
        row->setActive(true);
    m_activeRow = row;
}

void FormFocus::followFocus(QWidget *focused)
{
    // A menu or another window takes the focus only for a while.
    if (!focused || focused->window() != m_stack->window())
        return;
    const ItemRow *row = focusedRow();
    if (row || m_activeRow || m_rows.typedRow())
        m_focusDelay.start(0ms);
    if (row)
        emit cursorMoved(row->input().offsetOf(FieldRole::Lead));
}

void FormFocus::settleFocus()
{
    const ItemRow *row = focusedRow();
    const bool isNewlyOpened = row && row->isPending() && m_stack->cardOf(row)->rows().size() > 1;
    if (m_rows.typedRow() && m_rows.typedRow() != row && !isNewlyOpened)
        m_rows.finishTyping();
    activate(focusedRow());
}

ItemRow *FormFocus::settledRow(ItemRow *clicked)
{
    if (!m_focusDelay.isActive() || !clicked->focusedRole())
        return clicked;
    m_focusDelay.stop();
    settleFocus();
    return m_activeRow;
}

void FormFocus::focusField(ItemRow *row, FieldRole role, Range selection)
{
    activate(row);
    FieldEdit *field = row->field(role);
    field->setFocus();
    field->select(selection);
    m_stack->scrollToCursor(field);
}

void FormFocus::addItem(ItemRef place)
{
    focusField(m_rows.openRow(place), FieldRole::Lead, {});
}

void FormFocus::reveal(Range range, std::optional<FieldRole> role)
{
    m_rows.sync();
    m_rows.buildVisible(); // A card that is not built has only a guessed height.
    ItemRow *row = m_rows.rowNear(range.start);
    if (!row) {
        m_stack->setFocus();
        return;
    }
    m_rows.showInspection();
    const auto [near, position] = row->input().placeOf(range.start);
    const Range shown =
        role ? Range{0, 0}.shifted(row->input().value(*role).size()) : row->input().shownRange(near, range);
    m_stack->settle();
    const bool wasInSight = m_stack->isInSight(row);
    focusField(row, role.value_or(near), role || !shown.isEmpty() ? shown : Range{position, position});
    if (wasInSight)
        return;
    // A jump puts its section at the top. Twice, as the cards around it get their real heights in between.
    for (int pass = 0; pass < 2; ++pass) {
        m_stack->scrollToTop(m_stack->card(m_rows.outline().sectionAt(range.start)));
        m_stack->ensureWidgetVisible(row, 0, 40);
        m_stack->scrollToCursor(row->field(role.value_or(near)));
        m_rows.buildVisible();
    }
}

qsizetype FormFocus::cursorOffset() const
{
    ItemRow *row = m_activeRow ? m_activeRow.get() : rowHolding(m_stack->focusWidget());
    if (!row) {
        // The first keys after opening a file should land neither in its anchor nor in an old entry of a log.
        const QList<Section> sections = m_rows.outline().sections.mid(1);
        const auto current = std::ranges::find(sections, false, &Section::isSuperseded);
        return current == sections.end() ? 0 : current->heading.start;
    }
    const FieldRole role = row->focusedRole().value_or(FieldRole::Lead);
    return std::min(row->input().offsetOf(role) + row->field(role)->textCursor().position(), row->input().range().end);
}

ItemRow *FormFocus::rowBeside(ItemRow *row, int direction) const
{
    const Outline &outline = m_rows.outline();
    SectionCard *card = m_stack->cardOf(row);
    if (card->section() < outline.sections.size())
        card->build(outline, row->input().range().end);
    ItemRow *next = card->rows().value(card->rows().indexOf(row) + direction);
    while (!next && (card = m_stack->card(card->section() + direction)) && card->section() < outline.sections.size()) {
        card->build(outline, direction < 0 ? SectionCard::everything : 0);
        next = card->rows().value(direction < 0 ? card->rows().size() - 1 : 0);
    }
    return next;
}

bool FormFocus::step(int direction)
{
    ItemRow *row = focusedRow();
    const std::optional<FieldRole> role = row ? row->focusedRole() : std::nullopt;
    if (!role)
        return false;
    const auto enter = [&](ItemRow *target, FieldRole field) {
        focusField(target, field, Range{0, 0}.shifted(direction < 0 ? target->input().value(field).size() : 0));
        return true;
    };
    const QList<FieldRole> &roles = row->input().roles();
    if (const qsizetype next = roles.indexOf(*role) + direction; next >= 0 && next < roles.size())
        return enter(row, roles[next]);

    ItemRow *next = rowBeside(row, direction);
    if (!next)
        return false;
    m_rows.showInspection();
    QList<FieldRole> shown = next->input().roles();
    shown.removeIf([&](FieldRole field) { return !next->shows(field); });
    return enter(next, direction < 0 ? shown.last() : shown.first());
}

bool FormFocus::tab(bool next)
{
    const int direction = next ? 1 : -1;
    ItemRow *row = focusedRow();
    if (!row)
        return false;
    const QList<FieldRole> &roles = row->input().roles();
    if (row->focusedRole() != (next ? roles.last() : roles.first()) && step(direction))
        return true;
    const ItemRow *beside = rowBeside(row, direction);
    m_stack->settle();
    return beside && rowHolding(tabStopBeside(m_stack->window()->focusWidget(), next)) && step(direction);
}

} // namespace capsule
