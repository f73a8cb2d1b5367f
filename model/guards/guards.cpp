#include "model/guards/guards.h"

#include "model/base/tr.h"
#include "model/git/repository.h"
#include "model/guards/precommithook.h"
#include "model/guards/settingshooks.h"
#include "model/storage/gate.h"
#include "model/storage/memos.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

struct GuardedProject {
    explicit GuardedProject(const QString &folder)
        : workTree(git::workTreeOf(resolvedPath(folder)))
        , root(workTree.isEmpty() ? resolvedPath(folder) : workTree)
    {
    }

    QString settingsPath(bool isLocal) const
    {
        return QDir(root).filePath(isLocal ? u".claude/settings.local.json"_s : u".claude/settings.json"_s);
    }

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

Result<GuardPlan> withSettings(GuardPlan plan, const GuardedProject &project, const HookCommands &commands,
                               bool isLocal)
{
    if (!QFileInfo(project.root).isDir())
        return failure(Tr::tr("%1 is no folder.").arg(QDir::toNativeSeparators(project.root)));
    // The guards go into one of the two settings files, and are removed from the other.
    for (const bool inLocal : {!isLocal, isLocal}) {
        const QString path = project.settingsPath(inLocal);
        const Result<std::optional<GuardChange>> change =
            planSettingsHooks(path, inLocal == isLocal ? commands : HookCommands());
        if (!change)
            return std::unexpected(change.error());
        if (*change && !isInside(path, project.root))
            return failure(Tr::tr("%1 leads outside the project, to %2.")
                               .arg(QFileInfo(path).fileName(), QDir::toNativeSeparators(resolvedPath(path))));
        if (*change)
            plan.changes.prepend(**change);
    }
    return plan;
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
    if (const QString folder = QFileInfo(change.path).path(); folder.endsWith("/.claude"_L1))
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

std::optional<GuardOptions> installedGuards(const QString &folder)
{
    const GuardedProject project(folder);
    std::optional<GuardOptions> options =
        project.workTree.isEmpty() ? std::nullopt : preCommitOptions(project.workTree);
    for (const bool isLocal : {false, true}) {
        if (const HookCommands commands = hookCommandsIn(project.settingsPath(isLocal)); !commands.isEmpty()) {
            return GuardOptions{.asksAtStop = commands.value(u"Stop"_s).endsWith("--ask-at-stop"_L1),
                                .stopsForAllErrors = options && options->stopsForAllErrors,
                                .isLocal = isLocal};
        }
    }
    return options;
}

Result<GuardPlan> planGuards(const QString &folder, const GuardOptions &options)
{
    const GuardedProject project(folder);
    const std::pair<QString, QStringList> program = findOwnProgram();
    GuardPlan plan = project.workTree.isEmpty()
        ? GuardPlan{.notes = {Tr::tr("This folder is not in a git repository, so there is no pre-commit hook.")}}
        : planPreCommit(project.workTree, program.first, options);
    plan.notes += program.second;
    return withSettings(plan, project, hookCommandsFor(program.first, options), options.isLocal);
}

Result<GuardPlan> planGuardRemoval(const QString &folder)
{
    const GuardedProject project(folder);
    return withSettings(project.workTree.isEmpty() ? GuardPlan() : planPreCommitRemoval(project.workTree), project, {},
                        false);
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
