#include "model/guards/guards.h"

#include "model/base/tr.h"
#include "model/canon/canon.h"
#include "model/git/gitoutput.h"
#include "model/git/repository.h"
#include "model/guards/githooks.h"
#include "model/guards/markedblocks.h"
#include "model/guards/settingshooks.h"
#include "model/storage/gate.h"
#include "model/storage/memos.h"

#include <QCoreApplication>
#include <QDir>
#include <QMap>
#include <QStandardPaths>
#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

struct GuardedProject {
    explicit GuardedProject(const QString &folder)
        : start(resolvedPath(folder))
        , workTree(git::workTreeOf(start))
        , root(workTree.isEmpty() ? start : workTree)
    {
    }

    /// Where the agent's hooks go: at the root, and in the start folder too if it looks only there.
    QStringList settingsPaths(const AgentProfile &agent, bool isLocal) const
    {
        const AgentHooks &hooks = agent.hooks;
        if (isLocal && !hooks.localFile.isEmpty())
            return {QDir(root).filePath(hooks.localFile)};
        QStringList paths{QDir(root).filePath(hooks.file)};
        if (hooks.readsStartFolderOnly && start != root)
            paths += QDir(start).filePath(hooks.file);
        return paths;
    }

    QStringList allSettingsPaths(const AgentProfile &agent) const
    {
        return settingsPaths(agent, false) + settingsPaths(agent, true);
    }

    QString start;
    QString workTree;
    QString root;
};

/// How a shell finds `capsule`, and what the operator should know about that.
std::pair<QString, QStringList> findOwnProgram()
{
    const QString name = u"capsule"_s;
    if (!QStandardPaths::findExecutable(name).isEmpty())
        return {name, {}};
    const QString path = QStandardPaths::findExecutable(
        name,
        {QCoreApplication::applicationDirPath(), QFileInfo(QCoreApplication::arguments().value(0)).absolutePath()});
    if (path.isEmpty())
        return {name,
                {Tr::tr("“capsule” is not on the PATH. Until it is, the hooks cannot run and commits are stopped.")}};
    return {quotedForShell(path),
            {Tr::tr("“capsule” is not on the PATH, so the hooks name %1, which works only on this machine.")
                 .arg(QDir::toNativeSeparators(path))}};
}

/// By path. A file that is to have no guards has no commands.
using WantedHooks = QMap<QString, HookCommands>;

WantedHooks withoutHooksOf(const GuardedProject &project, const QStringList &agents)
{
    WantedHooks wanted;
    for (const QString &id : agents) {
        for (const QString &path : project.allSettingsPaths(*agentById(id)))
            wanted.insert(path, {});
    }
    return wanted;
}

/// Keeps settings that are only for this user out of git, and forgets those that are no longer.
std::optional<GuardChange> planExclusions(const GuardedProject &project, const WantedHooks &wanted, bool isLocal)
{
    const Result<QByteArray> place = gitOutput(project.workTree, {u"rev-parse"_s, u"--git-path"_s, u"info/exclude"_s});
    const Result<DiskFile> disk = place.and_then([&](const QByteArray &name) {
        return readDiskFile(QDir(project.workTree).absoluteFilePath(QString::fromUtf8(name).trimmed()));
    });
    if (!disk)
        return std::nullopt;
    const QString &before = disk->file.text();
    QStringList names = linesInMarkedBlocks(before);
    for (const auto &[path, commands] : wanted.asKeyValueRange()) {
        const QString name = u'/' + QDir(project.workTree).relativeFilePath(path);
        names.removeAll(name);
        if (isLocal && !commands.isEmpty())
            names += name;
    }
    names.sort();
    const QString rest = withoutMarkedBlocks(before);
    return changeOfText(*disk, names.isEmpty() ? rest : withMarkedBlock(rest, rest.size(), {}, names));
}

Result<GuardPlan> withSettings(GuardPlan plan, const GuardedProject &project, const WantedHooks &wanted, bool isLocal)
{
    if (!QFileInfo(project.root).isDir())
        return failure(Tr::tr("%1 is not a folder.").arg(QDir::toNativeSeparators(project.root)));
    QList<GuardChange> changes;
    for (const auto &[path, commands] : wanted.asKeyValueRange()) {
        const Result<std::optional<GuardChange>> change = planSettingsHooks(path, commands);
        if (!change)
            return std::unexpected(change.error());
        if (*change && !isInside(path, project.root))
            return failure(Tr::tr("%1 leads outside the project, to %2.")
                               .arg(QFileInfo(path).fileName(), QDir::toNativeSeparators(resolvedPath(path))));
        if (*change)
            changes += **change;
    }
    plan.changes = changes + plan.changes;
    if (const auto exclusions = project.workTree.isEmpty() ? std::nullopt : planExclusions(project, wanted, isLocal))
        plan.changes += *exclusions;
    return plan;
}

GuardOptions agentGuardsOf(const GuardedProject &project)
{
    GuardOptions found{.agents = {}};
    for (const QString &id : guardableAgentIds()) {
        const AgentProfile &agent = *agentById(id);
        for (const QString &path : project.allSettingsPaths(agent)) {
            const HookCommands commands = hookCommandsIn(path);
            if (!areMeantFor(commands, agent) || found.agents.contains(id))
                continue;
            found.agents += id;
            found.asksAtStop = found.asksAtStop || commands.contains(agent.hooks.stopEvent);
            found.givesFeedback = found.givesFeedback || commands.contains(agent.hooks.afterToolEvent);
            found.isLocal = found.isLocal || (!agent.hooks.localFile.isEmpty() && path.endsWith(agent.hooks.localFile));
        }
    }
    return found;
}

QStringList stepsLeftFor(const QStringList &agents)
{
    QStringList steps;
    if (agents.contains("codex"_L1))
        steps += Tr::tr("Codex skips new hooks until you trust them: start it here, and review them under /hooks.");
    if (const QStringList others = agentsMissingFrom({u"claude"_s, u"codex"_s}, agents); !others.isEmpty())
        steps += Tr::tr("Trust this folder in %1, or the hooks do not run there.").arg(namesOfAgents(others));
    return steps;
}

WriteRequest requestFor(const GuardChange &change)
{
    return {.path = change.path,
            .file = *change.file,
            .expected = change.expected,
            .toleratesOldSecrets = true,
            .makesFolders = true};
}

WriteResult<> moveHook(const QString &from, const QString &to)
{
    if (QFile file(from); !file.rename(to))
        return std::unexpected(WriteError{
            .message = Tr::tr("Cannot rename %1: %2.").arg(QDir::toNativeSeparators(from), file.errorString())});
    return {};
}

WriteResult<> rehearseChange(const GuardChange &change)
{
    if (!change.movesAsideTo.isEmpty())
        return checkUnchanged(change.movesAsideTo, std::nullopt);
    return checkUnchanged(change.path, change.expected).and_then([&] {
        return change.file ? passGate(requestFor(change)).transform([](const ClearedWrite &) {}) : WriteResult<>();
    });
}

WriteResult<> deleteGuardFile(const GuardChange &change)
{
    WriteResult<> removed = removeFile(change.path, change.expected.value_or(QByteArray()));
    if (removed && !change.movesBackFrom.isEmpty())
        return moveHook(change.movesBackFrom, change.path);
    // This fails, as it should, for a folder that holds anything.
    if (const QString folder = QFileInfo(change.path).path(); change.path.endsWith(".json"_L1))
        QDir().rmdir(folder);
    return removed;
}

WriteResult<> writeGuardFile(const GuardChange &change)
{
    const bool movesAside = !change.movesAsideTo.isEmpty();
    if (WriteResult<> moved = movesAside ? moveHook(change.path, change.movesAsideTo) : WriteResult<>(); !moved)
        return moved;
    if (const WriteResult<DiskFile> written = writeFile(requestFor(change)); !written) {
        if (movesAside)
            std::ignore = moveHook(change.movesAsideTo, change.path);
        return std::unexpected(written.error());
    }
    constexpr QFile::Permissions runnable = QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther;
    if (change.isProgram && !QFile::setPermissions(change.path, QFile::permissions(change.path) | runnable))
        return std::unexpected(
            WriteError{.message = Tr::tr("Cannot make %1 executable.").arg(QDir::toNativeSeparators(change.path))});
    return {};
}

} // namespace

QStringList guardedAgentsOf(const QString &folder)
{
    return agentGuardsOf(GuardedProject(folder)).agents;
}

std::optional<GuardOptions> installedGuards(const QString &folder)
{
    const GuardedProject project(folder);
    const std::optional<GuardOptions> inGit =
        project.workTree.isEmpty() ? std::nullopt : gitHookOptions(project.workTree);
    GuardOptions found = agentGuardsOf(project);
    found.stopsForAllErrors = inGit && inGit->stopsForAllErrors;
    return inGit || !found.agents.isEmpty() ? std::optional(found) : std::nullopt;
}

Result<GuardPlan> planGuards(const QString &folder, const GuardOptions &options, OtherAgents others)
{
    const GuardedProject project(folder);
    const std::pair<QString, QStringList> program = findOwnProgram();
    GuardPlan plan = project.workTree.isEmpty()
        ? GuardPlan{.notes = {Tr::tr("This folder is not in a git repository, so there is no pre-commit hook.")}}
        : planGitHooks(project.workTree, program.first, options);
    plan.notes += program.second + stepsLeftFor(options.agents);

    const bool keepsOthers = others == OtherAgents::Keep;
    const QStringList installed = keepsOthers ? agentGuardsOf(project).agents : QStringList();
    WantedHooks wanted = withoutHooksOf(project, keepsOthers ? options.agents : guardableAgentIds());
    // Of two agents that share a file, the later one's commands serve both.
    for (const QString &id : guardableAgentIds()) {
        const AgentProfile &agent = *agentById(id);
        for (const QString &path : project.settingsPaths(agent, options.isLocal)) {
            if (options.agents.contains(id) || (installed.contains(id) && !wanted.value(path).isEmpty()))
                wanted.insert(path, hookCommandsFor(agent, program.first, options));
        }
    }
    return withSettings(plan, project, wanted, options.isLocal);
}

Result<GuardPlan> planGuardRemoval(const QString &folder, const QStringList &agents)
{
    const GuardedProject project(folder);
    const bool keepsGitHooks = project.workTree.isEmpty() || !agents.isEmpty();
    return withSettings(keepsGitHooks ? GuardPlan() : planGitHookRemoval(project.workTree), project,
                        withoutHooksOf(project, agents.isEmpty() ? guardableAgentIds() : agents), false);
}

Result<> applyGuards(const GuardPlan &plan)
{
    for (const GuardChange &change : plan.changes) {
        if (const WriteResult<> rehearsed = rehearseChange(change); !rehearsed)
            return failure(rehearsed.error().message);
    }
    for (const GuardChange &change : plan.changes) {
        if (const WriteResult<> done = change.file ? writeGuardFile(change) : deleteGuardFile(change); !done)
            return failure(done.error().message);
        // If this fails, a later removal also takes out an empty object or list that was there before.
        if (change.memo)
            std::ignore = keepMemo(change.path, *change.memo);
    }
    return {};
}

} // namespace capsule
