#pragma once

#include "model/history/ages.h"
#include "model/migration/move.h"
#include "model/migration/suggestions.h"
#include "model/secrets/masked.h"
#include "widgets/controls/frame.h"

class QCheckBox;
class QComboBox;
class QLabel;

namespace capsule {

class Button;
class FieldEdit;
class Label;

/// One rule or section that can go to the canon: whether it does, in what words, where to, and what stands in its way.
class MoveCard : public QWidget {
    Q_OBJECT

public:
    MoveCard(QString key, const MaskedText &shown, const Suggestion &suggestion, QWidget *parent = nullptr);

    /// What the card finds its passage by again, after an edit.
    const QString &key() const { return m_key; }
    Passage passage() const { return m_move.passage; }
    bool isTicked() const;
    void setTicked(bool isTicked);
    const Move &wish() const { return m_move; }
    /// Goes back to the default target.
    void forgetTarget();

    /// Nothing for an age that is not known yet.
    void follow(const Suggestion &suggestion, const std::optional<Age> &age);
    /// Where the canon has the rule already. Empty if it has not.
    void showCopy(const QString &place);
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

    QString m_key;
    Move m_move;
    QString m_root;
    QCheckBox *m_tick;
    FieldEdit *m_wording;
    Button *m_age;
    Label *m_why;
    QString m_reason;
    QComboBox *m_target;
    QLabel *m_under;
    QComboBox *m_heading;
    QLabel *m_overlapText;
    QMap<Move::Resolution, Button *> m_resolutions;
    QWidget *m_placeRow;
    Frame *m_overlapBox;
};

} // namespace capsule
