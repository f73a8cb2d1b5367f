#pragma once

#include "model/document/inspector.h"
#include "widgets/catchup/statementcard.h"

namespace capsule {

/// Leads from one doubtful statement to the next, and at the end to a commit. It changes nothing itself.
/// It lives on the GUI thread, and the inspector must outlive it.
class CatchUpPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit CatchUpPanel(Inspector &inspector, QWidget *parent = nullptr);

    /// Takes the focus, on the card of the statement at `offset` if there is one.
    void enter(std::optional<qsizetype> offset = {});

signals:
    /// The views should scroll there. The focus comes back here afterwards.
    void statementShown(capsule::Range range);
    void remedyChosen(const QString &fingerprint, capsule::Remedy remedy);
    void commitRequested(const QString &commit, const QString &path);
    void finishRequested();
    void updatePromptRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeEnding();
    QList<ReviewEntry> listedEntries() const;
    void showReview();
    void showCards();
    void showSummary();
    void choose(qsizetype index);
    void takeFocus();

    Inspector &m_inspector;
    QVBoxLayout *m_outOfDate;
    QVBoxLayout *m_touched;
    Label *m_endingText;
    QPushButton *m_finish;
    QWidget *m_ending;
    QPushButton *m_fold;
    Label *m_summary;
    QList<StatementCard *> m_cards;
    QStringList m_fingerprints; ///< One for each card.
    QStringList m_shown; ///< All that the cards say, to tell when they must be made anew.
    qsizetype m_current = 0;
    bool m_showsTouched = false;
};

} // namespace capsule
