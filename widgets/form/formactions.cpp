#include "model/capsule/taskchain.h"
#include "model/capsule/vocabulary.h"
#include "model/text/tr.h"
#include "model/text/words.h"
#include "widgets/form/formview.h"

#include <QDrag>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

#include <algorithm>

using namespace Qt::StringLiterals;

// What the form does to the structure of the text: its keys, its menus, and dragging.

namespace capsule {

void FormView::connectCard(SectionCard *card)
{
    connect(card, &SectionCard::rowAdded, this, &FormView::connectRow);
    connect(card, &SectionCard::fixChosen, this, &FormView::fixChosen);
    connect(card, &SectionCard::nextFileRequested, this, &FormView::nextFileRequested);
    connect(card, &SectionCard::counterChanged, this,
            [this](int value) { m_document.apply({setCounter(m_document.outline(), value)}); });
    const auto sectionOf = [this, card] { return std::min(card->section(), m_document.outline().sections.size() - 1); };
    connect(card, &SectionCard::addRequested, this,
            [this, sectionOf] { addItem(endOfSection(m_document.outline(), sectionOf())); });
    connect(card, &SectionCard::menuRequested, this, [this, sectionOf](QPoint position) {
        QMenu *menu = newMenu();
        addSectionActions(menu, sectionOf());
        menu->popup(position);
    });
    connect(card, &SectionCard::itemDropped, this, [this, sectionOf](const ItemRow *before) {
        const std::optional<ItemRef> place = before ? refOf(before) : std::nullopt;
        if (m_dragged)
            moveTo(*m_dragged, place.value_or(endOfSection(m_document.outline(), sectionOf())));
    });
}

void FormView::connectRow(ItemRow *row)
{
    connect(row, &ItemRow::edited, this, [this, row](const Edit &edit) { applyTyping(row, edit); });
    connect(row, &ItemRow::entered, this, [this, row] { addAfter(row); });
    connect(row, &ItemRow::erased, this, [this, row] { removeItem(row); });
    connect(row, &ItemRow::left, this, &FormView::stepFocus);
    connect(row, &ItemRow::pushed, this, [this, row](int direction) { pushItem(row, direction); });
    connect(row, &ItemRow::menuRequested, this, [this, row](QPoint position) { showItemMenu(row, position); });
    connect(row, &ItemRow::dragStarted, this, [this, row] { dragItem(row); });
    connect(row, &ItemRow::migrateRequested, this,
            [this, row] { emit migrateRequested(row->draft().offsetOf(FieldRole::Lead)); });
    connect(row, &ItemRow::versionRequested, this, &FormView::versionRequested);
    connect(row, &ItemRow::fixChosen, this, &FormView::fixChosen);
    connect(row, &ItemRow::toggled, this, [this, row](bool isChecked) {
        if (const std::optional<ItemRef> ref = refOf(row); ref && m_document.outline().item(*ref).isChecked)
            m_document.apply({setChecked(m_document.outline().item(*ref), isChecked)});
    });
    for (FieldEdit *field : row->fields()) {
        // Queued, so that the field has its new height first.
        connect(
            field, &QTextEdit::cursorPositionChanged, field,
            [this, field] {
                if (field->hasFocus() && QGuiApplication::mouseButtons() == Qt::NoButton)
                    m_stack->scrollToCursor(field);
            },
            Qt::QueuedConnection);
    }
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

void FormView::addAfter(ItemRow *row)
{
    const std::optional<ItemRef> ref = refOf(row);
    const ItemDraft &draft = row->draft();
    // The reason that is still to be given comes before the next decision.
    const bool awaitsField = draft.roles().size() > 1 && !isOptional(draft.roles()[1])
        && isBlank(draft.value(draft.roles()[1])) && row->focusedRole() == FieldRole::Lead && row == m_typedRow;
    // A mission is one sentence, so Enter goes on to the next field if that is waiting to be filled.
    const QList<ItemRow *> rows = m_stack->rows();
    const ItemRow *next = rows.value(rows.indexOf(row) + 1);
    const bool endsMission = draft.meaning() == Concept::Mission && next && next->draft().isEmpty();
    if (!ref || draft.isEmpty() || endsMission || awaitsField)
        stepFocus(1);
    else
        addItem({ref->section, ref->item + 1});
}

void FormView::removeItem(ItemRow *row)
{
    const Range range = row->draft().range();
    const std::optional<ItemRef> ref = refOf(row);
    const Section &section = m_document.outline().sections[m_document.outline().sectionAt(range.start)];
    const qsizetype above = std::max(section.heading.end, trimmed(m_document.text(), {0, range.start}).end);
    if (ref && (row->draft().filler().isEmpty() || section.items.size() > 1))
        m_document.apply(removeItems(m_document.outline(), {*ref}));
    reveal({above, above});
}

void FormView::sweepEmptied(const ItemRow *row)
{
    const ItemDraft &draft = row->draft();
    if (!draft.isEmpty() || row->isPending() || !draft.filler().isEmpty() || !draft.label().isEmpty())
        return;
    const qsizetype start = draft.range().start;
    if (const std::optional<ItemRef> ref = refOf(row))
        m_document.apply(removeItems(m_document.outline(), {*ref}), Document::Grouping::Typing);
    else if (start >= 2 && m_document.text().mid(start - 2, 3) == "\n\n\n"_L1)
        m_document.apply({{{start - 1, start + 1}, {}}}, Document::Grouping::Typing);
}

void FormView::pushItem(ItemRow *row, int direction)
{
    const std::optional<ItemRef> ref = refOf(row);
    if (!ref)
        return;
    const qsizetype target = ref->item + direction;
    if (target < 0 || target >= m_document.outline().sections[ref->section].items.size())
        return;
    const FieldRole role = row->focusedRole().value_or(FieldRole::Lead);
    const qsizetype position = row->field(role)->textCursor().position();
    m_document.apply(swapWithNext(m_document.outline(), {ref->section, std::min(ref->item, target)}));
    const QList<Item> items = m_document.outline().sections.value(ref->section).items;
    if (ItemRow *moved = target < items.size() ? rowNear(items[target].content.start) : nullptr)
        focusField(moved, role, {position, position});
}

void FormView::moveTo(ItemRef ref, ItemRef place)
{
    const Edits edits = moveItem(m_document.outline(), ref, place);
    if (edits.isEmpty())
        return;
    const Edit &insertion = edits.last();
    const qsizetype start = offsetAfter(insertion.range.start, edits.first(edits.size() - 1))
        + trimmed(insertion.replacement, {0, insertion.replacement.size()}).start;
    m_document.apply(edits);
    reveal({start, start});
}

void FormView::dragItem(ItemRow *row)
{
    m_dragged = refOf(row);
    if (!m_dragged)
        return;
    auto *data = new QMimeData;
    data->setData(SectionCard::itemMimeType, {});
    auto *drag = new QDrag(this);
    drag->setMimeData(data);
    drag->setPixmap(row->grab().scaledToWidth(row->width() / 2, Qt::SmoothTransformation));
    // If an agent writes during the drag, the item's number means nothing any more.
    const auto connection = connect(&m_document, &Document::textChanged, this, [this] { m_dragged.reset(); });
    drag->exec(Qt::MoveAction);
    disconnect(connection);
    m_dragged.reset();
    // The fields that the drag passed over never hear that the pointer left.
    for (FieldEdit *field : findChildren<FieldEdit *>()) {
        field->setAttribute(Qt::WA_UnderMouse, false);
        field->update();
    }
}

void FormView::addSectionTitled(const QString &title)
{
    const Format::Slot *slot = m_document.outline().format->slotFor(headingKey(title));
    QStringList labels;
    for (const QString &label : slot ? slot->labels : QStringList())
        labels += "- **"_L1 + label + "**: n/a"_L1;
    const Edit edit = addSection(m_document.outline(), title, labels.join(u'\n'));
    m_document.apply({edit});
    reveal(Range{0, 0}.shifted(edit.range.start + edit.replacement.indexOf(title)));
}

QMenu *FormView::newMenu()
{
    auto *menu = new QMenu(this);
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    // Its actions hold numbers of items, which a change from outside would make wrong.
    connect(&m_document, &Document::changedOutside, menu, &QMenu::close);
    return menu;
}

void FormView::showItemMenu(ItemRow *row, QPoint position)
{
    QMenu *menu = newMenu();
    if (const std::optional<FieldRole> role = row->focusedRole()) {
        FieldEdit *field = row->field(*role);
        menu->addAction(Tr::tr("Cu&t"), field, &QTextEdit::cut)->setEnabled(field->textCursor().hasSelection());
        menu->addAction(Tr::tr("&Copy"), field, &QTextEdit::copy)->setEnabled(field->textCursor().hasSelection());
        menu->addAction(Tr::tr("&Paste"), field, &QTextEdit::paste)->setEnabled(field->canPaste());
        menu->addSeparator();
    }
    if (const std::optional<ItemRef> ref = refOf(row); ref && !row->draft().isEmpty())
        addItemActions(menu, row, *ref);
    addSectionActions(menu, m_document.outline().sectionAt(row->draft().range().start));
    menu->popup(position);
}

void FormView::addItemActions(QMenu *menu, ItemRow *row, ItemRef ref)
{
    const Outline &outline = m_document.outline();
    const Item item = outline.item(ref);
    if (item.isChecked)
        menu->addAction(*item.isChecked ? Tr::tr("&Untick") : Tr::tr("T&ick"), this,
                        [this, item] { m_document.apply({setChecked(item, !*item.isChecked)}); });
    menu->addAction(Tr::tr("Move &up\tAlt+Up"), row, [this, row] { pushItem(row, -1); })->setEnabled(ref.item > 0);
    menu->addAction(Tr::tr("Move &down\tAlt+Down"), row, [this, row] { pushItem(row, 1); })
        ->setEnabled(ref.item + 1 < outline.sections[ref.section].items.size());
    QMenu *sections = menu->addMenu(Tr::tr("&Move to"));
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        if (s != ref.section && !outline.sections[s].isSuperseded)
            sections->addAction(withoutMnemonic(excerpt(outline.nameOf(s), 60)), this,
                                [this, ref, s] { moveTo(ref, endOfSection(m_document.outline(), s)); });
    }
    sections->setEnabled(!sections->isEmpty());
    if (item.isProse() && (outline.format->hasMarks || item.mark != Mark::None)) {
        QMenu *marks = menu->addMenu(Tr::tr("Mar&k as"));
        for (const Mark mark : {Mark::Observation, Mark::Instruction, Mark::Authorization, Mark::None}) {
            QAction *action =
                marks->addAction(nameOf(mark), this, [this, item, mark] { m_document.apply({setMark(item, mark)}); });
            action->setCheckable(true);
            action->setChecked(item.mark == mark);
        }
    }
    if (item.isProse() && outline.sections[ref.section].meaning != Concept::CanonChanges
        && !isCanonPath(m_document.path()))
        menu->addAction(Tr::tr("&Send to the canon…"), this, [this, item] { emit migrateRequested(item.range.start); });
    if (const std::optional<Version> since = m_inspector.currentInspection().ages.value(ref).since)
        menu->addAction(Tr::tr("Show the &version that added it"), this,
                        [this, since] { emit versionRequested(*since); });
    menu->addAction(Tr::tr("De&lete the item"), row, [this, row] { removeItem(row); });
    menu->addSeparator();
}

void FormView::addSectionActions(QMenu *menu, qsizetype section)
{
    const Outline &outline = m_document.outline();
    menu->addAction(Tr::tr("&Add an item"), this,
                    [this, section] { addItem(endOfSection(m_document.outline(), section)); });
    if (const Edits numbers = renumber(outline, section); !numbers.isEmpty())
        menu->addAction(Tr::tr("&Renumber the list"), this, [this, numbers] { m_document.apply(numbers); });
    if (!outline.format->metadata.isEmpty() && outline.sections[section].meaning == Concept::Metadata)
        menu->addAction(Tr::tr("&Fill from git"), this, &FormView::fillRequested);
    if (section == 0)
        return;
    QMenu *meanings = menu->addMenu(Tr::tr("This &heading means"));
    for (const Concept meaning : allConcepts()) {
        QAction *action =
            meanings->addAction(nameOf(meaning), this, [this, title = outline.sections[section].title, meaning] {
                emit meaningChosen(title, meaning);
            });
        action->setCheckable(true);
        action->setChecked(outline.sections[section].meaning == meaning);
    }
}

void FormView::showNewSectionMenu(QPoint position)
{
    const Outline &outline = m_document.outline();
    QMenu *menu = newMenu();
    for (const Format::Slot &slot : (outline.format->isFreeform() ? formats().first() : *outline.format).sections) {
        const bool isThere = outline.format->isFreeform()
            ? outline.findSection(slot.meaning).has_value()
            : std::ranges::find(outline.sections, &slot, &Section::slot) != outline.sections.end();
        if (!isThere)
            menu->addAction(slot.title, this, [this, title = slot.title] { addSectionTitled(title); });
    }
    menu->addAction(Tr::tr("Notes"), this, [this] { addSectionTitled(Tr::tr("Notes")); });
    menu->popup(position);
}

} // namespace capsule
