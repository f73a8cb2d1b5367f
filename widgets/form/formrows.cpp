#include "widgets/form/formrows.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace capsule {

FormRows::FormRows(CardStack *stack, Document &document, Inspector &inspector, QObject *parent)
    : QObject(parent)
    , m_stack(stack)
    , m_document(document)
    , m_inspector(inspector)
{
    m_buildDelay.setSingleShot(true);
    connect(&m_buildDelay, &QTimer::timeout, this, &FormRows::buildVisible);
    connect(stack, &CardStack::sightChanged, &m_buildDelay, qOverload<>(&QTimer::start));
    connect(stack, &CardStack::rowAdded, this, [this](ItemRow *row) {
        connect(row, &ItemRow::edited, this, [this, row](const Edit &edit) { applyTyping(row, edit); });
    });
    connect(&document, &Document::textChanged, this, &FormRows::followText);
    connect(&document, &Document::contextChanged, this, [this] {
        if (std::exchange(m_shownReading, m_document.reading()) != m_document.reading())
            followText();
    });
    connect(&inspector, &Inspector::inspected, this, [this] { showInspection(); });
}

bool FormRows::canShow() const
{
    return !m_document.isLarge() && outline().sections.size() <= mostSections;
}

void FormRows::show(const CarriedRow *carried)
{
    if (!canShow())
        return;
    if (carried && carried->typing.isPending)
        m_typedRow = carried->row;
    else if (!carried || carried->row != m_typedRow)
        m_typedRow = nullptr;
    m_shownText = outline().text;
    m_shownReading = outline().reading;
    m_stack->showOutline(outline(), carried);
    showInspection();
    m_buildDelay.start();
}

std::optional<CarriedRow> FormRows::carriedRow(const PlaceMap &map) const
{
    auto *field = qobject_cast<FieldEdit *>(m_stack->focusWidget());
    ItemRow *row = rowHolding(field);
    const std::optional<FieldRole> role = m_stack->rows().contains(row) ? row->roleOf(field) : std::nullopt;
    if (!role)
        return std::nullopt;
    const FieldCursor cursor = row->cursorIn(*role);
    const bool isTypedIn = row == m_typedRow || (row->input().isEmpty() && row->focusedRole());
    return followTyping(row->input(), cursor, isTypedIn, map).transform([row](const Typing &typing) {
        return CarriedRow{row, typing};
    });
}

void FormRows::followText()
{
    if (m_isApplying || !m_stack->isVisible() || !canShow())
        return;
    if (!m_stack->card(0)) {
        sync();
        return;
    }
    const PlaceMap map(m_shownText, outline());
    const std::optional<CarriedRow> carried = carriedRow(map);
    const QWidget *steady = m_stack->steadyPart();
    const int height = steady ? m_stack->heightOf(steady) : 0;
    const auto *topRow = qobject_cast<const ItemRow *>(steady);
    const qsizetype top = topRow ? map.offset(topRow->input().offsetOf(FieldRole::Lead)) : 0;

    show(carried ? &*carried : nullptr);
    if (carried)
        emit rowCarried(carried->row);

    if (topRow)
        steady = rowNear(top);
    else if (steady)
        steady = carried ? carried->row->field(carried->typing.cursor.role) : nullptr;
    if (!steady)
        return;
    // The cards that come into sight get their real heights, which moves it again.
    do
        m_stack->scrollTo(steady, height);
    while (m_stack->buildVisible(outline()));
    showInspection();
}

void FormRows::restructure(const Edits &edits)
{
    const QScopedValueRollback applying(m_isApplying, true);
    m_document.apply(edits);
    sync();
}

void FormRows::applyTyping(ItemRow *row, const Edit &edit)
{
    const QScopedValueRollback applying(m_isApplying, true);
    m_typedRow = row;
    const QList<ItemRow *> rows = m_stack->rows();
    for (ItemRow *below : rows.sliced(rows.indexOf(row) + 1))
        below->shift(edit.growth());
    m_document.apply({edit}, Document::Grouping::Typing);
    m_shownText = m_document.text();
}

void FormRows::finishTyping()
{
    const ItemRow *row = std::exchange(m_typedRow, nullptr);
    if (!row->isPending() && row->input().isEmpty() && m_shownText == m_document.text())
        m_document.apply(row->input().sweep(outline()), Document::Grouping::Typing);
    followText();
}

void FormRows::buildVisible()
{
    if (!m_stack->isVisible() || m_shownText != m_document.text())
        return;
    m_stack->settle();
    if (!m_stack->firstUnbuiltInSight())
        return;
    // Typing in a raw block can add or remove sections, and then the cards' numbers are no longer the outline's.
    const qsizetype sections = m_document.outline().sections.size();
    if (!m_stack->card(sections - 1) || m_stack->card(sections))
        followText();
    if (m_stack->buildVisible(m_document.outline()))
        showInspection(CardStack::Cards::Grown);
}

void FormRows::showInspection(CardStack::Cards cards)
{
    if (!m_stack->isVisible() || m_inspector.inspection().outline.text != m_shownText)
        return;
    m_stack->showInspection(m_inspector.inspection(), cards);
    emit inspectionShown();
}

std::optional<ItemRef> FormRows::refOf(const ItemRow *row) const
{
    const Range range = trimmed(m_document.text(), row->input().range());
    return row->isPending() || range.isEmpty() ? std::nullopt : m_document.outline().itemAt(range.start);
}

qsizetype FormRows::sectionOf(const SectionCard *card) const
{
    return std::min(card->section(), m_document.outline().sections.size() - 1);
}

ItemRow *FormRows::rowNear(qsizetype offset)
{
    const Outline &outline = m_document.outline();
    const qsizetype first = outline.sectionAt(offset);
    for (qsizetype section = first; SectionCard *card = m_stack->card(section); ++section) {
        card->build(outline, offset);
        const QList<ItemRow *> &rows = card->rows();
        const auto found =
            std::ranges::find_if(rows, [&](const ItemRow *row) { return row->input().range().end >= offset; });
        if (!rows.isEmpty())
            return found == rows.end() ? rows.last() : *found;
    }
    return nullptr;
}

void FormRows::unfoldDownTo(qsizetype offset)
{
    if (m_stack->unfoldDownTo(outline(), outline().sectionAt(offset)))
        sync();
}

ItemRow *FormRows::openRow(ItemRef place)
{
    m_stack->unfoldDownTo(outline(), place.section);
    sync();
    SectionCard *card = m_stack->card(place.section);
    card->build(outline());
    m_typedRow = card->openRow(outline(), place.item);
    return m_typedRow;
}

} // namespace capsule
