#pragma once

#include "widgets/form/formfocus.h"

namespace capsule {

/// Whole items that are selected together, and what can be done with them. The focus stays in its field, whose keys
/// and mouse this watches. Any other change of the text ends the selection. It lives as long as its form.
class FormSelection : public QObject {
    Q_OBJECT

public:
    FormSelection(FormRows &rows, FormFocus &focus, Document &document);

    /// In the order of the text. Those in folded sections are left out.
    const QList<ItemRef> &items() const { return m_items; }
    /// The selected items if this one is among them, or else this one alone.
    QList<ItemRef> itemsWith(ItemRef ref) const { return m_items.contains(ref) ? m_items : QList{ref}; }
    void clear();

    void copy() const;
    void cut();
    void remove();
    void tick();
    /// Past the item above (-1) or below (1).
    void push(int direction);
    void moveTo(const QList<ItemRef> &refs, ItemRef place);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void followFocus(QWidget *old, QWidget *focused);
    QList<ItemRef> shownItems() const;
    void select(ItemRef anchor, ItemRef head);
    void showSelection();
    bool extend(int direction);
    bool pressKey(const QKeyEvent *event);
    bool pressKeyWithSelection(const QKeyEvent *event);
    bool useMouse(const QMouseEvent *event);
    std::optional<ItemRef> itemAt(QPoint globalPosition) const;
    std::optional<ItemRef> itemUnderMouse() const;
    bool holds(std::optional<ItemRef> ref) const { return ref && m_items.contains(*ref); }
    void drag(ItemRow *row);

    CardStack *m_stack;
    FormRows &m_rows;
    FormFocus &m_focus;
    Document &m_document;
    QList<ItemRef> m_items;
    ItemRef m_anchor;
    ItemRef m_head;
    QPointer<ItemRow> m_leftRow; ///< The row that the click under way took the focus from.
};

} // namespace capsule
