#pragma once

#include "widgets/form/formactions.h"
#include "widgets/form/formsections.h"
#include "widgets/form/formselection.h"

class QMenu;

namespace capsule {

/// The menus of the form's items and sections. It lives as long as its form, on the GUI thread.
class FormMenus : public QObject {
    Q_OBJECT

public:
    FormMenus(FormRows &rows, FormFocus &focus, FormActions &actions, FormSelection &selection, FormSections &sections,
              Document &document, Inspector &inspector);

    void showSectionMenu(qsizetype section, QPoint position);
    void showNewSectionMenu(QPoint position);

signals:
    void migrateRequested(const QList<qsizetype> &offsets);
    void linkActivated(const capsule::Link &link);
    void versionRequested(const capsule::Version &version);
    void meaningChosen(const QString &title, capsule::Concept meaning);
    void fillRequested();

private:
    void showItemMenu(ItemRow *row, QPoint position);
    void addItemActions(QMenu *menu, ItemRow *row, ItemRef ref);
    void addSelectionActions(QMenu *menu);
    void addTableActions(QMenu *menu, ItemRow *row);
    void addListActions(QMenu *menu, ItemRow *row, ItemRef ref);
    void addMoveMenu(QMenu *menu, const QList<ItemRef> &refs);
    void addCanonAction(QMenu *menu, qsizetype section, const QList<qsizetype> &offsets);
    void addSectionActions(QMenu *menu, qsizetype section);

    FormRows &m_rows;
    FormFocus &m_focus;
    FormActions &m_actions;
    FormSelection &m_selection;
    FormSections &m_sections;
    Document &m_document;
    Inspector &m_inspector;
};

} // namespace capsule
