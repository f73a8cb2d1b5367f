#pragma once

#include "model/commit/commit.h"
#include "widgets/dialogs/sheet.h"

class QCheckBox;
class QPlainTextEdit;

namespace capsule {

class PreviewPane;

/// Shows exactly what a commit will hold. It stays open while git runs, and after a failure.
class CommitDialog : public Sheet {
    Q_OBJECT

public:
    CommitDialog(const CommitPlan &plan, QWidget *parent);

    /// Keeps the operator's choices, and the message if it was edited.
    void setPlan(const CommitPlan &plan);
    const CommitPlan &plan() const { return m_plan; }
    /// The capsule's text, anchored if the operator wants that.
    QString capsuleText() const;
    CommitRequest request() const;

    /// As if the operator had ticked it.
    void tickAnchor();
    void showRunning();
    void showFailure(const CommitError &error);
    bool isRunning() const { return m_isRunning; }

    void accept() override;
    void reject() override;

signals:
    void commitRequested();
    void stopRequested();

private:
    QList<CommitFile> chosenFiles() const;
    void addCanonChoice(const CommitFile &file);
    void showChoices();
    void showButtons();

    CommitPlan m_plan;
    QHash<QString, bool> m_choices; ///< By path, where the operator made one.
    std::optional<bool> m_anchorChoice;
    bool m_isRunning = false;
    QCheckBox *m_anchors;
    QLabel *m_anchorNote;
    QVBoxLayout *m_canon;
    PreviewPane *m_preview;
    QPlainTextEdit *m_message;
    Label *m_status;
    QPlainTextEdit *m_output;
};

} // namespace capsule
