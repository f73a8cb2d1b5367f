#pragma once

#include "model/editing/placededits.h"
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
    /// Applies edits as one step, and puts the cursor where they leave it. False if there are none.
    bool apply(const PlacedEdits &placed);
    /// Goes to the next (1) or the previous (-1) field that is shown, or row of a table. False where there is none.
    bool step(int direction);
    /// Like step(), but it opens empty fields and visits each cell. It is also false where Tab should stop between two
    /// rows, as at a missing section's button.
    bool tab(bool next);

    qsizetype cursorOffset() const { return selection().end; }
    /// In the text, from its anchor to the cursor.
    Range selection() const;
    ItemRow *focusedRow() const;
    /// The row that shows a clicked item, once the item that the click left has been tidied up.
    ItemRow *settledRow(ItemRow *clicked);

signals:
    void cursorMoved(qsizetype offset);

private:
    void enter(ItemRow *row, FieldRole role, int direction);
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
