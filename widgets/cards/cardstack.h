#pragma once

#include "widgets/cards/sectioncard.h"
#include "widgets/controls/zoom.h"

#include <QSet>

namespace capsule {

/// The scrolling column of the form: a card for each section, built when it comes into sight,
/// and a ghost card for each that is missing. It owns the cards, and lives on the GUI thread.
class CardStack : public QScrollArea {
    Q_OBJECT

public:
    enum class Cards { Built, Grown };

    explicit CardStack(QWidget *parent = nullptr);

    /// The carried row stays in its card, and that card moves to the row's new section.
    void showOutline(const Outline &outline, const CarriedRow *carried = nullptr);
    void showInspection(const Inspection &inspection, Cards cards);
    /// Builds the cards in sight, keeping what is already in sight where it is. Returns whether it built any.
    bool buildVisible(const Outline &outline);
    SectionCard *firstUnbuiltInSight() const;

    /// Folding goes by heading, so that it stays with its section. It shows from the next showOutline() on.
    void setFolded(const Outline &outline, qsizetype section, bool isFolded);
    /// Unfolds a section and those that hold it. Returns whether any was folded.
    bool unfoldDownTo(const Outline &outline, qsizetype section);
    /// By steps; 0 goes back to the usual size. The cards are made anew at the next showOutline().
    void zoom(int steps);

    SectionCard *card(qsizetype section) const { return m_cards.value(section); }
    SectionCard *cardOf(const ItemRow *row) const;
    /// The rows of all built cards, from the top.
    QList<ItemRow *> rows() const;
    /// Adds a widget below the cards.
    void addFooter(QWidget *footer);
    /// Lays the cards out now, so that positions can be read.
    void settle();
    bool isInSight(const QWidget *part) const;
    /// What should stay still when heights change: the field with the cursor if that is in sight, or else the top row.
    QWidget *steadyPart() const;
    /// Measured from the top of the viewport. In a field, this is the top of the cursor.
    int heightOf(const QWidget *part) const;
    void scrollTo(const QWidget *part, int height);
    void scrollToTop(const SectionCard *card);
    void scrollToCursor(const FieldEdit *field);

signals:
    void cardAdded(capsule::SectionCard *card);
    void rowAdded(capsule::ItemRow *row);
    void sectionRequested(const QString &title);
    void sightChanged();
    void zoomRequested(int steps);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    void showGhosts(const Outline &outline);
    void removeCardsFrom(qsizetype first);
    void swapCards(qsizetype first, qsizetype second);
    int bottomOfSight() const;
    QList<SectionCard *> cardsInSight() const;

    QVBoxLayout *m_column;
    int m_topEdge = 0; ///< In the window.
    QList<SectionCard *> m_cards;
    QSet<QString> m_folded;
    QList<Frame *> m_ghosts;
    QList<std::pair<const Format::Slot *, qsizetype>> m_ghostPlaces;
    WheelSteps m_wheel;
};

} // namespace capsule
