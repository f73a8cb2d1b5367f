#include "model/agents/guards.h"
#include "model/text/tr.h"
#include "widgets/common/previewpane.h"
#include "widgets/dialogs/dialogs.h"
#include "widgets/dialogs/sheet.h"

#include <QCheckBox>
#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

class GuardsDialog : public Sheet {
public:
    GuardsDialog(const QString &folder, std::function<void(GuardsOutcome)> done, QWidget *parent)
        : Sheet(Tr::tr("Set up guards"),
                Tr::tr("Guards work where the editor cannot. Claude Code starts from the brief and cannot write a "
                       "secret into a capsule or the canon, and git refuses to commit one."),
                Tr::tr("Set up"), parent)
        , m_folder(folder)
        , m_done(std::move(done))
    {
        const std::optional<GuardOptions> installed = installedGuards(folder);
        const GuardOptions options = installed.value_or(GuardOptions());
        m_asksAtStop = addChoice(Tr::tr("&Ask the agent for an update when work has moved on"), options.asksAtStop);
        m_stopsForAll = addChoice(Tr::tr("Stop a commit for any &error, not only a secret"), options.stopsForAllErrors);
        m_isLocal = addChoice(Tr::tr("For &me only (settings.local.json)"), options.isLocal);
        m_removes = addChoice(Tr::tr("&Remove the guards"), false);
        m_removes->setVisible(installed.has_value());
        body()->addWidget(m_preview, 1);
        replan();
        resizeWithin(760, 620);
    }

    void accept() override
    {
        if (const Result<> applied = applyGuards(m_plan); !applied) {
            replan(applied.error().message);
            return;
        }
        Sheet::accept();
        const GuardsOutcome setUp = m_plan.lacksGitHook ? GuardsOutcome::SetUpWithoutGitHook : GuardsOutcome::SetUp;
        m_done(m_removes->isChecked() ? GuardsOutcome::Removed : setUp);
    }

private:
    QCheckBox *addChoice(const QString &label, bool isChecked)
    {
        auto *box = new QCheckBox(label);
        box->setChecked(isChecked);
        connect(box, &QCheckBox::toggled, this, [this] { replan(); });
        body()->addWidget(box);
        return box;
    }

    void replan(const QString &lastFailure = {})
    {
        const bool removes = m_removes->isChecked();
        for (QCheckBox *box : {m_asksAtStop, m_stopsForAll, m_isLocal})
            box->setEnabled(!removes);
        const Result<GuardPlan> plan = removes
            ? planGuardRemoval(m_folder)
            : planGuards(m_folder, {m_asksAtStop->isChecked(), m_stopsForAll->isChecked(), m_isLocal->isChecked()});
        m_plan = plan.value_or(GuardPlan());

        m_preview->clear();
        if (!plan || !lastFailure.isEmpty())
            m_preview->addNote(plan ? lastFailure : plan.error().message, Tone::Error);
        else if (plan->changes.isEmpty() && !plan->lacksGitHook)
            m_preview->addNote(Tr::tr("The guards are set up like this already."), Tone::Success);
        for (const QString &note : std::as_const(m_plan.notes))
            m_preview->addNote(note, m_plan.lacksGitHook ? Tone::Warning : Tone::Accent);
        for (const GuardChange &change : std::as_const(m_plan.changes))
            m_preview->addFile(QDir(m_folder).relativeFilePath(change.path), change.before, change.after);
        acceptButton()->setText(removes ? Tr::tr("Remove") : Tr::tr("Set up"));
        acceptButton()->setEnabled(!m_plan.changes.isEmpty());
    }

    QString m_folder;
    std::function<void(GuardsOutcome)> m_done;
    GuardPlan m_plan;
    QCheckBox *m_asksAtStop;
    QCheckBox *m_stopsForAll;
    QCheckBox *m_isLocal;
    QCheckBox *m_removes;
    PreviewPane *m_preview = new PreviewPane;
};

} // namespace

QDialog *askForGuards(QWidget *parent, const QString &folder, const std::function<void(GuardsOutcome)> &done)
{
    auto *dialog = new GuardsDialog(folder, done, parent);
    dialog->open();
    return dialog;
}

} // namespace capsule
