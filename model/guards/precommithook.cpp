#include "model/guards/precommithook.h"

#include "model/base/tr.h"
#include "model/git/gitoutput.h"
#include "model/text/lines.h"
#include "model/text/pattern.h"

#include <QCryptographicHash>
#include <QDir>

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

struct HookFile {
    QString path;
    QString gitFolder; ///< The one that all work trees of the repository share.
    bool isShared = false; ///< It is outside the repository, so others may run it too.
    bool isRunByHusky = false; ///< Husky runs it with sh, whatever its mode and first line.
    DiskFile disk; ///< Empty for a file that is no text.

    /// In a shared hook, each repository has a block of its own.
    QString label() const
    {
        const QByteArray hash = QCryptographicHash::hash(gitFolder.toUtf8(), QCryptographicHash::Sha256);
        return isShared ? "capsule guards "_L1 + QString::fromLatin1(hash.first(4).toHex()) : u"capsule guards"_s;
    }
    QString opening() const { return u"# >>> %1 >>>\n"_s.arg(label()); }
    QString closing() const { return u"# <<< %1 <<<\n"_s.arg(label()); }

    std::optional<Range> block() const
    {
        const qsizetype start = disk.file.text().indexOf(opening());
        const qsizetype end = start < 0 ? -1 : disk.file.text().indexOf(closing(), start);
        return end < 0 ? std::nullopt : std::optional(Range{start, end + closing().size()});
    }

    GuardChange changedTo(const FileText &file) const
    {
        return {.path = path, .before = disk.file.text(), .after = file.text(), .expected = disk.bytes, .file = file};
    }
};

Result<HookFile> findHookFile(const QString &workTree)
{
    const Result<QByteArray> output =
        gitOutput(workTree, {u"rev-parse"_s, u"--git-common-dir"_s, u"--git-path"_s, u"hooks"_s});
    if (!output)
        return std::unexpected(output.error());
    const QStringList lines = QString::fromUtf8(*output).split(u'\n');
    HookFile hook{.gitFolder = resolvedPath(QDir(workTree).absoluteFilePath(lines.value(0)))};
    QString folder = QDir::cleanPath(QDir(workTree).absoluteFilePath(lines.value(1)));
    // Husky makes the folder "_" anew at each install. What is in it runs the hooks of the folder above.
    hook.isRunByHusky =
        folder.endsWith("/_"_L1) && (QFileInfo::exists(folder + "/h"_L1) || folder.endsWith("/.husky/_"_L1));
    if (hook.isRunByHusky)
        folder.chop(2);
    hook.path = folder + "/pre-commit"_L1;
    const QString mainWorkTree =
        hook.gitFolder.endsWith("/.git"_L1) ? QFileInfo(hook.gitFolder).path() : hook.gitFolder;
    hook.isShared =
        !isInside(QFileInfo(hook.path).path(), workTree) && !isInside(QFileInfo(hook.path).path(), mainWorkTree);
    hook.disk = readDiskFile(hook.path).value_or(DiskFile());
    return hook;
}

QString checkLine(const QString &program, const GuardOptions &options)
{
    return program + " check --staged --changed"_L1 + (options.stopsForAllErrors ? ""_L1 : " --secrets-only"_L1)
        + " || exit"_L1;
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
        return Tr::tr("%1 is in the way.").arg("pre-commit"_L1 + asideSuffix);
    if (hook.isShared)
        return Tr::tr("Other repositories may share the present hook, and it is no plain shell script.");
    if (hook.isRunByHusky || readsOwnName.isIn(hook.disk.file.text()))
        return Tr::tr("The present hook is no plain shell script, and would not work under another name.");
    return {};
}

Result<GuardChange> newScript(const HookFile &hook, const QString &block)
{
    const QFileInfo info(hook.path);
    if (hook.isShared && !QFileInfo(info.path()).isDir())
        return failure(
            Tr::tr("core.hooksPath names %1, which is no folder.").arg(QDir::toNativeSeparators(info.path())));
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
        return hook.changedTo(hook.disk.file.edited({{*old, block}}));
    if (const std::optional<qsizetype> place = placeForBlock(hook))
        return hook.changedTo(hook.disk.file.edited({{{*place, *place}, block}}));
    return newScript(hook, block);
}

QStringList notesOn(const HookFile &hook, const GuardChange &change)
{
    QStringList notes;
    if (!change.movesAsideTo.isEmpty())
        notes += Tr::tr("The present pre-commit hook is kept as %1, and runs after the check.")
                     .arg("pre-commit"_L1 + asideSuffix);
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

} // namespace

QString quotedForShell(QString word)
{
    return u'\'' + word.replace(u'\'', R"('\'')"_L1) + u'\'';
}

std::optional<GuardOptions> preCommitOptions(const QString &workTree)
{
    const HookFile hook = findHookFile(workTree).value_or(HookFile());
    return hook.block().transform([&](Range block) {
        return GuardOptions{.stopsForAllErrors = !block.of(hook.disk.file.text()).contains("--secrets-only"_L1)};
    });
}

GuardPlan planPreCommit(const QString &workTree, const QString &program, const GuardOptions &options)
{
    const Result<HookFile> hook = findHookFile(workTree);
    const Result<GuardChange> change =
        hook.and_then([&](const HookFile &file) { return withBlock(file, guardBlock(file, program, options)); });
    if (!change) {
        return {.notes = {Tr::tr("The pre-commit hook is left as it is. %1 To guard commits, have it run: %2")
                              .arg(change.error().message, checkLine(program, options))},
                .lacksGitHook = true};
    }
    return change->before == change->after ? GuardPlan() : GuardPlan{{*change}, notesOn(*hook, *change)};
}

GuardPlan planPreCommitRemoval(const QString &workTree)
{
    const Result<HookFile> hook = findHookFile(workTree);
    if (!hook)
        return {.notes = {Tr::tr("The pre-commit hook could not be looked at. %1").arg(hook.error().message)}};
    const std::optional<Range> block = hook->block();
    if (!block)
        return {};
    GuardChange change = hook->changedTo(hook->disk.file.edited({{*block, {}}}));
    if (change.after != bareScript && change.after != chainingScript)
        return {{change}};

    QStringList notes;
    if (const QFileInfo aside(hook->path + asideSuffix);
        change.after == chainingScript && (aside.exists() || aside.isSymLink())) {
        change.movesBackFrom = aside.filePath();
        notes += Tr::tr("%1 becomes the pre-commit hook again.").arg(aside.fileName());
    }
    change.after.clear();
    change.file.reset();
    return {{change}, notes};
}

} // namespace capsule
