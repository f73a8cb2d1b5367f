#pragma once

#include "model/guards/guards.h"
#include "model/guards/guardstatus.h"
#include "widgets/dialogs/sheet.h"

class QCheckBox;

namespace capsule {

class PreviewPane;

/// The choices for a project's guards, and what they would change.
class GuardsDialog : public Sheet {
    Q_OBJECT

public:
    /// `statuses` is empty where there are no guards yet.
    GuardsDialog(QString folder, const GuardOptions &proposed, const QList<GuardStatus> &statuses, QWidget *parent);

    /// Nothing if the guards are to be removed.
    std::optional<GuardOptions> options() const;
    const GuardPlan &plan() const { return m_plan; }
    void showPlan(const Result<GuardPlan> &plan, const QString &lastFailure);

    void accept() override { emit applyRequested(); }

signals:
    /// It cannot be accepted until it has the plan for these.
    void optionsChanged();
    void applyRequested();

private:
    QList<QCheckBox *> addAgents(const QStringList &ticked);
    QCheckBox *makeChoice(const QString &label, bool isChecked);
    QCheckBox *addChoice(const QString &label, bool isChecked);

    QString m_folder;
    GuardPlan m_plan;
    QList<QCheckBox *> m_agents;
    QCheckBox *m_givesFeedback;
    QCheckBox *m_asksAtStop;
    QCheckBox *m_stopsForAll;
    QCheckBox *m_isLocal;
    QCheckBox *m_removes;
    PreviewPane *m_preview;
    QList<GuardStatus> m_statuses;
};

} // namespace capsule
