#include "app/cli/command.h"
#include "model/base/tr.h"
#include "model/brief/brief.h"
#include "model/guards/guards.h"
#include "model/guards/guardstatus.h"
#include "model/guards/hookevents.h"
#include "model/project/discovery.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <cstdio>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

Result<Exit> runBrief(const QCommandLineParser &arguments)
{
    const QMap<QString, BriefKind> kinds{{u"interrupted"_s, BriefKind::Interrupted},
                                         {u"compact"_s, BriefKind::CompactPointer},
                                         {u"update"_s, BriefKind::Update}};
    QStringList chosen = arguments.optionNames();
    chosen.removeDuplicates();
    if (chosen.size() > 1)
        return failure(Tr::tr("Give only one of --interrupted, --compact and --update."));
    const BriefKind kind = kinds.value(chosen.value(0), BriefKind::Start);
    const QString given = arguments.positionalArguments().value(0, u"."_s);
    // A project with no capsule gets the prompt for its first one.
    return (kind == BriefKind::Update ? readDiskFile(findCapsule(given).value_or(usualCapsulePathIn(given)))
                                      : findCapsule(given).and_then(readExisting))
        .and_then(ifOutlinable)
        .transform([&](const DiskFile &disk) {
            std::ranges::for_each(briefOf(disk.path, disk.file.text(), kind)->split(u'\n'), print);
            return Exit::Done;
        });
}

/// None if the option is not given.
Result<QStringList> chosenAgents(const QCommandLineParser &arguments)
{
    QStringList ids;
    for (const QString &value : arguments.values(u"agent"_s))
        ids += value.split(u',');
    ids.removeDuplicates();
    for (const QString &id : std::as_const(ids)) {
        if (!guardableAgentIds().contains(id))
            return failure(Tr::tr("“%1” is not a known agent; use any of %2").arg(id, guardableAgentIds().join(", "_L1))
                           + u'.');
    }
    return ids;
}

Result<Exit> runHook(const QCommandLineParser &arguments)
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return Exit::Done;
    // An agent that a later version knows is told from its events, and is never blocked for its name.
    const HookOutput output = answerHook(input.readAll(),
                                         {.agent = agentById(arguments.value(u"agent"_s)),
                                          .asksAtStop = arguments.isSet(u"ask-at-stop"_s),
                                          .givesFeedback = arguments.isSet(u"feedback"_s)});
    if (!output.out.isEmpty())
        std::ranges::for_each(output.out.split(u'\n'), print);
    if (!output.error.isEmpty())
        printError(output.error);
    return output.exitsBlocking ? Exit::HookBlocks : Exit::Done;
}

/// Refused if any guard is in a state below `least`.
Exit printStatuses(const QString &folder, const QStringList &agents, GuardStatus::State least)
{
    Exit exit = Exit::Done;
    for (const GuardStatus &status : guardStatusesOf(folder, agents)) {
        print(sentenceFor(status));
        if (status.state < least)
            exit = Exit::Refused;
    }
    return exit;
}

Exit printGuardStatus(const QString &folder, const QStringList &agents)
{
    const Exit exit = printStatuses(folder, agents, GuardStatus::State::Unconfirmed);
    if (exit == Exit::Done)
        return exit;
    const GuardOptions installed = installedGuards(folder).value_or(GuardOptions());
    QStringList repair{u"capsule guards"_s};
    if (const QStringList ids = agents.isEmpty() ? installed.agents : agents; !ids.isEmpty())
        repair += "--agent "_L1 + ids.join(u',');
    for (const auto &[isSet, flag] : {std::pair(installed.asksAtStop, u"--ask-at-stop"_s),
                                      {installed.givesFeedback, u"--feedback"_s},
                                      {installed.stopsForAllErrors, u"--all-errors"_s},
                                      {installed.isLocal, u"--local"_s}}) {
        if (isSet)
            repair += flag;
    }
    print(Tr::tr("To set up what is missing, run this in that folder: %1").arg(repair.join(u' ')));
    return exit;
}

void printGuardPlan(const GuardPlan &plan)
{
    for (const GuardChange &change : plan.changes) {
        print(displayPath(change.path));
        std::ranges::for_each(diffAsLines(change.preview()), print);
        print({});
    }
    for (const QString &note : plan.notes)
        std::ranges::for_each(note.split(u'\n'), print);
}

bool isConfirmed()
{
    print(Tr::tr("Make these changes? [y/N]"));
    std::fflush(stdout);
    QFile input;
    const QByteArray answer =
        input.open(stdin, QIODevice::ReadOnly) ? input.readLine().trimmed().toLower() : QByteArray();
    return answer == "y" || answer == "yes";
}

Result<Exit> runGuards(const QCommandLineParser &arguments)
{
    const QString folder = arguments.positionalArguments().value(0, u"."_s);
    if (!QFileInfo(folder).isDir())
        return failure(Tr::tr("%1 is not a folder.").arg(folder));
    const Result<QStringList> agents = chosenAgents(arguments);
    if (!agents)
        return std::unexpected(agents.error());
    if (arguments.isSet(u"status"_s))
        return printGuardStatus(folder, *agents);
    const bool removes = arguments.isSet(u"remove"_s);
    const GuardOptions options{.asksAtStop = arguments.isSet(u"ask-at-stop"_s),
                               .stopsForAllErrors = arguments.isSet(u"all-errors"_s),
                               .isLocal = arguments.isSet(u"local"_s),
                               .givesFeedback = arguments.isSet(u"feedback"_s),
                               .agents = agents->isEmpty() ? GuardOptions().agents : *agents};
    const Result<GuardPlan> plan = removes ? planGuardRemoval(folder, *agents) : planGuards(folder, options);
    if (!plan)
        return std::unexpected(plan.error());
    printGuardPlan(*plan);
    const Exit exit = plan->lacksGitHook ? Exit::Refused : Exit::Done;
    if (plan->changes.isEmpty())
        print(Tr::tr("There is nothing to change."));
    if (arguments.isSet(u"dry-run"_s) || (removes && plan->changes.isEmpty()))
        return exit;
    if (!plan->changes.isEmpty() && !arguments.isSet(u"yes"_s) && !isConfirmed()) {
        printError(Tr::tr("Nothing was changed. With --yes, the question is not asked."));
        return Exit::Refused;
    }
    return applyGuards(*plan).transform([&] {
        if (removes) {
            print(Tr::tr("The guards are removed."));
            return exit;
        }
        // Trust can only follow the setting up, so its lack is no failure here.
        const Exit checked = std::max(exit, printStatuses(folder, options.agents, GuardStatus::State::Untrusted));
        print(checked == Exit::Done ? Tr::tr("The guards are set up.") : Tr::tr("Not every guard would run."));
        return checked;
    });
}

QCommandLineOption agentOption()
{
    return {u"agent"_s, Tr::tr("One or more of: %1.").arg(guardableAgentIds().join(", "_L1)), u"ID"_s};
}

QCommandLineOption feedbackOption()
{
    return {u"feedback"_s, Tr::tr("Tell the agent, once, what is wrong with a capsule that it has written.")};
}

QCommandLineOption askAtStopOption()
{
    return {u"ask-at-stop"_s, Tr::tr("Ask the agent, once, to update a capsule that its commits have moved past.")};
}

} // namespace

Command briefCommand()
{
    return {u"brief"_s,
            Tr::tr("Print the text that an agent should start from."),
            {u"capsule brief"_s, u"capsule brief --update"_s, u"capsule brief .handoff/CURRENT.md --compact"_s},
            {{u"interrupted"_s, Tr::tr("For an agent that takes over from one that was cut off.")},
             {u"compact"_s, Tr::tr("Print only the one-line pointer for /compact.")},
             {u"update"_s, Tr::tr("Print a prompt that asks an agent to bring the file up to date.")}},
            runBrief};
}

Command hookCommand()
{
    return {u"hook"_s,
            Tr::tr("Answer an agent's hook event on standard input."),
            {uR"(echo '{"hook_event_name": "SessionStart"}' | capsule hook)"_s},
            {agentOption(), askAtStopOption(), feedbackOption()},
            runHook,
            Operands::None};
}

Command guardsCommand()
{
    return {u"guards"_s,
            Tr::tr("Set up hooks for agents and for git, or see whether they would run."),
            {u"capsule guards"_s, u"capsule guards --agent claude,codex --feedback --yes"_s,
             u"capsule guards --status"_s, u"capsule guards --remove"_s},
            {agentOption(),
             askAtStopOption(),
             feedbackOption(),
             {u"all-errors"_s, Tr::tr("Stop a commit for any error in a capsule, not only for secrets.")},
             {u"local"_s, Tr::tr("Keep the agents' hooks out of git.")},
             {u"status"_s, Tr::tr("Say whether each guard would run, and change nothing.")},
             {u"remove"_s, Tr::tr("Take the guards out again.")},
             {u"dry-run"_s, Tr::tr("Print what would be written, and write nothing.")},
             {u"yes"_s, Tr::tr("Do not ask first.")}},
            runGuards,
            Operands::Folder};
}

} // namespace capsule::cli
