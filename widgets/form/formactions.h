#pragma once

#include "widgets/form/formfocus.h"

namespace capsule {

/// What the keys in one item, or in one row of a table, do to the structure of the text. It lives as long as its form,
/// on the GUI thread.
class FormActions : public QObject {
    Q_OBJECT

public:
    FormActions(FormRows &rows, FormFocus &focus, Document &document);

    void removeItem(ItemRow *row);
    /// In a table, this moves the row that has the cursor.
    void pushItem(ItemRow *row, int direction);
    void addTableRow(const ItemRow *row);
    void removeTableRow(const ItemRow *row);
    PlacedEdits nesting(int direction) const;

private:
    void connectCard(SectionCard *card);
    void connectRow(ItemRow *row);
    void pressEnter(ItemRow *row);
    void pressBackspace(ItemRow *row);
    void pasteItems(ItemRow *row, const QString &markdown);
    std::optional<Table> tableOf(const ItemRow *row) const;

    CardStack *m_stack;
    FormRows &m_rows;
    FormFocus &m_focus;
    Document &m_document;
};

} // namespace capsule
