#include "model/project/project.h"

#include "model/agents/agentprofile.h"
#include "model/formats/formats.h"
#include "model/git/repository.h"
#include "model/project/filerole.h"
#include "model/project/layouts.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// The folder whose state a layout's file keeps. Empty for any other file.
QString folderAboveLayout(const QString &path)
{
    const std::optional<LayoutMatch> match = matchLayout(path);
    // Settings beside the file make its own folder the project. So does a usual name, as in "handoff/HANDOFF.md".
    const QFileInfo file(path);
    if (!match || QFileInfo::exists(file.path() + u'/' + settingsName)
        || (match->depth > 1 && rankOfCapsuleName(file.fileName())))
        return {};
    const QString home = path.section(u'/', 0, -1 - match->depth);
    return layoutHomeNames().contains(home.section(u'/', -1), Qt::CaseInsensitive) ? home.section(u'/', 0, -2) : home;
}

} // namespace

QString Project::relativePath(const QString &path) const
{
    const QFileInfo info(path);
    // Git knows a link by its own name, and any other file only in the letter case that it has on disk.
    return QDir(root).relativeFilePath(
        info.isSymLink() ? QDir(resolvedPath(info.absolutePath())).filePath(info.fileName()) : resolvedPath(path));
}

Reading Project::readingOf(const QString &path) const
{
    if (roleOf(path) == FileRole::Canon)
        return {path, &freeform(), settings.headings};
    QHash<QString, Concept> headings;
    for (const auto &[title, meaning] : layoutOf(path).headings.asKeyValueRange())
        headings.insert(headingKey(title), meaning);
    headings.insert(settings.headings);
    return {path, path.isEmpty() ? nullptr : formatById(settings.formats.value(relativePath(path))), headings};
}

const QStringList &stateFolderNames()
{
    static const QStringList stateFolders{u".agent"_s,   u".agents"_s,  u".claude"_s,
                                          u".handoff"_s, u"_handoff"_s, u"docs"_s};
    return stateFolders;
}

bool isStateFolderName(const QString &name)
{
    return stateFolderNames().contains(name, Qt::CaseInsensitive);
}

QString workingFolderOf(const QString &capsulePath)
{
    const QFileInfo folder(resolvedPath(QFileInfo(capsulePath).absolutePath()));
    const QString path = folder.filePath() + u'/' + QFileInfo(capsulePath).fileName();
    for (const QString &above : {folderAboveToolFolder(path), folderAboveLayout(path)}) {
        if (!above.isEmpty() && git::workTreeOf(above) == git::workTreeOf(folder.filePath()))
            return above;
    }
    const bool isStateFolder =
        isStateFolderName(folder.fileName()) && !QFileInfo::exists(folder.filePath() + "/.git"_L1);
    return isStateFolder ? folder.path() : folder.filePath();
}

QString shortNameOf(const QString &path)
{
    // A folder within "docs" is a topic, not a package.
    const QString root = projectRootOf(path);
    const QString folder = workingFolderOf(path);
    const bool isTopic = isStateFolderName(folder.mid(root.size()).section(u'/', 1, 1));
    return QFileInfo(isTopic ? root : folder).fileName() + u" · "_s + QFileInfo(path).fileName();
}

Project projectIn(const QString &folder)
{
    // A project is found from a file's path, and no file has this name.
    return projectOf(folder + "/*"_L1);
}

QString Project::pathInGit(const QString &path) const
{
    return relativePath(isInside(path, root) ? resolvedPath(path) : path);
}

QString projectRootOf(const QString &capsulePath)
{
    const QString folder = workingFolderOf(capsulePath);
    const QString workTree = git::workTreeOf(folder);
    return workTree.isEmpty() ? folder : workTree;
}

} // namespace capsule
