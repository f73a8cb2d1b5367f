#pragma once

#include "widgets/form/cardstack.h"

namespace capsule {

class FormView;

/// What the form's keys and dragging do to the structure of the text.
class FormActions : public QObject {
    Q_OBJECT

public:
    FormActions(FormView *form, CardStack *stack, Document &document);

    void removeItem(ItemRow *row);
    void pushItem(ItemRow *row, int direction);
    void moveTo(ItemRef ref, ItemRef place);
    void addSectionTitled(const QString &title);

private:
    void connectCard(SectionCard *card);
    void connectRow(ItemRow *row);
    void addAfter(ItemRow *row);
    void dragItem(ItemRow *row);

    FormView *m_form;
    CardStack *m_stack;
    Document &m_document;
    std::optional<ItemRef> m_dragged;
};

} // namespace capsule
