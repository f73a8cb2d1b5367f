#include "widgets/form/formmenus.h"

#include "model/base/tr.h"
#include "model/editing/itemruns.h"
#include "model/editing/sectionedits.h"
#include "model/formats/formats.h"
#include "model/project/filerole.h"
#include "model/text/words.h"
#include "widgets/controls/popups.h"

#include <algorithm>

namespace capsule {

FormMenus::FormMenus(FormRows &rows, FormFocus &focus, FormActions &actions, FormSelection &selection,
                     FormSections &sections, Document &document, Inspector &inspector)
    : m_rows(rows)
    , m_focus(focus)
    , m_actions(actions)
    , m_selection(selection)
    , m_sections(sections)
    , m_document(document)
    , m_inspector(inspector)
{
    connect(rows.stack(), &CardStack::cardAdded, this, [this](const SectionCard *card) {
        connect(card, &SectionCard::menuRequested, this,
                [this, card](QPoint position) { showSectionMenu(m_rows.sectionOf(card), position); });
    });
    connect(rows.stack(), &CardStack::rowAdded, this, [this](ItemRow *row) {
        connect(row, &ItemRow::menuRequested, this, [this, row](QPoint position) {
            if (ItemRow *settled = m_focus.settledRow(row))
                showItemMenu(settled, position);
        });
    });
}

void FormMenus::showSectionMenu(qsizetype section, QPoint position)
{
    QMenu *menu = makePopup(m_rows.stack(), m_document);
    addSectionActions(menu, section);
    menu->popup(position);
}

void FormMenus::showItemMenu(ItemRow *row, QPoint position)
{
    QMenu *menu = makePopup(m_rows.stack(), m_document);
    const std::optional<ItemRef> ref = m_rows.refOf(row);
    if (ref && m_selection.items().contains(*ref)) {
        addSelectionActions(menu);
        menu->popup(position);
        return;
    }
    m_selection.clear();
    if (const std::optional<FieldRole> role = row->focusedRole()) {
        if (const std::optional<Link> link = row->field(*role)->linkAtCursor())
            menu->addAction(Tr::tr("&Open the link\tAlt+Enter"), this, [this, link] { emit linkActivated(*link); });
        addClipboardActions(menu, row->field(*role));
        menu->addSeparator();
    }
    if (ref && !row->input().isEmpty())
        addItemActions(menu, row, *ref);
    addSectionActions(menu->addMenu(Tr::tr("S&ection")), m_document.outline().sectionAt(row->input().range().start));
    menu->popup(position);
}

void FormMenus::addSelectionActions(QMenu *menu)
{
    const Outline &outline = m_document.outline();
    const QList<ItemRef> refs = m_selection.items();
    menu->addAction(Tr::tr("Cu&t"), &m_selection, &FormSelection::cut);
    menu->addAction(Tr::tr("&Copy"), &m_selection, &FormSelection::copy);
    menu->addSeparator();
    if (!toggleChecked(outline, refs).isEmpty())
        menu->addAction(Tr::tr("T&ick or untick\tSpace"), &m_selection, &FormSelection::tick);
    addMoveMenu(menu, refs);
    QList<qsizetype> offsets;
    for (const ItemRef ref : refs) {
        if (outline.item(ref).isProse())
            offsets += outline.item(ref).range.start;
    }
    addCanonAction(menu, refs.first().section, offsets);
    menu->addAction(Tr::tr("De&lete the items"), &m_selection, &FormSelection::remove);
}

void FormMenus::addMoveMenu(QMenu *menu, const QList<ItemRef> &refs)
{
    const Outline &outline = m_document.outline();
    QMenu *sections = menu->addMenu(Tr::tr("&Move to"));
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        if (!std::ranges::contains(refs, s, &ItemRef::section) && !outline.sections[s].isSuperseded)
            sections->addAction(withoutMnemonic(excerpt(outline.nameOf(s), 60)), this,
                                [this, refs, s] { m_selection.moveTo(refs, endOfSection(m_document.outline(), s)); });
    }
    sections->setEnabled(!sections->isEmpty());
}

void FormMenus::addCanonAction(QMenu *menu, qsizetype section, const QList<qsizetype> &offsets)
{
    if (!offsets.isEmpty() && m_document.outline().sections[section].meaning != Concept::CanonChanges
        && roleOf(m_document.path()) != FileRole::Canon)
        menu->addAction(Tr::tr("&Send to the canon…"), this, [this, offsets] { emit migrateRequested(offsets); });
}

void FormMenus::addTableActions(QMenu *menu, ItemRow *row)
{
    const TableInput &cells = row->table()->input();
    const qsizetype index = cells.cell().row;
    menu->addAction(Tr::tr("Add a &row below\tEnter"), row, [this, row] { m_actions.addTableRow(row); });
    if (index == 0)
        return;
    menu->addAction(Tr::tr("Move the row &up\tAlt+Up"), row, [this, row] { m_actions.pushItem(row, -1); })
        ->setEnabled(index > 1);
    menu->addAction(Tr::tr("Move the row &down\tAlt+Down"), row, [this, row] { m_actions.pushItem(row, 1); })
        ->setEnabled(index + 1 < cells.table().rows.size());
    const qsizetype offset = row->input().range().start + cells.table().rangeOf({index, 0}).start;
    addCanonAction(menu, m_document.outline().sectionAt(offset), {offset});
    menu->addAction(Tr::tr("Delete the ro&w"), row, [this, row] { m_actions.removeTableRow(row); });
    menu->addSeparator();
}

void FormMenus::addListActions(QMenu *menu, ItemRow *row, ItemRef ref)
{
    const Outline &outline = m_document.outline();
    const Item item = outline.item(ref);
    if (item.isChecked)
        menu->addAction(*item.isChecked ? Tr::tr("U&ntick") : Tr::tr("T&ick"), this,
                        [this, item] { m_document.apply({setChecked(item, !*item.isChecked)}); });
    menu->addAction(Tr::tr("Move &up\tAlt+Up"), row, [this, row] { m_actions.pushItem(row, -1); })
        ->setEnabled(ref.item > 0);
    menu->addAction(Tr::tr("Move &down\tAlt+Down"), row, [this, row] { m_actions.pushItem(row, 1); })
        ->setEnabled(ref.item + 1 < outline.sections[ref.section].items.size());
    for (const int direction : {1, -1}) {
        if (const PlacedEdits nested = m_actions.nesting(direction); row->focusedRole() && !nested.edits.isEmpty())
            menu->addAction(direction > 0 ? Tr::tr("Indent\tCtrl+]") : Tr::tr("Outdent\tCtrl+["), this,
                            [this, nested] { m_focus.apply(nested); });
    }
    for (const FieldRole role : row->input().roles()) {
        if (!row->shows(role))
            menu->addAction(Tr::tr("Add “%1”").arg(fieldName(row->input().meaning(), role)), row,
                            [this, row, role] { m_focus.focusField(row, role, {}); });
    }
    if (item.isProse())
        addCanonAction(menu, ref.section, {item.range.start});
}

void FormMenus::addItemActions(QMenu *menu, ItemRow *row, ItemRef ref)
{
    const Outline &outline = m_document.outline();
    const Item item = outline.item(ref);
    if (row->table())
        addTableActions(menu, row);
    else
        addListActions(menu, row, ref);
    addMoveMenu(menu, {ref});
    if (item.isProse() && (outline.format->hasMarks || item.mark != Mark::None)) {
        QMenu *marks = menu->addMenu(Tr::tr("Mar&k as"));
        for (const Mark mark : {Mark::Observation, Mark::Instruction, Mark::Authorization, Mark::None}) {
            QAction *action =
                marks->addAction(nameOf(mark), this, [this, item, mark] { m_document.apply({setMark(item, mark)}); });
            action->setCheckable(true);
            action->setChecked(item.mark == mark);
        }
    }
    if (const std::shared_ptr<const Version> since = m_inspector.currentInspection().ages.value(ref).since)
        menu->addAction(Tr::tr("Show the &version that added it"), this,
                        [this, since] { emit versionRequested(*since); });
    menu->addAction(row->table() ? Tr::tr("De&lete the table") : Tr::tr("De&lete the item"), row,
                    [this, row] { m_actions.removeItem(row); });
    menu->addSeparator();
}

void FormMenus::addSectionActions(QMenu *menu, qsizetype section)
{
    const Outline &outline = m_document.outline();
    menu->addAction(Tr::tr("&Add an item"), this,
                    [this, section] { m_focus.addItem(endOfSection(m_document.outline(), section)); });
    if (const Edits numbers = renumber(outline, section); !numbers.isEmpty())
        menu->addAction(Tr::tr("&Renumber the list"), this, [this, numbers] { m_document.apply(numbers); });
    if (!outline.format->metadata.isEmpty() && outline.sections[section].meaning == Concept::Metadata)
        menu->addAction(Tr::tr("&Fill from git"), this, &FormMenus::fillRequested);
    menu->addSeparator();
    menu->addAction(m_sections.isFolded(section) ? Tr::tr("Unfold") : Tr::tr("Fold"), this,
                    [this, section] { m_sections.toggleFold(section); });
    if (!outline.sections[section].heading.isEmpty())
        menu->addAction(Tr::tr("Re&name…\tF2"), this, [this, section] { m_sections.askToRename(section); });
    menu->addAction(Tr::tr("Add a section &below…"), this, [this, section] { m_sections.askToAddAfter(section); });
    if (section == 0)
        return;
    for (const int direction : {-1, 1}) {
        menu->addAction(direction < 0 ? Tr::tr("Move the section &up") : Tr::tr("Move the section &down"), this,
                        [this, section, direction] { m_sections.move(section, direction); })
            ->setEnabled(!moveSection(outline, section, direction).edits.isEmpty());
    }
    addCanonAction(menu, section, {outline.sections[section].heading.start});
    menu->addAction(Tr::tr("De&lete the section"), this, [this, section] { m_sections.remove(section); });
    menu->addSeparator();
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

void FormMenus::showNewSectionMenu(QPoint position)
{
    const Outline &outline = m_document.outline();
    QMenu *menu = makePopup(m_rows.stack(), m_document);
    for (const Format::Slot &slot : (outline.format->isFreeform() ? formats().first() : *outline.format).sections) {
        const bool isThere = outline.format->isFreeform()
            ? outline.findSection(slot.meaning).has_value()
            : std::ranges::find(outline.sections, &slot, &Section::slot) != outline.sections.end();
        if (!isThere)
            menu->addAction(slot.title, this, [this, title = slot.title] { m_sections.addTitled(title); });
    }
    menu->addSeparator();
    qsizetype last = outline.sections.size() - 1;
    while (outline.sections[last].parent > 0)
        last = outline.sections[last].parent;
    menu->addAction(Tr::tr("Under another name…"), this, [this, last] { m_sections.askToAddAfter(last); });
    menu->popup(position);
}

} // namespace capsule
