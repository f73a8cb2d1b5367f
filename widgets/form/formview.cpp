#include "widgets/form/formview.h"

#include "model/text/diff.h"
#include "model/text/tr.h"
#include "widgets/form/formmenus.h"
#include "widgets/form/statuscard.h"

#include <QApplication>
#include <QScopedValueRollback>

#include <algorithm>

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace capsule {

FormView::FormView(Document &document, Inspector &inspector, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_inspector(inspector)
    , m_stack(new CardStack)
    , m_steps(this, m_stack, document)
    , m_statusCard(new StatusCard)
{
    setObjectName(u"form"_s);
    makeColumn(this)->addWidget(m_stack);
    auto *menus = new FormMenus(this, m_stack, new FormActions(this, m_stack, document), document, inspector);
    auto *addSection = new Button(Tr::tr("+ Add a section"), {}, Button::Look::Link);
    connect(addSection, &QPushButton::clicked, this, [menus, addSection] {
        menus->showNewSectionMenu(addSection->mapToGlobal(addSection->rect().bottomLeft()));
    });
    m_stack->addFooter(addSection);
    m_stack->addFooter(m_statusCard);

    m_focusDelay.setSingleShot(true);
    m_buildDelay.setSingleShot(true);
    connect(&m_focusDelay, &QTimer::timeout, this, [this] {
        // Rows change their height then, which must not happen between a press and its release.
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            settleFocus();
        else
            m_focusDelay.start(30ms);
    });
    connect(&m_buildDelay, &QTimer::timeout, this, &FormView::buildVisible);
    connect(m_stack, &CardStack::sightChanged, &m_buildDelay, qOverload<>(&QTimer::start));
    connect(m_stack, &CardStack::cardAdded, this, &FormView::connectCard);

    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *focused) { followFocus(focused); });
    connect(&document, &Document::textChanged, this, &FormView::followText);
    connect(&document, &Document::contextChanged, this, [this] {
        if (std::exchange(m_shownReading, m_document.reading()) != m_document.reading())
            followText();
    });
    connect(&document, &Document::stepped, this, [this](qsizetype offset) {
        if (isVisible())
            reveal({offset, offset});
    });
    connect(&inspector, &Inspector::inspected, this, &FormView::showInspection);
}

// The focus moves on while the fields are deleted, which is after the members are.
FormView::~FormView()
{
    disconnect(qApp, nullptr, this, nullptr);
}

void FormView::connectCard(SectionCard *card) const
{
    connect(card, &SectionCard::rowAdded, this, &FormView::connectRow);
    connect(card, &SectionCard::fixChosen, this, &FormView::fixChosen);
    connect(card, &SectionCard::nextFileRequested, this, &FormView::nextFileRequested);
}

void FormView::connectRow(ItemRow *row)
{
    connect(row, &ItemRow::edited, this, [this, row](const Edit &edit) { applyTyping(row, edit); });
    connect(row, &ItemRow::left, this, &FormView::stepFocus);
    connect(row, &ItemRow::migrateRequested, this,
            [this, row] { emit migrateRequested(row->draft().offsetOf(FieldRole::Lead)); });
    connect(row, &ItemRow::versionRequested, this, &FormView::versionRequested);
    connect(row, &ItemRow::fixChosen, this, &FormView::fixChosen);
    connect(row, &ItemRow::cursorMoved, this, [this](const FieldEdit *field) {
        if (field->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton)
            m_stack->scrollToCursor(field);
    });
}

qsizetype FormView::sectionOf(const SectionCard *card) const
{
    return std::min(card->section(), m_document.outline().sections.size() - 1);
}

std::optional<ItemRef> FormView::refOf(const ItemRow *row) const
{
    const Range range = trimmed(m_document.text(), row->draft().range());
    return row->isPending() || range.isEmpty() ? std::nullopt : m_document.outline().itemAt(range.start);
}

void FormView::addItem(ItemRef place)
{
    sync();
    SectionCard *card = m_stack->card(place.section);
    card->build(m_document.outline());
    ItemRow *row = card->openRow(m_document.outline(), place.item);
    m_typedRow = row;
    focusField(row, FieldRole::Lead, {});
}

void FormView::showEvent(QShowEvent *)
{
    sync();
    buildVisible();
    if (m_resumesWhenShown)
        resume();
}

void FormView::followText()
{
    if (m_isApplying || !isVisible())
        return;
    ItemRow *row = rowHolding(window()->focusWidget());
    const std::optional<FieldRole> role = row && isAncestorOf(row) ? row->focusedRole() : std::nullopt;
    if (!role) {
        sync();
        return;
    }
    // The rows are about to show other items, so the focus follows its item by offset.
    const QString value = row->field(*role)->value();
    const qsizetype position = row->field(*role)->textCursor().position();
    const Edits edits = editsBetween(m_shownText, m_document.text());
    const qsizetype start = offsetAfter(row->draft().offsetOf(FieldRole::Lead), edits);
    const qsizetype cursor = offsetAfter(row->draft().offsetOf(*role) + position, edits);
    sync();
    ItemRow *heir = rowNear(start);
    if (!heir || (heir == row && heir->focusedRole() && heir->draft().value(*role) == value))
        return;
    const bool isSameField = heir->draft().value(*role).trimmed() == value.trimmed();
    const auto [heirRole, heirPosition] = isSameField ? std::pair(*role, position) : heir->draft().placeOf(cursor);
    focusField(heir, heirRole, {heirPosition, heirPosition});
}

void FormView::applyTyping(ItemRow *row, const Edit &edit)
{
    const QScopedValueRollback applying(m_isApplying, true);
    m_typedRow = row;
    const QList<ItemRow *> rows = m_stack->rows();
    for (ItemRow *below : rows.sliced(rows.indexOf(row) + 1))
        below->shift(edit.growth());
    m_document.apply({edit}, Document::Grouping::Typing);
    m_shownText = m_document.text();
}

void FormView::sync()
{
    const Outline &outline = m_document.outline();
    if (m_document.isLarge() || outline.sections.size() > mostSections)
        return;
    m_typedRow = nullptr;
    m_shownText = outline.text;
    m_shownReading = outline.reading;
    m_stack->showOutline(outline);
    showInspection();
    m_buildDelay.start();
}

void FormView::showInspection()
{
    if (!isVisible() || m_inspector.inspection().outline.text != m_shownText)
        return;
    const Inspection &inspection = m_inspector.inspection();
    const Surroundings *surroundings = m_inspector.surroundings();
    const bool marks = m_marksTouched && surroundings && surroundings->repo.commitsBehind;
    m_stack->showInspection(
        inspection, marks ? itemsTouchedBy(inspection.outline, *surroundings->repo.commitsBehind) : QList<ItemRef>());
    m_statusCard->showFor(inspection, surroundings);
}

void FormView::buildVisible()
{
    if (!isVisible() || m_shownText != m_document.text())
        return;
    m_stack->settle();
    if (!m_stack->firstUnbuiltInSight())
        return;
    // Typing in a raw block can add or remove sections, and then the cards' numbers are no longer the outline's.
    const qsizetype sections = m_document.outline().sections.size();
    if (!m_stack->card(sections - 1) || m_stack->card(sections))
        followText();
    if (m_stack->buildVisible(m_document.outline()))
        showInspection();
}

void FormView::markTouchedItems()
{
    m_marksTouched = true;
    showInspection();
}

void FormView::followFocus(QWidget *focused)
{
    // A menu or another window takes the focus only for a while.
    if (!focused || focused->window() != window())
        return;
    ItemRow *row = isAncestorOf(focused) ? rowHolding(focused) : nullptr;
    if (row || m_activeRow || m_typedRow)
        m_focusDelay.start(0ms);
    if (row)
        emit cursorMoved(row->draft().offsetOf(FieldRole::Lead));
}

ItemRow *FormView::settledRow(ItemRow *clicked)
{
    if (!m_focusDelay.isActive() || !clicked->focusedRole())
        return clicked;
    m_focusDelay.stop();
    settleFocus();
    return m_activeRow;
}

void FormView::settleFocus()
{
    QWidget *focused = window()->focusWidget();
    ItemRow *row = isAncestorOf(focused) ? rowHolding(focused) : nullptr;
    const bool isNewlyOpened = row && row->isPending() && m_stack->cardOf(row)->rows().size() > 1;
    if (m_typedRow && m_typedRow != row && !isNewlyOpened) {
        if (!m_typedRow->isPending() && m_typedRow->draft().isEmpty())
            m_document.apply(m_typedRow->draft().sweep(m_document.outline()), Document::Grouping::Typing);
        followText();
        row = isAncestorOf(window()->focusWidget()) ? rowHolding(window()->focusWidget()) : nullptr;
    }
    if (m_activeRow && m_activeRow != row)
        m_activeRow->setActive(false);
    if (row)
        row->setActive(true);
    m_activeRow = row;
}

void FormView::focusField(ItemRow *row, FieldRole role, Range selection)
{
    if (m_activeRow && m_activeRow != row)
        m_activeRow->setActive(false);
    m_activeRow = row;
    row->setActive(true);
    FieldEdit *field = row->field(role);
    field->setFocus();
    field->select(selection);
    m_stack->scrollToCursor(field);
}

ItemRow *FormView::rowNear(qsizetype offset)
{
    const Outline &outline = m_document.outline();
    const qsizetype first = outline.sectionAt(offset);
    for (qsizetype section = first; SectionCard *card = m_stack->card(section); ++section) {
        card->build(outline, offset);
        const QList<ItemRow *> &rows = card->rows();
        const auto found =
            std::ranges::find_if(rows, [&](const ItemRow *row) { return row->draft().range().end >= offset; });
        if (!rows.isEmpty())
            return found == rows.end() ? rows.last() : *found;
    }
    return nullptr;
}

void FormView::reveal(Range range, std::optional<FieldRole> role)
{
    sync();
    buildVisible(); // Until then, the heights above the range are guesses.
    ItemRow *row = rowNear(range.start);
    if (!row) {
        m_stack->setFocus();
        return;
    }
    showInspection();
    const auto [near, position] = row->draft().placeOf(range.start);
    const Range shown =
        role ? Range{0, 0}.shifted(row->draft().value(*role).size()) : row->draft().shownRange(near, range);
    m_stack->settle();
    const bool wasInSight = m_stack->isInSight(row);
    focusField(row, role.value_or(near), role || !shown.isEmpty() ? shown : Range{position, position});
    if (wasInSight)
        return;
    // A jump puts its section at the top. Twice, as the cards around it get their real heights in between.
    for (int pass = 0; pass < 2; ++pass) {
        m_stack->scrollToTop(m_stack->card(m_document.outline().sectionAt(range.start)));
        m_stack->ensureWidgetVisible(row, 0, 40);
        m_stack->scrollToCursor(row->field(role.value_or(near)));
        buildVisible();
    }
}

void FormView::resume()
{
    // Until it is shown, it does not know its width.
    m_resumesWhenShown = !isVisible();
    if (m_resumesWhenShown)
        return;
    auto *field = qobject_cast<FieldEdit *>(focusWidget());
    if (field && field->isVisible())
        field->setFocus();
    else
        reveal(Range{0, 0}.shifted(cursorOffset()));
}

qsizetype FormView::cursorOffset() const
{
    ItemRow *row = m_activeRow ? m_activeRow.get() : rowHolding(focusWidget());
    if (!row) {
        // The first keys after opening a file should land neither in its anchor nor in an old entry of a log.
        const QList<Section> sections = m_document.outline().sections.mid(1);
        const auto current = std::ranges::find(sections, false, &Section::isSuperseded);
        return current == sections.end() ? 0 : current->heading.start;
    }
    const FieldRole role = row->focusedRole().value_or(FieldRole::Lead);
    return std::min(row->draft().offsetOf(role) + row->field(role)->textCursor().position(), row->draft().range().end);
}

bool FormView::focusNextPrevChild(bool next)
{
    return m_steps.tab(next) || QWidget::focusNextPrevChild(next);
}

} // namespace capsule
