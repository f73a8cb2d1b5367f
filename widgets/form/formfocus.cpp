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
    ItemRow *active = focusedRow();
    if (!active) {
        activate(nullptr);
        return;
    }
    // The row that hides its markers may lose a line, which must not move the one that was clicked.
    m_stack->settle();
    const int height = m_stack->heightOf(active);
    activate(active);
    m_stack->scrollTo(active, height);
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
    row->select(role, selection);
    row->field(role)->setFocus();
    activate(row);
    m_stack->scrollToCursor(row->field(role));
}

bool FormFocus::apply(const PlacedEdits &placed)
{
    if (placed.edits.isEmpty())
        return false;
    m_rows.restructure(placed.edits);
    reveal(placed.selection);
    return true;
}

void FormFocus::addItem(ItemRef place)
{
    focusField(m_rows.openRow(place), FieldRole::Lead, {});
}

void FormFocus::reveal(Range range, std::optional<FieldRole> role)
{
    m_rows.unfoldDownTo(range.start);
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
    const bool wasInSight = m_stack->isInSight(row) || (row->table() && row == focusedRow());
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

Range FormFocus::selection() const
{
    ItemRow *row = m_activeRow ? m_activeRow.get() : rowHolding(m_stack->focusWidget());
    if (!row) {
        // The first keys after opening a file should land neither in its anchor nor in an old entry of a log.
        const QList<Section> sections = m_rows.outline().sections.mid(1);
        const auto current = std::ranges::find(sections, false, &Section::isSuperseded);
        return cursorAt(current == sections.end() ? 0 : current->heading.start);
    }
    const auto [role, anchor, position] = row->cursorIn(row->roleOf(row->focusWidget()).value_or(FieldRole::Lead));
    return {row->input().offsetOf(role, anchor), row->input().offsetOf(role, position)};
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

void FormFocus::enter(ItemRow *row, FieldRole role, int direction)
{
    focusField(row, role, cursorAt(direction < 0 ? row->input().value(role).size() : 0));
}

bool FormFocus::step(int direction)
{
    ItemRow *row = focusedRow();
    const std::optional<FieldRole> role = row ? row->focusedRole() : std::nullopt;
    if (!role)
        return false;
    if (row->table() && row->table()->stepRow(direction)) {
        m_stack->scrollToCursor(row->field(*role));
        return true;
    }
    const auto shownIn = [](const ItemRow *some) {
        QList<FieldRole> roles = some->input().roles();
        roles.removeIf([some](FieldRole field) { return !some->shows(field); });
        return roles;
    };
    const QList<FieldRole> own = shownIn(row);
    if (const qsizetype next = own.indexOf(*role) + direction; next >= 0 && next < own.size()) {
        enter(row, own[next], direction);
        return true;
    }
    ItemRow *next = rowBeside(row, direction);
    if (!next)
        return false;
    m_rows.showInspection();
    enter(next, direction < 0 ? shownIn(next).last() : FieldRole::Lead, direction);
    return true;
}

bool FormFocus::tab(bool next)
{
    const int direction = next ? 1 : -1;
    ItemRow *row = focusedRow();
    const std::optional<FieldRole> role = row ? row->focusedRole() : std::nullopt;
    if (!role)
        return false;
    if (row->table() && row->table()->stepCell(direction)) {
        m_stack->scrollToCursor(row->field(*role));
        return true;
    }
    const QList<FieldRole> &roles = row->input().roles();
    if (const qsizetype index = roles.indexOf(*role) + direction; index >= 0 && index < roles.size()) {
        enter(row, roles[index], direction);
        return true;
    }
    const ItemRow *beside = rowBeside(row, direction);
    m_stack->settle();
    return beside && rowHolding(tabStopBeside(m_stack->window()->focusWidget(), next)) && step(direction);
}

} // namespace capsule
