#include "model/guards/guardstatus.h"

#include "model/base/tr.h"
#include "model/git/repository.h"
#include "model/guards/hookfile.h"
#include "model/guards/hookmanagers.h"
#include "model/guards/settingshooks.h"
#include "model/text/pattern.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

using GuardState = GuardStatus::State;

/// On, unless the `capsule` that some commands name is not there.
GuardStatus statusOfProgram(const QString &name, const QString &commands)
{
    static const Pattern byPath(uR"('((?:[^'\n]|'\\'')*/capsule(?:\.exe)?)' (?:hook|check))"_s);
    const QString path = byPath.find(commands).captured(1).replace(R"('\'')"_L1, "'"_L1);
    if (path.isEmpty() ? !QStandardPaths::findExecutable(u"capsule"_s).isEmpty() : QFileInfo(path).isExecutable())
        return {name};
    return {name, GuardState::Broken,
            path.isEmpty() ? Tr::tr("“capsule” is not on the PATH.")
                           : Tr::tr("The hook runs %1, which is gone.").arg(QDir::toNativeSeparators(path))};
}

/// The settings file that turns all hooks off, if any. A later file outranks an earlier one.
QString switchedOffBy(const QStringList &paths)
{
    QString culprit;
    for (const QString &path : paths) {
        const QJsonDocument json = QJsonDocument::fromJson(textIfReadable(path).toUtf8());
        const QJsonValue isOff = json["disableAllHooks"_L1];
        const QJsonValue isOn = json["hooksConfig"_L1]["enabled"_L1];
        if (isOff.isBool() || isOn.isBool())
            culprit = isOff.toBool(!isOn.toBool()) ? path : QString();
    }
    return culprit;
}

/// TOML has two kinds of quotes, and Windows two kinds of slashes.
QString withPlainPaths(QString toml)
{
    return toml.replace(R"(\\)"_L1, "/"_L1).replace(u'\\', u'/').replace(u'\'', u'"');
}

GuardStatus statusOfAgent(const AgentProfile &agent, const QString &start, const QString &root)
{
    const AgentHooks &hooks = agent.hooks;
    QStringList paths{QDir(hooks.readsStartFolderOnly ? start : root).filePath(hooks.file)};
    if (!hooks.localFile.isEmpty())
        paths += QDir(root).filePath(hooks.localFile);
    HookCommands commands;
    for (const QString &path : std::as_const(paths))
        commands.insert(hookCommandsIn(path));
    if (commands.isEmpty() && !hookCommandsIn(QDir(root).filePath(hooks.file)).isEmpty())
        return {agent.name, GuardState::Broken,
                Tr::tr("Started in this folder, it does not read the hooks at the root.")};
    if (commands.isEmpty() && textIfReadable(paths.first()).contains("capsule"_L1))
        return {agent.name, GuardState::Broken, Tr::tr("The hooks in %1 cannot be read.").arg(hooks.file)};
    if (commands.isEmpty())
        return {agent.name, GuardState::Missing, Tr::tr("Not set up.")};
    if (!commands.contains(hooks.startEvent) || !commands.contains(hooks.beforeWriteEvent))
        return {agent.name, GuardState::Broken, Tr::tr("One of the hooks has been taken out of %1.").arg(hooks.file)};
    if (!matchesTools(commands.value(hooks.beforeWriteEvent).matcher, hooks.writeTools))
        return {agent.name, GuardState::Broken,
                Tr::tr("The hook in %1 does not see every write. Its matcher must be “%2”.")
                    .arg(hooks.file, hooks.writeTools)};

    const QString homeFile = agent.home().isEmpty() ? QString() : agent.home() + u'/' + agent.settings.homeFile;
    if (const QString culprit = switchedOffBy(QStringList{homeFile} + paths); !culprit.isEmpty())
        return {agent.name, GuardState::Broken,
                Tr::tr("%1 turns all hooks off.").arg(QDir::toNativeSeparators(culprit))};
    GuardStatus status = statusOfProgram(agent.name, commands.value(hooks.beforeWriteEvent).command);
    if (status.wouldRun() && !hooks.trustKey.isEmpty()
        && !withPlainPaths(textIfReadable(homeFile)).contains(withPlainPaths(hooks.trustKey + u'"' + paths.first())))
        return {agent.name, QFileInfo::exists(homeFile) ? GuardState::Untrusted : GuardState::Unconfirmed,
                Tr::tr("Set up, but it runs the hooks only once you trust them, under /hooks.")};
    return status;
}

bool isRunnable(const QString &path)
{
#ifdef Q_OS_WIN
    return QFileInfo(path).isFile();
#else
    return QFileInfo(path).isFile() && QFileInfo(path).isExecutable();
#endif
}

/// Its script passes in silence where it finds no lefthook.
bool findsLefthook(const QString &script, const QString &workTree)
{
    static const Pattern byPath(uR"((/[^\s"']*/lefthook(?:\.exe)?)\b"? -h)"_s);
    return !QStandardPaths::findExecutable(u"lefthook"_s).isEmpty()
        || QFileInfo::exists(byPath.find(script).captured(1))
        || QFileInfo::exists(workTree + "/node_modules/lefthook"_L1);
}

GuardStatus statusOfGitHook(const QString &name, const HookFile &hook, const QString &workTree)
{
    const QString &script = hook.disk.file.text();
    // A shared hook may hold only another repository's block.
    QString commands = hook.block() || (runsCheck(script) && !hook.isShared) ? script : QString();
    for (const HookManager &manager : hookManagersOf(workTree)) {
        const bool isLefthook = manager.kind == HookManager::Kind::Lefthook;
        if (manager.wrote(script) && manager.lists(hook.name())) {
            if (isLefthook && !findsLefthook(script, workTree))
                return {name, GuardState::Broken, Tr::tr("The hook is lefthook's, and lefthook is not installed.")};
            commands += manager.config.file.text();
        } else if (manager.wrote(script) && !isLefthook && hook.at(hook.path + ".legacy"_L1).block()) {
            commands += textIfReadable(hook.path + ".legacy"_L1);
        } else if (isLefthook && !commands.isEmpty() && !manager.lists(hook.name())
                   && manager.config.file.text().contains(hook.name())) {
            return {name, GuardState::Broken,
                    Tr::tr("lefthook will erase the guard, which its configuration does not list.")};
        }
    }
    if (commands.isEmpty())
        return {name, GuardState::Missing, Tr::tr("Not set up.")};
    if (hook.isRunByHusky && !isRunnable(hook.runner))
        return {name, GuardState::Broken,
                Tr::tr("Git runs no hook here, since Husky is not installed in this work tree. Run “npx husky”.")};
    if (!isRunnable(hook.runner))
        return {name, GuardState::Broken,
                Tr::tr("Git skips %1, which is not executable.").arg(QDir::toNativeSeparators(hook.runner))};
    return statusOfProgram(name, commands);
}

} // namespace

QList<GuardStatus> guardStatusesOf(const QString &folder, QStringList agents)
{
    const QString start = resolvedPath(folder);
    const QString workTree = git::workTreeOf(start);
    const QString root = workTree.isEmpty() ? start : workTree;
    if (agents.isEmpty())
        agents = guardedAgentsOf(folder);
    if (agents.isEmpty())
        agents = GuardOptions().agents;
    QList<GuardStatus> statuses;
    for (const QString &id : std::as_const(agents))
        statuses += statusOfAgent(*agentById(id), start, root);
    if (workTree.isEmpty())
        return statuses;

    const QStringList names{Tr::tr("Commits"), Tr::tr("Merges")};
    const Result<QList<HookFile>> hooks = hookFilesOf(workTree);
    for (qsizetype i = 0; i < names.size(); ++i)
        statuses += hooks ? statusOfGitHook(names[i], hooks->at(i), workTree)
                          : GuardStatus{names[i], GuardState::Broken, hooks.error().message};
    return statuses;
}

QString sentenceFor(const GuardStatus &status)
{
    return Tr::tr("%1: %2").arg(status.name, status.state == GuardState::On ? Tr::tr("On.") : status.detail);
}

} // namespace capsule
