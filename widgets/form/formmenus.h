#pragma once

#include "widgets/form/formactions.h"

class QMenu;

namespace capsule {

/// The menus of the form's items and sections. It lives as long as its form, on the GUI thread.
class FormMenus : public QObject {
    Q_OBJECT

public:
    FormMenus(FormRows &rows, FormFocus &focus, FormActions &actions, Document &document, Inspector &inspector);

    void showNewSectionMenu(QPoint position);

signals:
    void migrateRequested(qsizetype offset);
    void versionRequested(const capsule::Version &version);
    void meaningChosen(const QString &title, capsule::Concept meaning);
    void fillRequested();

private:
    void showItemMenu(ItemRow *row, QPoint position);
    void addItemActions(QMenu *menu, ItemRow *row, ItemRef ref);
    void addSectionActions(QMenu *menu, qsizetype section);

    FormRows &m_rows;
    FormFocus &m_focus;
    FormActions &m_actions;
    Document &m_document;
    Inspector &m_inspector;
};

} // namespace capsule
