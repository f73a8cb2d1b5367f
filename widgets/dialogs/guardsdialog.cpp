#include "widgets/dialogs/guardsdialog.h"

#include "model/agents/agentprofile.h"
#include "model/base/tr.h"
#include "widgets/diff/previewpane.h"

#include <QCheckBox>
#include <QDir>

namespace capsule {

GuardsDialog::GuardsDialog(QString folder, const GuardOptions &proposed, const QList<GuardStatus> &statuses,
                           QWidget *parent)
    : Sheet(Tr::tr("Set up guards"),
            Tr::tr("Guards work where the editor cannot. Agents start from the brief and cannot write a secret into a "
                   "capsule or the canon, and git refuses to commit one."),
            Tr::tr("Set up"), parent)
    , m_folder(std::move(folder))
    , m_agents(addAgents(proposed.agents))
    , m_givesFeedback(
          addChoice(Tr::tr("&Tell the agent when its write drops or breaks something"), proposed.givesFeedback))
    , m_asksAtStop(addChoice(Tr::tr("&Ask the agent for an update when work has moved on"), proposed.asksAtStop))
    , m_stopsForAll(addChoice(Tr::tr("Stop a commit for any &error, not only a secret"), proposed.stopsForAllErrors))
    , m_isLocal(addChoice(Tr::tr("For &me only, outside git"), proposed.isLocal))
    , m_removes(addChoice(Tr::tr("&Remove the guards"), false))
    , m_preview(new PreviewPane)
    , m_statuses(statuses)
{
    m_removes->setVisible(!statuses.isEmpty());
    body()->addWidget(m_preview, 1);
    acceptButton()->setEnabled(false);
    m_agents.first()->setFocus();
    resizeWithin(760, 680);
}

QList<QCheckBox *> GuardsDialog::addAgents(const QStringList &ticked)
{
    QList<QCheckBox *> boxes;
    QHBoxLayout *row = makeRow(nullptr, {}, 16);
    for (const QString &id : guardableAgentIds()) {
        boxes += makeChoice(namesOfAgents({id}), ticked.contains(id));
        row->addWidget(boxes.last());
    }
    row->addStretch();
    body()->addLayout(row);
    return boxes;
}

QCheckBox *GuardsDialog::addChoice(const QString &label, bool isChecked)
{
    QCheckBox *box = makeChoice(label, isChecked);
    body()->addWidget(box);
    return box;
}

QCheckBox *GuardsDialog::makeChoice(const QString &label, bool isChecked)
{
    auto *box = new QCheckBox(label);
    box->setChecked(isChecked);
    connect(box, &QCheckBox::toggled, this, [this] {
        acceptButton()->setEnabled(false);
        emit optionsChanged();
    });
    return box;
}

std::optional<GuardOptions> GuardsDialog::options() const
{
    if (m_removes->isChecked())
        return std::nullopt;
    QStringList agents;
    for (qsizetype i = 0; i < m_agents.size(); ++i) {
        if (m_agents[i]->isChecked())
            agents += guardableAgentIds().at(i);
    }
    return GuardOptions{m_asksAtStop->isChecked(), m_stopsForAll->isChecked(), m_isLocal->isChecked(),
                        m_givesFeedback->isChecked(), agents};
}

void GuardsDialog::showPlan(const Result<GuardPlan> &plan, const QString &lastFailure)
{
    m_plan = plan.value_or(GuardPlan());
    for (QCheckBox *box : m_agents + QList{m_givesFeedback, m_asksAtStop, m_stopsForAll, m_isLocal})
        box->setEnabled(!m_removes->isChecked());
    m_preview->clear();
    for (const GuardStatus &status : std::as_const(m_statuses))
        m_preview->addNote(sentenceFor(status), status.state == GuardStatus::State::On ? Tone::Success : Tone::Warning);
    if (!plan || !lastFailure.isEmpty())
        m_preview->addNote(plan ? lastFailure : plan.error().message, Tone::Error);
    else if (plan->changes.isEmpty() && !plan->lacksGitHook)
        m_preview->addNote(Tr::tr("The guards are set up like this already."), Tone::Accent);
    for (const QString &note : std::as_const(m_plan.notes))
        m_preview->addNote(note, m_plan.lacksGitHook ? Tone::Warning : Tone::Accent);
    for (const GuardChange &change : std::as_const(m_plan.changes))
        m_preview->addFile(QDir(m_folder).relativeFilePath(change.path), change.preview());
    acceptButton()->setText(m_removes->isChecked() ? Tr::tr("Remove") : Tr::tr("Set up"));
    acceptButton()->setEnabled(!m_plan.changes.isEmpty());
}

} // namespace capsule
