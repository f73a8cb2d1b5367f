#pragma once

#include "widgets/cards/cardstack.h"

#include <QPointer>
#include <QTimer>

namespace capsule {

/// Keeps the form's rows and the document's text in step, in both directions. While an item is typed in, nothing is
/// parsed: the other rows only shift their offsets until finishTyping(). It lives as long as its form, on the GUI
/// thread.
class FormRows : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype mostSections = 1000;

    FormRows(CardStack *stack, Document &document, Inspector &inspector, QObject *parent);

    CardStack *stack() const { return m_stack; }
    const Outline &outline() const { return m_document.outline(); }

    /// Makes the rows show the present text. What was typed but is not in the text, such as an empty row, goes.
    void sync() { show(nullptr); }
    /// Makes the rows show the present text, while the typing, the cursor and the scroll position stay with their item.
    void followText();
    /// Applies edits and syncs, for a caller that then places the cursor itself.
    void restructure(const Edits &edits);
    /// Builds the cards that are in sight.
    void buildVisible();
    void showInspection(CardStack::Cards cards = CardStack::Cards::Built);

    /// Nothing for a row that is not in the text.
    std::optional<ItemRef> refOf(const ItemRow *row) const;
    qsizetype sectionOf(const SectionCard *card) const;
    /// The row at an offset, or else the next one. It is built if need be.
    ItemRow *rowNear(qsizetype offset);
    void unfoldDownTo(qsizetype offset);
    /// Opens an empty row, which enters the text once it is typed in.
    ItemRow *openRow(ItemRef place);

    /// The row that was typed in, or opened, since the last sync.
    ItemRow *typedRow() const { return m_typedRow; }
    /// Removes the typed item if it was left empty, and matches the rows with the outline again.
    void finishTyping();

signals:
    void inspectionShown();
    /// The row with the cursor has followed its item through a change of the text.
    void rowCarried(const capsule::ItemRow *row);

private:
    bool canShow() const;
    void show(const CarriedRow *carried);
    std::optional<CarriedRow> carriedRow(const PlaceMap &map) const;
    void applyTyping(ItemRow *row, const Edit &edit);

    CardStack *m_stack;
    Document &m_document;
    Inspector &m_inspector;
    QString m_shownText; ///< The text that the rows' ranges refer to.
    Reading m_shownReading;
    QPointer<ItemRow> m_typedRow;
    bool m_isApplying = false;
    QTimer m_buildDelay{this};
};

} // namespace capsule
