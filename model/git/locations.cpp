#include "model/git/repository.h"

#include "model/storage/files.h"

#include <QDir>
#include <QDirListing>
#include <QFileInfo>

namespace capsule::git {
namespace {

/// What follows `prefix` in one of git's one-line files, or an empty string.
QString pointerIn(const QString &path, const QString &prefix = {})
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    const QString line = QString::fromUtf8(file.readLine(8192)).trimmed();
    return line.startsWith(prefix) ? line.sliced(prefix.size()) : QString();
}

QString resolvedFrom(const QString &folder, const QString &path)
{
    return QDir::cleanPath(QDir(folder).absoluteFilePath(path));
}

} // namespace

QString workTreeOf(const QString &path)
{
    if (path.isEmpty())
        return {};
    QString folder = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    while (!QFileInfo::exists(QDir(folder).filePath(".git"))) {
        const QString parent = QFileInfo(folder).path();
        if (parent == folder)
            return {};
        folder = parent;
    }
    return folder;
}

QStringList headPaths(const QString &workTree)
{
    if (workTree.isEmpty())
        return {};
    // In a linked worktree or a submodule, .git is a file that points to the real folder.
    const QString link = pointerIn(workTree + "/.git", "gitdir: ");
    const QString own = resolvedFrom(workTree, link.isEmpty() ? ".git" : link);
    const QString common = resolvedFrom(own, pointerIn(own + "/commondir"));

    // Git replaces these files by renaming, so their folders are watched too.
    QStringList paths{own, own + "/HEAD", own + "/logs/HEAD", own + "/reftable"};
    paths << common + "/packed-refs" << common + "/reftable";
    // A packed or unborn branch has no file yet, and perhaps no folder.
    for (QString name = pointerIn(own + "/HEAD", "ref: "); name.contains(u'/'); name = name.section(u'/', 0, -2))
        paths.append(common + u'/' + name);

    paths.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    paths.removeDuplicates();
    return paths;
}

QStringList linkedWorkTrees(const QString &workTree)
{
    QStringList folders;
    for (const QDirListing::DirEntry &entry : QDirListing(workTree + "/.git/worktrees")) {
        const QString link = pointerIn(entry.filePath() + "/gitdir");
        if (const QFileInfo target(resolvedFrom(entry.filePath(), link)); !link.isEmpty() && target.exists())
            folders += resolvedPath(target.path());
    }
    return folders;
}

QString mainWorkTreeOf(const QString &workTree)
{
    const QString link = pointerIn(workTree + "/.git", "gitdir: ");
    const QString own = resolvedFrom(workTree, link);
    const QString common = link.isEmpty() ? QString() : pointerIn(own + "/commondir");
    if (common.isEmpty())
        return workTree;
    // A bare repository is its own folder, unless that is a hidden one such as ".bare".
    const QFileInfo folder(resolvedFrom(own, common));
    return folder.fileName().startsWith(u'.') ? folder.path() : folder.filePath();
}

} // namespace capsule::git
