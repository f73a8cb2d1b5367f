#pragma once

#include "widgets/form/formfocus.h"

namespace capsule {

/// What the form's keys and dragging do to the structure of the text. It lives as long as its form, on the GUI thread.
class FormActions : public QObject {
    Q_OBJECT

public:
    FormActions(FormRows &rows, FormFocus &focus, Document &document);

    void removeItem(ItemRow *row);
    void pushItem(ItemRow *row, int direction);
    void moveTo(ItemRef ref, ItemRef place);
    void addSectionTitled(const QString &title);

private:
    void connectCard(SectionCard *card);
    void connectRow(ItemRow *row);
    void addAfter(ItemRow *row);
    void dragItem(ItemRow *row);

    CardStack *m_stack;
    FormRows &m_rows;
    FormFocus &m_focus;
    Document &m_document;
    std::optional<ItemRef> m_dragged;
};

} // namespace capsule
