#pragma once

#include "widgets/form/formrows.h"

namespace capsule {

/// Puts the keyboard focus in the form's fields, and ends the typing in an item when the focus leaves it.
/// It lives as long as its form, on the GUI thread.
class FormFocus : public QObject {
    Q_OBJECT

public:
    FormFocus(FormRows &rows, QObject *parent);

    void focusField(ItemRow *row, FieldRole role, Range selection);
    /// Puts the focus in the field that shows a range, or in the empty one that `role` names.
    void reveal(Range range, std::optional<FieldRole> role = {});
    /// Opens an empty row, and puts the focus in it.
    void addItem(ItemRef place);
    /// Goes to the next (1) or the previous (-1) field. False where there is none.
    bool step(int direction);
    /// Like step(), but false where Tab should stop between two rows, as at a missing section's button.
    bool tab(bool next);

    qsizetype cursorOffset() const;
    /// The row that shows a clicked item, once the item that the click left has been tidied up.
    ItemRow *settledRow(ItemRow *clicked);

signals:
    void cursorMoved(qsizetype offset);

private:
    ItemRow *focusedRow() const;
    ItemRow *rowBeside(ItemRow *row, int direction) const;
    void activate(ItemRow *row);
    void followFocus(QWidget *focused);
    void settleFocus();

    FormRows &m_rows;
    CardStack *m_stack;
    QPointer<ItemRow> m_activeRow;
    QTimer m_focusDelay{this};
};

} // namespace capsule
