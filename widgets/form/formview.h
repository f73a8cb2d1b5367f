#pragma once

#include "widgets/form/cardstack.h"
#include "widgets/form/fieldsteps.h"

#include <QPointer>

namespace capsule {

class StatusCard;

/// A document as cards and fields. While an item is typed in, the rows are left as they are and only follow the
/// shifts of the text; they are matched with the outline again when the focus leaves that item.
class FormView : public QWidget {
    Q_OBJECT

public:
    /// A file with more sections than this is edited as source.
    static constexpr qsizetype mostSections = 1000;

    FormView(Document &document, Inspector &inspector, QWidget *parent = nullptr);
    ~FormView() override;
    Q_DISABLE_COPY_MOVE(FormView)

    /// Puts the focus in the field that shows a range, or in the empty one that `role` names.
    void reveal(Range range, std::optional<FieldRole> role = {});
    /// Gives the focus back to the field that last had it, without scrolling.
    void resume();
    qsizetype cursorOffset() const;
    /// Marks the items whose files were touched since the anchor.
    void markTouchedItems();

    // For the form's actions, menus and steps.
    /// Nothing for a row that is not in the text.
    std::optional<ItemRef> refOf(const ItemRow *row) const;
    qsizetype sectionOf(const SectionCard *card) const;
    ItemRow *rowNear(qsizetype offset);
    /// A click that leaves an emptied item takes that item out, and then another row shows the one that was clicked.
    ItemRow *settledRow(ItemRow *clicked);
    bool isTypedIn(const ItemRow *row) const { return row == m_typedRow; }
    /// Opens an empty row, which enters the text once it is typed in.
    void addItem(ItemRef place);
    void focusField(ItemRow *row, FieldRole role, Range selection);
    bool stepFocus(int direction) { return m_steps.step(direction); }
    void showInspection();

signals:
    void cursorMoved(qsizetype offset);
    void fixChosen(const capsule::Finding &finding, qsizetype fix);
    void migrateRequested(qsizetype offset);
    void versionRequested(const capsule::Version &version);
    void meaningChosen(const QString &title, capsule::Concept meaning);
    void nextFileRequested();
    void fillRequested();

protected:
    void showEvent(QShowEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void connectCard(SectionCard *card) const;
    void connectRow(ItemRow *row);
    void followText();
    void applyTyping(ItemRow *row, const Edit &edit);
    void sync();
    void buildVisible();
    void followFocus(QWidget *focused);
    void settleFocus();

    Document &m_document;
    Inspector &m_inspector;
    CardStack *m_stack;
    FieldSteps m_steps;
    StatusCard *m_statusCard;
    QString m_shownText; ///< The text that the rows' ranges refer to.
    Reading m_shownReading;
    QPointer<ItemRow> m_activeRow;
    QPointer<ItemRow> m_typedRow; ///< Typed in, or newly opened, since the last sync.

    bool m_isApplying = false;
    bool m_resumesWhenShown = false;
    bool m_marksTouched = false;
    QTimer m_focusDelay;
    QTimer m_buildDelay;
};

} // namespace capsule
