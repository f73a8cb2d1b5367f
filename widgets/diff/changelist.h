#pragma once

#include "model/compare/rowdiff.h"
#include "model/history/comparison.h"
#include "widgets/controls/pane.h"

namespace capsule {

class Button;

/// What changed between two versions, item by item, in a card for each section.
class ChangeList : public Pane {
    Q_OBJECT

public:
    explicit ChangeList(QWidget *parent = nullptr);

    /// Without `offersRestore`, it only shows.
    void setComparison(const Comparison &comparison, bool offersRestore = true);
    /// Shows only the changes of one kind. Moved items count as edited.
    void setFilter(std::optional<ItemChange::Kind> kind);
    /// How many changes that filter would leave.
    qsizetype countOf(ItemChange::Kind kind) const;
    void setMessage(const QString &message);
    /// Marks the change to the item with this text, and scrolls to it, in this comparison and later ones.
    void setSought(const QString &text);
    /// The editor's text. An item that it holds is neither lost nor to be restored.
    void setPresent(const Outline &present);

signals:
    // All refer to the comparison's older version.
    void itemRestoreRequested(capsule::ItemRef ref);
    void rowRestoreRequested(capsule::Range line);
    void sectionRestoreRequested(qsizetype section);

protected:
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    struct Offer {
        ItemRef item;
        std::optional<Range> row;
        Button *button;
        QWidget *remark;
    };

    QList<RowChange> rowsOf(const ItemChange &change, std::optional<ItemChange::Kind> filter) const;
    void showOffers();
    bool isSought(const ItemChange &change) const;
    void rebuild();
    QVBoxLayout *addCard(const ItemChange &first);
    QWidget *makeChangeRow(const ItemChange &change, const std::optional<RowChange> &tableRow);
    void addChange(QVBoxLayout *card, const ItemChange &change);
    Button *makeOffer(const ItemChange &change, std::optional<Range> row, QWidget *remark);
    QWidget *makeRemark(const ItemChange &change) const;
    void addUnchangedNote();

    std::optional<Comparison> m_comparison;
    QList<Offer> m_offers;
    Outline m_present;
    QString m_sought;
    std::optional<ItemChange::Kind> m_filter;
    bool m_offersRestore = true;
    bool m_isDark = false; ///< The marks on words hold colours, so a change of theme needs new rows.
    bool m_isStale = false;
    qsizetype m_limit = 0;
};

} // namespace capsule
