#include "app/editor/page/agentcommands.h"

#include "model/agents/agentprofile.h"
#include "model/base/job.h"
#include "model/base/tr.h"
#include "model/project/project.h"
#include "widgets/controls/noticebar.h"
#include "widgets/dialogs/guardsdialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace capsule {
namespace {

/// A job that is cancelled when its parent goes.
class OwnedJob : public QObject {
public:
    using QObject::QObject;

    Job job;
};

QString describeCopy(const QString &brief, BriefKind kind)
{
    if (kind == BriefKind::Update)
        return Tr::tr("Paste the prompt to your agent. What it writes will show here.");
    return kind == BriefKind::CompactPointer
        ? brief
        : Tr::tr("The brief, %n character(s) long, is ready to paste to an agent.", nullptr, brief.size());
}

/// What the dialog starts with.
struct GuardProposal {
    GuardOptions options;
    QList<GuardStatus> statuses;
};

GuardProposal proposalFor(const QString &folder)
{
    if (const std::optional<GuardOptions> installed = installedGuards(folder))
        return {*installed, guardStatusesOf(folder)};
    const Project project = projectIn(folder);
    const QStringList &named = project.settings.agents;
    return {{.givesFeedback = true, .agents = named.isEmpty() ? guessAgents({project.root, folder}) : named}};
}

/// Setting up ends with a look at whether the guards would run.
void reportOnGuards(NoticeBar *bar, const QString &folder)
{
    auto *owner = new OwnedJob(bar);
    owner->job.start([folder](const Job::Ticket &) { return guardStatusesOf(folder); },
                     [owner, bar](const QList<GuardStatus> &statuses) {
                         QStringList doubts;
                         for (const GuardStatus &status : statuses) {
                             if (status.state != GuardStatus::State::On)
                                 doubts += sentenceFor(status);
                         }
                         if (doubts.isEmpty())
                             bar->post({Tone::Success, Tr::tr("Guards set up"),
                                        Tr::tr("Git uses them now, and each agent from its next session.")});
                         else
                             bar->post({Tone::Warning, Tr::tr("Not every guard would run."), doubts.join(u' ')});
                         owner->deleteLater();
                     });
}

void showGuards(NoticeBar *bar, const QString &folder, const GuardProposal &proposal,
                const std::function<void()> &changed)
{
    auto *dialog = new GuardsDialog(folder, proposal.options, proposal.statuses, bar);
    const auto replan = [dialog, folder, planning = new OwnedJob(dialog)](const QString &lastFailure) {
        planning->job.start(
            [folder, options = dialog->options()](const Job::Ticket &) {
                return options ? planGuards(folder, *options, OtherAgents::Remove) : planGuardRemoval(folder);
            },
            [dialog, lastFailure](const Result<GuardPlan> &plan) { dialog->showPlan(plan, lastFailure); });
    };
    QObject::connect(dialog, &GuardsDialog::optionsChanged, dialog, [replan] { replan({}); });
    QObject::connect(dialog, &GuardsDialog::applyRequested, dialog, [=] {
        if (const Result<> applied = applyGuards(dialog->plan()); !applied) {
            replan(applied.error().message);
            return;
        }
        if (dialog->options())
            reportOnGuards(bar, folder);
        else
            bar->post(
                {Tone::Success, Tr::tr("Guards removed"), Tr::tr("Other hooks and settings were left as they are.")});
        changed();
        dialog->done(QDialog::Accepted);
    });
    replan({});
    dialog->open();
}

} // namespace

void copyBrief(NoticeBar *bar, const QString &path, const QString &text, BriefKind kind)
{
    auto *owner = new OwnedJob(bar);
    owner->job.start([=](const Job::Ticket &) { return briefOf(path, text, kind); },
                     [owner, bar, kind](const QString &brief) {
                         QGuiApplication::clipboard()->setText(brief);
                         bar->post({Tone::Success, Tr::tr("Copied"), describeCopy(brief, kind)});
                         owner->deleteLater();
                     });
}

void setUpGuards(NoticeBar *bar, const QString &folder, const std::function<void()> &changed)
{
    auto *owner = new OwnedJob(bar);
    owner->job.start([folder](const Job::Ticket &) { return proposalFor(folder); },
                     [=](const GuardProposal &proposal) {
                         showGuards(bar, folder, proposal, changed);
                         owner->deleteLater();
                     });
}

} // namespace capsule
