#include "widgets/dialogs/guardsdialog.h"

#include "model/base/tr.h"
#include "widgets/diff/previewpane.h"

#include <QCheckBox>
#include <QDir>

namespace capsule {

GuardsDialog::GuardsDialog(QString folder, const std::optional<GuardOptions> &installed, QWidget *parent)
    : Sheet(Tr::tr("Set up guards"),
            Tr::tr("Guards work where the editor cannot. Claude Code starts from the brief and cannot write a "
                   "secret into a capsule or the canon, and git refuses to commit one."),
            Tr::tr("Set up"), parent)
    , m_folder(std::move(folder))
    , m_asksAtStop(
          addChoice(Tr::tr("&Ask the agent for an update when work has moved on"), installed && installed->asksAtStop))
    , m_stopsForAll(addChoice(Tr::tr("Stop a commit for any &error, not only a secret"),
                              installed && installed->stopsForAllErrors))
    , m_isLocal(addChoice(Tr::tr("For &me only (settings.local.json)"), installed && installed->isLocal))
    , m_removes(addChoice(Tr::tr("&Remove the guards"), false))
    , m_preview(new PreviewPane)
{
    m_removes->setVisible(installed.has_value());
    body()->addWidget(m_preview, 1);
    acceptButton()->setEnabled(false);
    m_asksAtStop->setFocus();
    resizeWithin(760, 620);
}

QCheckBox *GuardsDialog::addChoice(const QString &label, bool isChecked)
{
    auto *box = new QCheckBox(label);
    box->setChecked(isChecked);
    connect(box, &QCheckBox::toggled, this, [this] {
        acceptButton()->setEnabled(false);
        emit optionsChanged();
    });
    body()->addWidget(box);
    return box;
}

std::optional<GuardOptions> GuardsDialog::options() const
{
    if (m_removes->isChecked())
        return std::nullopt;
    return GuardOptions{m_asksAtStop->isChecked(), m_stopsForAll->isChecked(), m_isLocal->isChecked()};
}

void GuardsDialog::showPlan(const Result<GuardPlan> &plan, const QString &lastFailure)
{
    m_plan = plan.value_or(GuardPlan());
    for (QCheckBox *box : {m_asksAtStop, m_stopsForAll, m_isLocal})
        box->setEnabled(!m_removes->isChecked());
    m_preview->clear();
    if (!plan || !lastFailure.isEmpty())
        m_preview->addNote(plan ? lastFailure : plan.error().message, Tone::Error);
    else if (plan->changes.isEmpty() && !plan->lacksGitHook)
        m_preview->addNote(Tr::tr("The guards are set up like this already."), Tone::Success);
    for (const QString &note : std::as_const(m_plan.notes))
        m_preview->addNote(note, m_plan.lacksGitHook ? Tone::Warning : Tone::Accent);
    for (const GuardChange &change : std::as_const(m_plan.changes))
        m_preview->addFile(QDir(m_folder).relativeFilePath(change.path), change.preview());
    acceptButton()->setText(m_removes->isChecked() ? Tr::tr("Remove") : Tr::tr("Set up"));
    acceptButton()->setEnabled(!m_plan.changes.isEmpty());
}

} // namespace capsule
