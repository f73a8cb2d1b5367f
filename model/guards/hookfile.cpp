#include "model/guards/hookfile.h"

#include "model/git/gitoutput.h"
#include "model/guards/hookmanagers.h"

#include <QCryptographicHash>
#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// In a shared hook, each repository has a block of its own.
QString labelOfBlock(const HookFile &hook)
{
    const QByteArray hash = QCryptographicHash::hash(hook.gitFolder.toUtf8(), QCryptographicHash::Sha256);
    return hook.isShared ? "capsule guards "_L1 + QString::fromLatin1(hash.first(4).toHex()) : u"capsule guards"_s;
}

} // namespace

QString HookFile::opening() const
{
    return u"# >>> %1 >>>\n"_s.arg(labelOfBlock(*this));
}

QString HookFile::closing() const
{
    return u"# <<< %1 <<<\n"_s.arg(labelOfBlock(*this));
}

std::optional<Range> HookFile::block() const
{
    const qsizetype start = disk.file.text().indexOf(opening());
    const qsizetype end = start < 0 ? -1 : disk.file.text().indexOf(closing(), start);
    return end < 0 ? std::nullopt : std::optional(Range{start, end + closing().size()});
}

HookFile HookFile::at(const QString &otherPath) const
{
    HookFile other = *this;
    other.path = otherPath;
    other.disk = readDiskFile(otherPath).value_or(DiskFile{.path = otherPath});
    return other;
}

Result<QList<HookFile>> hookFilesOf(const QString &workTree)
{
    const Result<QByteArray> output =
        gitOutput(workTree, {u"rev-parse"_s, u"--git-common-dir"_s, u"--git-path"_s, u"hooks"_s});
    if (!output)
        return std::unexpected(output.error());
    const QStringList lines = QString::fromUtf8(*output).split(u'\n');
    HookFile hook{.gitFolder = resolvedPath(QDir(workTree).absoluteFilePath(lines.value(0)))};
    const QString runFolder = QDir::cleanPath(QDir(workTree).absoluteFilePath(lines.value(1)));
    // Husky makes the folder "_" anew at each install. What is in it runs the hooks of the folder above.
    hook.isRunByHusky =
        runFolder.endsWith("/_"_L1) && (QFileInfo::exists(runFolder + "/h"_L1) || runFolder.endsWith("/.husky/_"_L1));
    const QString path = runFolder.chopped(hook.isRunByHusky ? 2 : 0);
    const QString mainWorkTree =
        hook.gitFolder.endsWith("/.git"_L1) ? QFileInfo(hook.gitFolder).path() : hook.gitFolder;
    hook.isShared = !isInside(path, workTree) && !isInside(path, mainWorkTree);

    QList<HookFile> hooks;
    for (const QString &name : guardedGitHooks()) {
        hook.runner = runFolder + u'/' + name;
        hooks += hook.at(path + u'/' + name);
    }
    return hooks;
}

} // namespace capsule
