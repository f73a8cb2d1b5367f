#pragma once

#include "widgets/form/formactions.h"

class QMenu;

namespace capsule {

/// The menus of the form's items and sections.
class FormMenus : public QObject {
    Q_OBJECT

public:
    FormMenus(FormView *form, CardStack *stack, FormActions *actions, Document &document, Inspector &inspector);

    void showNewSectionMenu(QPoint position);

private:
    void connectCard(SectionCard *card);
    void showItemMenu(ItemRow *row, QPoint position);
    void addItemActions(QMenu *menu, ItemRow *row, ItemRef ref);
    void addSectionActions(QMenu *menu, qsizetype section);

    FormView *m_form;
    FormActions *m_actions;
    Document &m_document;
    Inspector &m_inspector;
};

} // namespace capsule
