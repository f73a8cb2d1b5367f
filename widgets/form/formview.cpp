#include "widgets/form/formview.h"

#include "model/base/tr.h"
#include "widgets/cards/statuscard.h"

using namespace Qt::StringLiterals;

namespace capsule {

FormView::FormView(Document &document, Inspector &inspector, QWidget *parent)
    : QWidget(parent)
    , m_stack(new CardStack)
    , m_rows(m_stack, document, inspector, this)
    , m_focus(m_rows, this)
    , m_actions(m_rows, m_focus, document)
    , m_selection(m_rows, m_focus, document)
    , m_sections(m_rows, m_focus, document)
    , m_menus(m_rows, m_focus, m_actions, m_selection, m_sections, document, inspector)
    , m_matches(m_rows)
    , m_completer(document)
{
    setObjectName(u"form"_s);
    makeColumn(this)->addWidget(m_stack);
    auto *addSection = new Button(Tr::tr("+ Add a section"), {}, Button::Look::Link);
    connect(addSection, &QPushButton::clicked, this, [this, addSection] {
        m_menus.showNewSectionMenu(addSection->mapToGlobal(addSection->rect().bottomLeft()));
    });
    m_stack->addFooter(addSection);
    auto *status = new StatusCard;
    m_stack->addFooter(status);
    connect(&m_rows, &FormRows::inspectionShown, status,
            [status, &inspector] { status->showFor(inspector.inspection(), inspector.surroundings()); });
    connect(&document, &Document::stepped, this, [this](qsizetype offset) {
        if (isVisible())
            reveal({offset, offset});
    });
    connect(m_stack, &CardStack::zoomRequested, this, &FormView::zoom);
    connect(m_stack, &CardStack::rowAdded, this, [this](const ItemRow *row) {
        // Queued, so that the cursor is behind what was typed.
        connect(
            row, &ItemRow::edited, this,
            [this] {
                if (auto *field = qobject_cast<FieldEdit *>(focusWidget()))
                    m_completer.offerIn(field);
            },
            Qt::QueuedConnection);
    });
    forwardSignals();
}

void FormView::forwardSignals()
{
    connect(&m_focus, &FormFocus::cursorMoved, this, &FormView::cursorMoved);
    connect(&m_menus, &FormMenus::migrateRequested, this, &FormView::migrateRequested);
    connect(&m_menus, &FormMenus::linkActivated, this, &FormView::linkActivated);
    connect(&m_menus, &FormMenus::versionRequested, this, &FormView::versionRequested);
    connect(&m_menus, &FormMenus::meaningChosen, this, &FormView::meaningChosen);
    connect(&m_menus, &FormMenus::fillRequested, this, &FormView::fillRequested);
    connect(m_stack, &CardStack::cardAdded, this, [this](const SectionCard *card) {
        connect(card, &SectionCard::fixChosen, this, &FormView::fixChosen);
        connect(card, &SectionCard::nextFileRequested, this, &FormView::nextFileRequested);
    });
    connect(m_stack, &CardStack::rowAdded, this, [this](const ItemRow *row) {
        connect(row, &ItemRow::migrateRequested, this,
                [this, row] { emit migrateRequested({row->input().offsetOf(FieldRole::Lead)}); });
        connect(row, &ItemRow::linkActivated, this, &FormView::linkActivated);
        connect(row, &ItemRow::versionRequested, this, &FormView::versionRequested);
        connect(row, &ItemRow::fixChosen, this, &FormView::fixChosen);
    });
}

void FormView::showEvent(QShowEvent *)
{
    m_rows.followText();
    m_rows.buildVisible();
    if (m_resumesWhenShown)
        resume();
}

void FormView::resume()
{
    // A hidden form does not know its width, and so not where to scroll.
    m_resumesWhenShown = !isVisible();
    if (m_resumesWhenShown)
        return;
    auto *field = qobject_cast<FieldEdit *>(focusWidget());
    if (field && field->isVisible())
        field->setFocus();
    else
        reveal(Range{0, 0}.shifted(cursorOffset()));
}

void FormView::zoom(int steps)
{
    const Range place = cursorAt(cursorOffset());
    m_stack->zoom(steps);
    reveal(place);
}

void FormView::showSectionMenu(qsizetype offset, QPoint globalPosition)
{
    m_menus.showSectionMenu(m_rows.outline().sectionAt(offset), globalPosition);
}

void FormView::renameSection(qsizetype offset)
{
    m_sections.askToRename(m_rows.outline().sectionAt(offset));
}

bool FormView::focusNextPrevChild(bool next)
{
    return m_focus.tab(next) || QWidget::focusNextPrevChild(next);
}

} // namespace capsule
