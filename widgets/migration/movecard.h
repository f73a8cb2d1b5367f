#pragma once

#include "model/history/ages.h"
#include "model/migration/plan.h"
#include "widgets/controls/frame.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace capsule {

class Button;
class FieldEdit;

/// One rule that can go to the canon: whether it does, in what words, where to, and what stands in its way.
class MoveCard : public Frame {
    Q_OBJECT

public:
    MoveCard(const QString &text, const MaskedText &shown, bool isTicked, QWidget *parent = nullptr);

    /// The item's text in the capsule, by which the card finds its item again after an edit.
    const QString &itemText() const { return m_itemText; }
    bool isTicked() const;
    void tick();
    Move moveOf(ItemRef item) const;

    void showAge(const std::optional<Age> &age, bool isDelta);
    /// Null while the card is not ticked.
    void showOutcome(const Outcome *outcome, const QStringList &targets, const Canon &canon);

signals:
    void changed();

private:
    QWidget *makePlaceRow();
    Frame *makeOverlapBox();
    void chooseTarget(int index);
    void chooseNewRuleFile();
    void showPlace(const Outcome &outcome, const QStringList &targets, const Canon &canon);
    void showOverlap(const Outcome &outcome, const Canon &canon);

    QString m_itemText;
    Move m_move;
    QString m_root;
    QCheckBox *m_tick;
    FieldEdit *m_wording;
    Button *m_age;
    QComboBox *m_target;
    QLabel *m_under;
    QComboBox *m_heading;
    QLabel *m_overlapText;
    QMap<Move::Resolution, Button *> m_resolutions;
    QWidget *m_placeRow;
    Frame *m_overlapBox;
};

} // namespace capsule
