#include "app/editor/page/agentcommands.h"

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

Notice guardsNotice(const GuardsDialog &dialog)
{
    if (!dialog.options())
        return {Tone::Success, Tr::tr("Guards removed"), Tr::tr("Other hooks and settings were left as they are.")};
    if (dialog.plan().lacksGitHook)
        return {Tone::Warning, Tr::tr("Guards set up"),
                Tr::tr("Only those for Claude Code: the git hook has to be added by hand.")};
    return {Tone::Success, Tr::tr("Guards set up"),
            Tr::tr("Git uses them now, and Claude Code from its next session.")};
}

void showGuards(NoticeBar *bar, const QString &folder, const std::optional<GuardOptions> &installed)
{
    auto *dialog = new GuardsDialog(folder, installed, bar);
    const auto replan = [dialog, folder, planning = new OwnedJob(dialog)](const QString &lastFailure) {
        planning->job.start(
            [folder, options = dialog->options()](const Job::Ticket &) {
                return options ? planGuards(folder, *options) : planGuardRemoval(folder);
            },
            [dialog, lastFailure](const Result<GuardPlan> &plan) { dialog->showPlan(plan, lastFailure); });
    };
    QObject::connect(dialog, &GuardsDialog::optionsChanged, dialog, [replan] { replan({}); });
    QObject::connect(dialog, &GuardsDialog::applyRequested, dialog, [=] {
        if (const Result<> applied = applyGuards(dialog->plan()); !applied) {
            replan(applied.error().message);
            return;
        }
        bar->post(guardsNotice(*dialog));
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

void setUpGuards(NoticeBar *bar, const QString &folder)
{
    auto *owner = new OwnedJob(bar);
    owner->job.start([folder](const Job::Ticket &) { return installedGuards(folder); },
                     [=](const std::optional<GuardOptions> &installed) {
                         showGuards(bar, folder, installed);
                         owner->deleteLater();
                     });
}

} // namespace capsule
