#include "app/cli/command.h"
#include "model/base/tr.h"
#include "model/brief/brief.h"
#include "model/guards/guards.h"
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

Result<Exit> runHook(const QCommandLineParser &arguments)
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return Exit::Done;
    const HookAnswer answer = answerHook(input.readAll(), arguments.isSet(u"ask-at-stop"_s));
    if (!answer.context.isEmpty())
        std::ranges::for_each(answer.context.split(u'\n'), print);
    if (!answer.message.isEmpty())
        printError(answer.message);
    return answer.blocks ? Exit::HookBlocks : Exit::Done;
}

void printGuardPlan(const GuardPlan &plan)
{
    for (const GuardChange &change : plan.changes) {
        print(displayPath(change.path));
        std::ranges::for_each(diffAsLines(change.preview()), print);
        print({});
    }
    std::ranges::for_each(plan.notes, print);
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
        return failure(Tr::tr("%1 is no folder.").arg(folder));
    const bool removes = arguments.isSet(u"remove"_s);
    const GuardOptions options{.asksAtStop = arguments.isSet(u"ask-at-stop"_s),
                               .stopsForAllErrors = arguments.isSet(u"all-errors"_s),
                               .isLocal = arguments.isSet(u"local"_s)};
    const Result<GuardPlan> plan = removes ? planGuardRemoval(folder) : planGuards(folder, options);
    if (!plan)
        return std::unexpected(plan.error());
    printGuardPlan(*plan);
    const Exit exit = plan->lacksGitHook ? Exit::Refused : Exit::Done;
    if (plan->changes.isEmpty())
        print(Tr::tr("There is nothing to change."));
    if (plan->changes.isEmpty() || arguments.isSet(u"dry-run"_s))
        return exit;
    if (!arguments.isSet(u"yes"_s) && !isConfirmed()) {
        printError(Tr::tr("Nothing was changed. With --yes, the question is not asked."));
        return Exit::Refused;
    }
    return applyGuards(*plan).transform([&] {
        print(removes ? Tr::tr("The guards are removed.") : Tr::tr("The guards are set up."));
        return exit;
    });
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
            Tr::tr("Answer a Claude Code hook event on standard input."),
            {uR"(echo '{"hook_event_name": "SessionStart"}' | capsule hook)"_s},
            {askAtStopOption()},
            runHook,
            Operands::None};
}

Command guardsCommand()
{
    return {u"guards"_s,
            Tr::tr("Set up the Claude Code hooks and a git pre-commit hook."),
            {u"capsule guards"_s, u"capsule guards --ask-at-stop --local --yes"_s, u"capsule guards --remove"_s},
            {askAtStopOption(),
             {u"all-errors"_s, Tr::tr("Stop a commit for any error in a capsule, not only for secrets.")},
             {u"local"_s, Tr::tr("Use .claude/settings.local.json, which is not shared.")},
             {u"remove"_s, Tr::tr("Take the guards out again.")},
             {u"dry-run"_s, Tr::tr("Print what would be written, and write nothing.")},
             {u"yes"_s, Tr::tr("Do not ask first.")}},
            runGuards,
            Operands::Folder};
}

} // namespace capsule::cli
