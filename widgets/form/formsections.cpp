#include "widgets/form/formsections.h"

#include "model/base/tr.h"
#include "model/editing/sectionedits.h"
#include "widgets/controls/popups.h"
#include "widgets/dialogs/sheet.h"

#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace capsule {

FormSections::FormSections(FormRows &rows, FormFocus &focus, Document &document)
    : m_rows(rows)
    , m_focus(focus)
    , m_document(document)
{
    connect(rows.stack(), &CardStack::sectionRequested, this, &FormSections::addTitled);
    connect(rows.stack(), &CardStack::cardAdded, this, [this](const SectionCard *card) {
        connect(card, &SectionCard::foldRequested, this, [this, card] { toggleFold(m_rows.sectionOf(card)); });
        connect(card, &SectionCard::renameRequested, this, [this, card] { askToRename(m_rows.sectionOf(card)); });
    });
}

void FormSections::addTitled(const QString &title)
{
    const Edit edit = addBlankSection(m_document.outline(), title);
    m_focus.apply({{edit}, cursorAt(edit.range.start + edit.replacement.indexOf(title))});
}

void FormSections::askForTitle(const QString &action, const QString &title,
                               const std::function<void(const QString &)> &use)
{
    auto *sheet = new Sheet(action, Tr::tr("The section's heading:"), action, m_rows.stack());
    auto *edit = new QLineEdit(title);
    edit->setObjectName(u"heading"_s);
    edit->setAccessibleName(Tr::tr("Heading"));
    edit->selectAll();
    sheet->body()->addWidget(edit);
    edit->setFocus();
    closeOnChange(sheet, m_document);
    connect(sheet, &QDialog::accepted, this, [edit, use] { use(cleanedInput(edit->text())); });
    sheet->open();
}

void FormSections::askToAddAfter(qsizetype section)
{
    askForTitle(Tr::tr("Add the section"), {}, [this, section](const QString &title) {
        m_focus.apply(insertSectionAfter(m_document.outline(), section, title));
    });
}

void FormSections::askToRename(qsizetype section)
{
    const Outline &outline = m_document.outline();
    if (outline.sections[section].heading.isEmpty())
        return;
    askForTitle(Tr::tr("Rename"), outline.textOf(titleRangeOf(outline, section)).toString(),
                [this, section](const QString &title) {
                    applyToSection(renameSection(m_document.outline(), section, title), isFolded(section));
                });
}

void FormSections::applyToSection(const PlacedEdits &placed, bool isFolded)
{
    if (m_focus.apply(placed) && isFolded)
        toggleFold(m_document.outline().sectionAt(placed.selection.start));
}

bool FormSections::isFolded(qsizetype section) const
{
    const SectionCard *card = m_rows.stack()->card(section);
    return card && card->isFolded();
}

void FormSections::toggleFold(qsizetype section)
{
    if (isFolded(section)) {
        m_focus.reveal(cursorAt(m_document.outline().sections[section].heading.end));
        return;
    }
    m_rows.stack()->setFolded(m_document.outline(), section, true);
    m_rows.sync();
    m_rows.buildVisible();
    if (SectionCard *card = m_rows.stack()->card(section); card && !m_focus.focusedRow())
        card->focusHeading();
}

void FormSections::move(qsizetype section, int direction)
{
    applyToSection(moveSection(m_document.outline(), section, direction), isFolded(section));
}

void FormSections::remove(qsizetype section)
{
    m_focus.apply(removeSection(m_document.outline(), section));
}

} // namespace capsule
