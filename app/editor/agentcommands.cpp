#include "app/editor/agentcommands.h"

#include "model/document/job.h"
#include "model/text/tr.h"
#include "widgets/common/noticebar.h"
#include "widgets/dialogs/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace capsule {
namespace {

/// Lives until the brief is made, or its bar is gone.
class BriefJob : public QObject {
public:
    using QObject::QObject;

    Job job;
};

} // namespace

void copyBrief(NoticeBar *bar, const QString &path, const QString &text, BriefKind kind)
{
    auto *owner = new BriefJob(bar);
    owner->job.start([=](const Job::Ticket &) { return briefOf(path, text, kind); },
                     [owner, bar, kind](const QString &brief) {
                         QGuiApplication::clipboard()->setText(brief);
                         bar->post({Tone::Success, Tr::tr("Copied"),
                                    kind == BriefKind::CompactPointer
                                        ? brief
                                        : Tr::tr("The brief, %n character(s) long, is ready to paste to an agent.",
                                                 nullptr, brief.size())});
                         owner->deleteLater();
                     });
}

void setUpGuards(NoticeBar *bar, const QString &capsulePath)
{
    askForGuards(bar, workingFolderOf(capsulePath), [bar](GuardsOutcome outcome) {
        if (outcome == GuardsOutcome::SetUpWithoutGitHook)
            bar->post({Tone::Warning, Tr::tr("Guards set up"),
                       Tr::tr("Only those for Claude Code: the git hook has to be added by hand.")});
        else if (outcome == GuardsOutcome::Removed)
            bar->post(
                {Tone::Success, Tr::tr("Guards removed"), Tr::tr("Other hooks and settings were left as they are.")});
        else
            bar->post({Tone::Success, Tr::tr("Guards set up"),
                       Tr::tr("Git uses them now, and Claude Code from its next session.")});
    });
}

} // namespace capsule
