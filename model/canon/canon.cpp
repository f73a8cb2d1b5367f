#include "model/canon/canon.h"

#include "model/formats/formats.h"
#include "model/outline/imports.h"
#include "model/storage/files.h"
#include "model/storage/userfolders.h"
#include "model/text/pattern.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// From the folder itself up to the top of the file system.
QStringList foldersUpFrom(const QString &folder)
{
    QStringList folders{folder};
    while (!isTopFolder(folders.last()))
        folders += QFileInfo(folders.last()).path();
    return folders;
}

QStringList existingIn(const QString &folder, const QStringList &names)
{
    QStringList paths;
    for (const QString &name : names) {
        const QString path = QDir(folder).filePath(name);
        // The user's own file is no project's, also for a project beneath the home folder.
        if (QFileInfo(path).isFile() && resolvedPath(QFileInfo(path).path()) != resolvedPath(userCanonFolder()))
            paths += path;
    }
    return paths;
}

QStringList sharedFilesIn(const QString &folder)
{
    return existingIn(folder, {u"CLAUDE.md"_s, u".claude/CLAUDE.md"_s});
}

QStringList scopesOf(const Outline &outline)
{
    static const Pattern paths(uR"(^paths:(.*(?:\n\h*-\h.*)*))"_s);
    static const Pattern glob(uR"re((?|"([^"\n]+)"|'([^'\n]+)'|(?!-\h)((?:[^\s,\[\]{]|\{[^}\n]*\})+)))re"_s);
    const QList<Item> &items = outline.sections.first().items;
    if (items.isEmpty() || items.first().kind != Block::Kind::FrontMatter)
        return {};
    QStringList scopes;
    const QRegularExpressionMatch list = paths.find(outline.textOf(items.first().range));
    for (const QRegularExpressionMatch &match : glob.findAll(list.capturedView(1)))
        scopes += match.captured(1);
    return scopes;
}

class CanonLoader {
public:
    void load(const QString &path, int depth = 0, bool isLoaded = true)
    {
        if (!QFileInfo(path).isFile() || m_seen.contains(resolvedPath(path)))
            return;
        m_seen += resolvedPath(path);
        const Result<DiskFile> diskFile = readExisting(path).and_then(ifOutlinable);
        const Outline outline = parseCanon(diskFile ? diskFile->file : FileText());
        files.append(
            {path, outline, depth, scopesOf(outline), isLoaded, diskFile ? QString() : diskFile.error().message});
        if (!isLoaded || depth == maxImportHops)
            return;
        for (const QString &imported : importedPaths(path, outline.text))
            load(imported, depth + 1);
    }

    void loadRules(const QString &folder)
    {
        QStringList paths;
        for (QDirIterator it(folder, {u"*.md"_s}, QDir::Files,
                             QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
             it.hasNext();)
            paths += it.next();
        paths.sort();
        for (const QString &path : std::as_const(paths))
            load(path);
    }

    QList<CanonFile> files;

private:
    QSet<QString> m_seen;
};

/// The AGENTS.md that a CLAUDE.md stands for, if it says nothing else.
QString agentsFileBehind(const QString &path)
{
    static const Pattern pointer(uR"(((?:[\w.~-]++/)*+AGENTS\.md))"_s);
    if (QFileInfo(path).isSymLink())
        return resolvedPath(path).endsWith("/AGENTS.md"_L1) ? resolvedPath(path) : QString();
    const Outline outline = parseCanon(readDiskFile(path).and_then(ifOutlinable).value_or(DiskFile()).file);
    QString target;
    for (const ItemRef ref : outline.entries()) {
        const QRegularExpressionMatch match = pointer.find(outline.contentOf(ref));
        if (match.hasMatch())
            target = QDir::cleanPath(QFileInfo(path).dir().filePath(match.captured(1)));
        // The line with which the agent's own set-up command opens the file is no rule.
        else if (!outline.contentOf(ref).startsWith(u"This file provides guidance"))
            return {};
    }
    return QFileInfo(target).isFile() ? target : QString();
}

QString chooseDefaultTarget(const Canon &canon, const Project &project, bool readsAgentsFiles)
{
    if (!project.settings.canonTarget.isEmpty())
        return QDir::cleanPath(QDir(canon.root).filePath(project.settings.canonTarget));
    for (const QString &folder : foldersUpFrom(canon.folder)) {
        if (!isInside(folder, canon.root))
            break;
        if (const QStringList shared = sharedFilesIn(folder); !shared.isEmpty()) {
            const QString agents = agentsFileBehind(shared.first());
            return agents.isEmpty() || !isInside(agents, canon.root) ? shared.first() : agents;
        }
    }
    if (readsAgentsFiles && !canon.agentsFilesAtRisk.isEmpty()
        && isInside(QFileInfo(canon.agentsFilesAtRisk.last()).path(), canon.root))
        return canon.agentsFilesAtRisk.last();
    return QDir(canon.root).filePath(u"CLAUDE.md"_s);
}

} // namespace

QString Canon::nameOf(const QString &path) const
{
    if (path.startsWith(root + u'/'))
        return path.sliced(root.size() + 1);
    return path.startsWith(homeFolder() + u'/') ? u'~' + path.sliced(homeFolder().size()) : path;
}

QList<CanonFile> Canon::inForce() const
{
    QList<CanonFile> counted = files;
    counted.removeIf([&](const CanonFile &file) {
        return (!file.isLoaded && file.path != defaultTarget) || resolvedPath(file.path) == capsule;
    });
    return counted;
}

Canon loadCanon(const Project &project, const QString &capsulePath)
{
    Canon canon{.root = project.root, .folder = workingFolderOf(capsulePath), .capsule = resolvedPath(capsulePath)};
    QStringList folders = foldersUpFrom(canon.folder);
    std::ranges::reverse(folders);

    CanonLoader loader;
    loader.load(userCanonPath());
    loader.loadRules(userCanonFolder() + "/rules"_L1);
    QStringList agentsFiles;
    bool hasClaudeFile = false;
    bool hasSharedFile = false;
    for (const QString &folder : std::as_const(folders)) {
        for (const QString &path : sharedFilesIn(folder) + existingIn(folder, {u"CLAUDE.local.md"_s})) {
            loader.load(path);
            hasClaudeFile = true;
        }
        hasSharedFile = hasSharedFile || (isInside(folder, canon.root) && !sharedFilesIn(folder).isEmpty());
        loader.loadRules(QDir(folder).filePath(u".claude/rules"_s));
        agentsFiles += existingIn(folder, {u"AGENTS.md"_s});
    }
    for (const QString &path : std::as_const(agentsFiles))
        loader.load(path, 0, !hasClaudeFile);
    // A personal file turns AGENTS.md off on this machine only. A shared one would do so for everybody.
    for (const QString &path : std::as_const(agentsFiles)) {
        if (!hasClaudeFile || (!hasSharedFile && isInside(QFileInfo(path).path(), canon.root)))
            canon.agentsFilesAtRisk += path;
    }
    canon.defaultTarget = chooseDefaultTarget(canon, project, !hasClaudeFile);
    loader.load(canon.defaultTarget, 0, false);
    loader.load(QDir(canon.folder).filePath(u"MEMORY.md"_s), 0, false);
    canon.files = loader.files;
    return canon;
}

Outline parseCanon(const FileText &file)
{
    return parseOutline(file.text(), {.pinned = &freeform()});
}

} // namespace capsule
