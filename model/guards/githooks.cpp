#include "model/guards/githooks.h"

#include "model/base/tr.h"
#include "model/guards/hookfile.h"
#include "model/guards/hookmanagers.h"
#include "model/guards/markedblocks.h"
#include "model/text/lines.h"
#include "model/text/pattern.h"

#include <QDir>
#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr auto asideSuffix = ".before-capsule"_L1;
// What stands around the block in a hook that the guards made.
constexpr auto bareScript = "#!/bin/sh\n# Made by \"capsule guards\".\n"_L1;
constexpr auto chainingScript = R"(#!/bin/sh
# Made by "capsule guards". The hook that was here before runs next.
if [ -x "$0.before-capsule" ]; then
    "$0.before-capsule" "$@" || exit
fi
)"_L1;

GuardChange changedTo(const HookFile &hook, const Edit &edit)
{
    const FileText file = hook.disk.file.edited({edit});
    return {.path = hook.path,
            .before = hook.disk.file.text(),
            .after = file.text(),
            .expected = hook.disk.bytes,
            .file = file};
}

QString checkLine(const QString &program, const GuardOptions &options)
{
    return stagedCheck(program, options) + " || exit"_L1;
}

QString guardBlock(const HookFile &hook, const QString &program, const GuardOptions &options)
{
    const QString opener = hook.isShared ? uR"sh(if ! [ "$(git rev-parse --git-common-dir)" -ef %1 ]; then
    : # Some other repository.
elif)sh"_s.arg(quotedForShell(hook.gitFolder))
                                         : u"if"_s;
    return hook.opening() + uR"(%1 command -v %2 >/dev/null 2>&1; then
    %3
else
    echo >&2 "The commit was stopped: the capsule program, which checks it, was not found."
    echo >&2 "Install Capsule Editor, run 'capsule guards' again, or commit with --no-verify."
    exit 1
fi
)"_s.arg(opener, program, checkLine(program, options))
        + hook.closing();
}

/// Where the block can go in a hook that is there already. First, since the hook may end in exit or exec.
std::optional<qsizetype> placeForBlock(const HookFile &hook)
{
    static const Pattern shell(uR"(\A#!.*[/\h](?:ba|da|a|k|z)?sh(?:\.exe)?(?: .*)?\n)"_s);
    const QFileInfo info(hook.path);
    const QString &text = hook.disk.file.text();
    if (!hook.disk.exists() || info.isSymLink())
        return std::nullopt;
#ifndef Q_OS_WIN
    // Git passes over such a hook, and would pass over the block.
    if (!info.isExecutable() && !hook.isRunByHusky)
        return std::nullopt;
#endif
    if (!text.startsWith("#!"_L1))
        return 0;
    const QRegularExpressionMatch match = shell.find(text);
    return match.hasMatch() ? std::optional(match.capturedEnd()) : std::nullopt;
}

/// Why a hook that cannot take the block cannot be moved aside either. Empty if it can.
QString obstacleToMoving(const HookFile &hook)
{
    static const Pattern readsOwnName(
        uR"(\$\{0##|basename\W*(?:0|__file__|PROGRAM_NAME|sys\.argv\[0|process\.argv\[1))"_s);
    if (QFileInfo::exists(hook.path + asideSuffix) || QFileInfo(hook.path + asideSuffix).isSymLink())
        return Tr::tr("%1 is in the way.").arg(hook.name() + asideSuffix);
    if (hook.isShared)
        return Tr::tr("Other repositories may share the present hook, and it is not a plain shell script.");
    if (hook.isRunByHusky || readsOwnName.isIn(hook.disk.file.text()))
        return Tr::tr("The present hook is not a plain shell script, and would not work under another name.");
    return {};
}

Result<GuardChange> newScript(const HookFile &hook, const QString &block)
{
    const QFileInfo info(hook.path);
    if (hook.isShared && !QFileInfo(info.path()).isDir())
        return failure(
            Tr::tr("core.hooksPath names %1, which is not a folder.").arg(QDir::toNativeSeparators(info.path())));
    const bool movesAside = info.exists() || info.isSymLink();
    if (const QString obstacle = movesAside ? obstacleToMoving(hook) : QString(); !obstacle.isEmpty())
        return failure(obstacle);
    QString script = movesAside ? chainingScript : bareScript;
    script.insert(script.indexOf(u'\n') + 1, block);
    return GuardChange{.path = hook.path,
                       .after = script,
                       .file = FileText(script),
                       .isProgram = true,
                       .movesAsideTo = movesAside ? hook.path + asideSuffix : QString()};
}

Result<GuardChange> withBlock(const HookFile &hook, const QString &block)
{
    if (const std::optional<Range> old = hook.block())
        return changedTo(hook, {*old, block});
    if (const std::optional<qsizetype> place = placeForBlock(hook))
        return changedTo(hook, {{*place, *place}, block});
    return newScript(hook, block);
}

QStringList notesOn(const HookFile &hook, const GuardChange &change)
{
    QStringList notes;
    if (!change.movesAsideTo.isEmpty())
        notes += Tr::tr("The present hook is kept as %1, and runs after the check.").arg(hook.name() + asideSuffix);
    if (hook.isShared)
        notes += Tr::tr(
            "The hooks folder is outside this repository, and others may share it. The check runs only for this one.");
    else if (!isInside(QFileInfo(hook.path).path(), hook.gitFolder))
        notes += Tr::tr(
            "The pre-commit hook is in the work tree. Once it is committed, everyone who runs it needs “capsule”.");
    else if (QFileInfo::exists(hook.gitFolder + "/worktrees"_L1))
        notes += Tr::tr("The pre-commit hook serves all work trees of this repository.");
    return notes;
}

/// In a fresh clone Husky is not installed yet. Once it is, git runs its hooks and no others.
QList<HookFile> withHuskysHooks(const QString &workTree, const QList<HookFile> &hooks)
{
    QList<HookFile> all = hooks;
    for (const HookFile &hook : hooks) {
        HookFile husky = hook.at(workTree + "/.husky/"_L1 + hook.name());
        husky.isShared = false;
        husky.isRunByHusky = true;
        if (husky.path != hook.path && QFileInfo(workTree + "/.husky"_L1).isDir())
            all += husky;
    }
    return all;
}

void addBlock(GuardPlan &plan, const HookFile &hook, const QString &program, const GuardOptions &options)
{
    const Result<GuardChange> change = withBlock(hook, guardBlock(hook, program, options));
    if (!change) {
        plan.notes += Tr::tr("The %1 hook is left as it is. %2 To guard it, have it run: %3")
                          .arg(hook.name(), change.error().message, checkLine(program, options));
        plan.lacksGitHook = true;
    } else if (change->before != change->after) {
        plan.changes += *change;
        plan.notes += notesOn(hook, *change);
    }
}

void removeBlock(GuardPlan &plan, const HookFile &hook)
{
    const std::optional<Range> block = hook.block();
    if (!block || std::ranges::contains(plan.changes, hook.path, &GuardChange::path))
        return;
    GuardChange change = changedTo(hook, {*block, {}});
    if (const QFileInfo aside(hook.path + asideSuffix);
        change.after == chainingScript && (aside.exists() || aside.isSymLink())) {
        change.movesBackFrom = aside.filePath();
        plan.notes += Tr::tr("%1 becomes the %2 hook again.").arg(aside.fileName(), hook.name());
    }
    if (change.after == bareScript || change.after == chainingScript) {
        change.after.clear();
        change.file.reset();
    }
    plan.changes += change;
}

} // namespace

QString quotedForShell(QString word)
{
    return u'\'' + word.replace(u'\'', R"('\'')"_L1) + u'\'';
}

std::optional<GuardOptions> gitHookOptions(const QString &workTree)
{
    const HookFile hook = hookFilesOf(workTree).value_or(QList<HookFile>()).value(0);
    QString lines = hook.block().value_or(Range()).of(hook.disk.file.text()).toString();
    for (const HookManager &manager : hookManagersOf(workTree))
        lines += linesInMarkedBlocks(manager.config.file.text()).join(u'\n');
    if (lines.isEmpty())
        return std::nullopt;
    return GuardOptions{.stopsForAllErrors = !lines.contains("--secrets-only"_L1)};
}

GuardPlan planGitHooks(const QString &workTree, const QString &program, const GuardOptions &options)
{
    const Result<QList<HookFile>> hooks = hookFilesOf(workTree);
    if (!hooks)
        return {.notes = {Tr::tr("Git's hooks could not be looked at. %1").arg(hooks.error().message)},
                .lacksGitHook = true};
    GuardPlan plan;
    const QList<HookManager> managers = hookManagersOf(workTree);
    for (const HookManager &manager : managers) {
        const Result<QString> listed = isInside(manager.config.path, workTree)
            ? withGuardListed(manager, program, options)
            : failure(Tr::tr("%1 leads outside the project, to %2.")
                          .arg(QFileInfo(manager.config.path).fileName(),
                               QDir::toNativeSeparators(resolvedPath(manager.config.path))));
        if (!listed) {
            plan.notes += listed.error().message;
            plan.lacksGitHook = true;
        } else if (const std::optional<GuardChange> change = changeOfText(manager.config, *listed)) {
            plan.changes += *change;
            plan.notes +=
                Tr::tr("The check is listed for %1. Once that is committed, everyone who runs it needs “capsule”.")
                    .arg(manager.name());
        }
    }
    for (const HookFile &hook : withHuskysHooks(workTree, *hooks)) {
        // A manager's script is its own to write. A hook that it has not installed yet gets the block meanwhile.
        const auto isManaged = [&](const HookManager &manager) { return manager.wrote(hook.disk.file.text()); };
        if (std::ranges::any_of(managers, isManaged))
            removeBlock(plan, hook);
        else
            addBlock(plan, hook, program, options);
    }
    plan.notes.removeDuplicates();
    return plan;
}

GuardPlan planGitHookRemoval(const QString &workTree)
{
    const Result<QList<HookFile>> hooks = hookFilesOf(workTree);
    if (!hooks)
        return {.notes = {Tr::tr("Git's hooks could not be looked at. %1").arg(hooks.error().message)}};
    GuardPlan plan;
    for (const HookManager &manager : hookManagersOf(workTree)) {
        if (const auto change = changeOfText(manager.config, withoutMarkedBlocks(manager.config.file.text())))
            plan.changes += *change;
    }
    for (const HookFile &hook : withHuskysHooks(workTree, *hooks)) {
        // The pre-commit framework and lefthook move an older hook aside, and Husky leaves it behind.
        for (const QString &path : QStringList{hook.path, hook.path + ".legacy"_L1, hook.path + ".old"_L1,
                                               hook.gitFolder + "/hooks/"_L1 + hook.name()})
            removeBlock(plan, hook.at(path));
    }
    return plan;
}

} // namespace capsule
