#pragma once

#include "model/document/inspector.h"
#include "widgets/cards/itemrow.h"

#include <QMimeData>

class QRubberBand;

namespace capsule {

class CardHeading;
class CounterBar;

/// The row with the cursor, and what it is to show after a change of the text.
struct CarriedRow {
    ItemRow *row;
    Typing typing;
};

/// What a drag of items carries. Their numbers hold only for the text that they were taken from.
class DraggedItems : public QMimeData {
    Q_OBJECT

public:
    QList<ItemRef> items;
    QString sourceText;
};

/// One section of the form. It is an empty frame of about the right height until it is built,
/// and a long one is built from the top, only as far as it is needed. A card may be given another section
/// whenever the text changes. It owns its rows, and lives on the GUI thread.
class SectionCard : public Flowing<Frame> {
    Q_OBJECT

public:
    static constexpr qsizetype everything = std::numeric_limits<qsizetype>::max();

    explicit SectionCard(QWidget *parent = nullptr);

    /// Makes the rows match a section, if the card is built. `carried` is one of its own rows.
    void showSection(const Outline &outline, qsizetype section, const CarriedRow *carried = nullptr);
    /// Builds a row for each item that starts at or before the offset, and for one more.
    void build(const Outline &outline, qsizetype offset = everything);
    /// Builds rows down to about this height in the card.
    void buildDownTo(const Outline &outline, int y);
    bool isBuiltDownTo(int y) const;
    /// A folded card has no rows, from the next showSection() on.
    void setFolded(bool isFolded);
    bool isFolded() const { return m_isFolded; }
    void focusHeading();
    bool isWhole() const { return m_itemLimit == everything; }
    bool isBuilt() const { return m_rowColumn != nullptr; }
    qsizetype section() const { return m_section; }
    const QList<ItemRow *> &rows() const { return m_rows; }

    /// Opens an empty row before an item. It goes again at the next showSection() unless it was typed in.
    ItemRow *openRow(const Outline &outline, qsizetype item);
    /// Whether it has built anything since it last showed findings.
    bool hasGrown() const { return m_hasGrown; }
    /// `findings` are those in this section.
    void showInspection(const Inspection &inspection, const QList<Finding> &findings);

signals:
    void rowAdded(capsule::ItemRow *row);
    void addRequested();
    void foldRequested();
    void renameRequested();
    void menuRequested(QPoint globalPosition);
    void counterChanged(int value);
    void nextFileRequested();
    /// They were dropped above `before`, or at the end if that is null.
    void itemsDropped(const capsule::DraggedItems *dragged, capsule::ItemRow *before);
    void fixChosen(const capsule::Finding &finding, qsizetype fix);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    ItemRow *rowBelow(qreal y) const;
    void endDrag();
    void buildItems(const Outline &outline, qsizetype count);
    void makeFrameParts();
    qsizetype firstUnbuiltItem(const Outline &outline) const;
    int guessedHeight(const Outline &outline, const Item &item) const;
    void keepRoomForTheRest(const Outline &outline);
    QList<std::pair<ItemInput, ItemRow::Trim>> rowContents(const Outline &outline) const;
    void showRows(const Outline &outline, const CarriedRow *carried);
    qsizetype indexFor(const ItemInput &input) const;
    void putBack(const Outline &outline, const CarriedRow &carried);
    void showCounter(const Outline &outline);
    ItemRow *insertRow(qsizetype index, const ItemInput &input, const ItemRow::Trim &trim);
    void removeRow(qsizetype index);

    qsizetype m_section = 0;
    qsizetype m_itemLimit = 0; ///< The items from here on have no rows yet.
    bool m_isFolded = false;
    bool m_hasGrown = false;
    CardHeading *m_heading = nullptr;
    FindingNotes *m_notes = nullptr;
    QVBoxLayout *m_rowColumn = nullptr;
    QList<ItemRow *> m_rows;
    CounterBar *m_counterBar = nullptr;
    QRubberBand *m_dropLine = nullptr;
};

} // namespace capsule
