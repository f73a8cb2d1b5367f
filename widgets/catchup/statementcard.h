#pragma once

#include "model/verify/review.h"
#include "widgets/controls/parts.h"

namespace capsule {

/// What the operator can do about a statement.
enum class Remedy { TickOff, Replace, Remove, Edit, StillTrue };

/// One statement of the Catch up panel, with the evidence against it. Only the current card shows its buttons.
class StatementCard : public Flowing<Frame> {
    Q_OBJECT

public:
    /// `remedies` are in the order of the buttons, and the first is the one that Enter chooses.
    StatementCard(const ReviewEntry &entry, const QList<Remedy> &remedies, Tone tone);

    void setCurrent(bool isCurrent);

signals:
    void focused();
    void remedyChosen(capsule::Remedy remedy);
    void commitRequested(const QString &commit, const QString &path);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void addEvidence(QVBoxLayout *column, const ReviewEntry::Reason &reason);
    QWidget *makeButtons();

    Masked<Evidence> m_evidence;
    QList<Remedy> m_remedies;
    QList<QWidget *> m_details; ///< Hidden unless it is the current card.
};

} // namespace capsule
