#include "widgets/form/fieldsteps.h"

#include "widgets/common/taborder.h"
#include "widgets/form/formview.h"

namespace capsule {

FieldSteps::FieldSteps(FormView *form, CardStack *stack, const Document &document)
    : m_form(form)
    , m_stack(stack)
    , m_document(document)
{
}

ItemRow *FieldSteps::rowBeside(ItemRow *row, int direction) const
{
    const Outline &outline = m_document.outline();
    SectionCard *card = m_stack->cardOf(row);
    if (card->section() < outline.sections.size())
        card->build(outline, row->draft().range().end);
    ItemRow *next = card->rows().value(card->rows().indexOf(row) + direction);
    while (!next && (card = m_stack->card(card->section() + direction)) && card->section() < outline.sections.size()) {
        card->build(outline, direction < 0 ? SectionCard::everything : 0);
        next = card->rows().value(direction < 0 ? card->rows().size() - 1 : 0);
    }
    return next;
}

bool FieldSteps::step(int direction) const
{
    ItemRow *row = rowHolding(m_form->window()->focusWidget());
    const std::optional<FieldRole> role = row ? row->focusedRole() : std::nullopt;
    if (!role)
        return false;
    const auto enter = [&](ItemRow *target, FieldRole field) {
        m_form->focusField(target, field, Range{0, 0}.shifted(direction < 0 ? target->draft().value(field).size() : 0));
        return true;
    };
    const QList<FieldRole> &roles = row->draft().roles();
    if (const qsizetype next = roles.indexOf(*role) + direction; next >= 0 && next < roles.size())
        return enter(row, roles[next]);

    ItemRow *next = rowBeside(row, direction);
    if (!next)
        return false;
    m_form->showInspection();
    QList<FieldRole> shown = next->draft().roles();
    shown.removeIf([&](FieldRole field) { return !next->shows(field); });
    return enter(next, direction < 0 ? shown.last() : shown.first());
}

bool FieldSteps::tab(bool next) const
{
    const int direction = next ? 1 : -1;
    ItemRow *row = rowHolding(m_form->window()->focusWidget());
    if (!row)
        return false;
    const QList<FieldRole> &roles = row->draft().roles();
    if (row->focusedRole() != (next ? roles.last() : roles.first()) && step(direction))
        return true;
    const ItemRow *beside = rowBeside(row, direction);
    m_stack->settle();
    return beside && rowHolding(tabStopBeside(m_form->window()->focusWidget(), next)) && step(direction);
}

} // namespace capsule
