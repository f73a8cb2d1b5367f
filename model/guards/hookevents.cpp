#include "model/guards/hookevents.h"

#include "model/base/tr.h"
#include "model/brief/brief.h"
#include "model/guards/feedback.h"
#include "model/guards/writeguard.h"
#include "model/lint/report.h"
#include "model/project/discovery.h"
#include "model/storage/memos.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool isLoadedAnyway(const QString &path, const AgentEvent &event)
{
    const Canon canon = loadCanon(projectOf(path), event.folder + "/*"_L1);
    const CanonFile *file = canon.fileAt(path);
    if (!file)
        return false;
    // Agents that share a settings file get the same answer.
    const QStringList readers = file->loadedAtStartBy(file->file.text().size());
    const bool isShared = event.agent->hooks.answers == AgentHooks::Answers::Json;
    return readers.contains(event.agent->id) && (!isShared || readers.contains(agentProfiles().first().id));
}

HookAnswer answerSessionStart(const QString &path, const AgentEvent &event)
{
    const Result<DiskFile> disk = readExisting(path).and_then(ifOutlinable);
    if (!disk)
        return {.text = "This project has a capsule, but it could not be loaded. "_L1
                    + masked(disk.error().message)->left(1000)};
    const BriefKind kind = isLoadedAnyway(path, event) ? BriefKind::VerdictOnly : BriefKind::Start;
    return {.text = briefOf(path, disk->file.text(), kind, event.agent->hooks.briefBytes)};
}

HookAnswer answerStop(const QString &path)
{
    const Result<OpenedCapsule> capsule = openCapsule(path);
    if (!capsule)
        return {};
    const RepoFacts facts = gatherFacts(capsule->project, capsule->outline, 1);
    // With no anchor the count runs from the file's last commit, which an uncommitted update does not move.
    const bool isUpdated =
        facts.anchorState == RepoFacts::AnchorState::None && facts.fileState != git::FileState::Clean;
    if (!facts.commitsBehind || facts.commitsBehind->isEmpty() || isUpdated)
        return {};
    // Where it cannot be remembered that the agent was asked, it would be asked after every answer.
    const QString newestWork = facts.commitsBehind->first().commit.id;
    if (memoOn(path) == newestWork || !keepMemo(path, newestWork))
        return {};
    return {
        .blocks = true,
        .text =
            u"Work has moved past %1 (commits that it does not cover: %2). Before you stop, update it: overwrite what "
            "is no longer true, add new decisions and dead ends, and anchor it to commit %3."_s.arg(
                *masked(capsule->project.relativePath(path)),
                QString::number(facts.commitsBehind->size() + facts.unreadCommits), git::shortId(facts.head.id))};
}

HookAnswer answerEvent(const AgentEvent &event, const HookOptions &options)
{
    if (event.kind == AgentEvent::Kind::BeforeWrite)
        return guardWrites(event, options.givesFeedback);
    if (!QFileInfo(event.folder).isDir())
        return {};
    if (event.kind == AgentEvent::Kind::AfterTool && options.givesFeedback)
        return {.text = feedbackOn(event)};
    if (event.kind == AgentEvent::Kind::Stop && options.asksAtStop && !event.hasAskedToStop)
        return findCapsule(event.folder).transform(answerStop).value_or(HookAnswer());
    if (event.kind != AgentEvent::Kind::Start)
        return {};
    const Result<QString> capsule = findCapsule(event.folder);
    if (options.givesFeedback)
        startFeedback(event.folder, capsule.value_or(QString()));
    return capsule ? answerSessionStart(*capsule, event) : HookAnswer();
}

} // namespace

HookOutput answerHook(const QByteArray &input, const HookOptions &options)
{
    const Tr::InEnglish english;
    const AgentEvent event = decodeEvent(input, options.agent);
    return encodeAnswer(answerEvent(event, options), event);
}

} // namespace capsule
