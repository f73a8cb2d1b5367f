#include "widgets/form/formmenus.h"

#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/project/filerole.h"
#include "model/text/words.h"
#include "widgets/controls/popups.h"

#include <algorithm>

namespace capsule {

FormMenus::FormMenus(FormRows &rows, FormFocus &focus, FormActions &actions, Document &document, Inspector &inspector)
    : m_rows(rows)
    , m_focus(focus)
    , m_actions(actions)
    , m_document(document)
    , m_inspector(inspector)
{
    connect(rows.stack(), &CardStack::cardAdded, this, [this](const SectionCard *card) {
        connect(card, &SectionCard::menuRequested, this, [this, card](QPoint position) {
            QMenu *menu = makePopup(m_rows.stack(), m_document);
            addSectionActions(menu, m_rows.sectionOf(card));
            menu->popup(position);
        });
    });
    connect(rows.stack(), &CardStack::rowAdded, this, [this](ItemRow *row) {
        connect(row, &ItemRow::menuRequested, this, [this, row](QPoint position) {
            if (ItemRow *settled = m_focus.settledRow(row))
                showItemMenu(settled, position);
        });
    });
}

void FormMenus::showItemMenu(ItemRow *row, QPoint position)
{
    QMenu *menu = makePopup(m_rows.stack(), m_document);
    if (const std::optional<FieldRole> role = row->focusedRole()) {
        addClipboardActions(menu, row->field(*role));
        menu->addSeparator();
    }
    if (const std::optional<ItemRef> ref = m_rows.refOf(row); ref && !row->input().isEmpty())
        addItemActions(menu, row, *ref);
    addSectionActions(menu, m_document.outline().sectionAt(row->input().range().start));
    menu->popup(position);
}

void FormMenus::addItemActions(QMenu *menu, ItemRow *row, ItemRef ref)
{
    const Outline &outline = m_document.outline();
    const Item item = outline.item(ref);
    if (item.isChecked)
        menu->addAction(*item.isChecked ? Tr::tr("&Untick") : Tr::tr("T&ick"), this,
                        [this, item] { m_document.apply({setChecked(item, !*item.isChecked)}); });
    menu->addAction(Tr::tr("Move &up\tAlt+Up"), row, [this, row] { m_actions.pushItem(row, -1); })
        ->setEnabled(ref.item > 0);
    menu->addAction(Tr::tr("Move &down\tAlt+Down"), row, [this, row] { m_actions.pushItem(row, 1); })
        ->setEnabled(ref.item + 1 < outline.sections[ref.section].items.size());
    QMenu *sections = menu->addMenu(Tr::tr("&Move to"));
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        if (s != ref.section && !outline.sections[s].isSuperseded)
            sections->addAction(withoutMnemonic(excerpt(outline.nameOf(s), 60)), this,
                                [this, ref, s] { m_actions.moveTo(ref, endOfSection(m_document.outline(), s)); });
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
        && roleOf(m_document.path()) != FileRole::Canon)
        menu->addAction(Tr::tr("&Send to the canon…"), this, [this, item] { emit migrateRequested(item.range.start); });
    if (const std::shared_ptr<const Version> since = m_inspector.currentInspection().ages.value(ref).since)
        menu->addAction(Tr::tr("Show the &version that added it"), this,
                        [this, since] { emit versionRequested(*since); });
    menu->addAction(Tr::tr("De&lete the item"), row, [this, row] { m_actions.removeItem(row); });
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

void FormMenus::showNewSectionMenu(QPoint position)
{
    const Outline &outline = m_document.outline();
    QMenu *menu = makePopup(m_rows.stack(), m_document);
    for (const Format::Slot &slot : (outline.format->isFreeform() ? formats().first() : *outline.format).sections) {
        const bool isThere = outline.format->isFreeform()
            ? outline.findSection(slot.meaning).has_value()
            : std::ranges::find(outline.sections, &slot, &Section::slot) != outline.sections.end();
        if (!isThere)
            menu->addAction(slot.title, this, [this, title = slot.title] { m_actions.addSectionTitled(title); });
    }
    menu->addAction(Tr::tr("Notes"), this, [this] { m_actions.addSectionTitled(QStringLiteral("Notes")); });
    menu->popup(position);
}

} // namespace capsule
