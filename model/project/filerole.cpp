#include "model/project/filerole.h"

#include "model/agents/agentprofile.h"
#include "model/git/repository.h"
#include "model/outline/imports.h"
#include "model/project/chainnames.h"
#include "model/project/companions.h"
#include "model/project/layouts.h"
#include "model/project/project.h"
#include "model/storage/userfolders.h"

#include <QDir>
#include <QDirListing>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool isCanon(const QString &path)
{
    const QString rooted = u'/' + path;
    return isInstructionFile(path) || rooted.endsWith("/MEMORY.md"_L1)
        || rooted.contains("/docs/decisions/"_L1, Qt::CaseInsensitive);
}

QString textIfReadable(const QString &path)
{
    return QString::fromUtf8(readDisk(path).value_or(DiskContent()).value_or(QByteArray()));
}

FileRole roleBySettings(const QString &path)
{
    const Project project = projectOf(path);
    const QString name = project.relativePath(path);
    if (name == project.settings.canonTarget)
        return FileRole::Canon;
    return project.settings.formats.contains(name) || name == project.settings.capsule ? FileRole::Capsule
                                                                                       : FileRole::Other;
}

} // namespace

std::optional<qsizetype> rankOfCapsuleName(const QString &name)
{
    static const QStringList names{u"capsule.md"_s, u"current.md"_s, u"handoff.md"_s, u"session-handoff.md"_s,
                                   u"session_handoff.md"_s};
    if (!name.endsWith(".md"_L1, Qt::CaseInsensitive))
        return std::nullopt;
    if (const qsizetype rank = names.indexOf(name.toLower()); rank >= 0)
        return rank;
    return name.contains("handoff-"_L1, Qt::CaseInsensitive) && chainNumberOf(name) ? std::optional(names.size())
                                                                                    : std::nullopt;
}

FileRole roleOf(const QString &path)
{
    if (isCanon(path))
        return FileRole::Canon;
    if (path.endsWith(".json"_L1))
        return FileRole::Settings;
    const QString name = path.section(u'/', -1).toLower();
    const bool isCapsule = name == "current.md"_L1 ? path.section(u'/', -2, -2).toLower() == ".handoff"_L1
                                                   : rankOfCapsuleName(name).has_value();
    if (isCapsule)
        return FileRole::Capsule;
    const std::optional<LayoutMatch> match = matchLayout(path);
    if (!match || match->isLoose)
        return FileRole::Other;
    return match->isCompanion ? FileRole::Companion : FileRole::Capsule;
}

bool isForAgents(const QString &path)
{
    const FileRole role = roleOf(path);
    return role != FileRole::Other && role != FileRole::Settings;
}

bool isCheckedAsCapsule(const QString &path)
{
    return roleOf(path) == FileRole::Capsule || roleOf(path) == FileRole::Other;
}

ProjectRoles::ProjectRoles(const QString &folder)
{
    const QString top = git::workTreeOf(resolvedPath(folder));
    for (QString above = resolvedPath(folder);; above = QFileInfo(above).path()) {
        m_folders += above;
        noteFolder(above);
        for (const QString &stateFolder : stateFolderNames() + QStringList{u".claude/rules"_s})
            noteFolder(above + u'/' + stateFolder);
        if (above.size() <= top.size() || top.isEmpty())
            break;
    }
    m_linkTargets.insert(resolvedPath(userCanonPath()), FileRole::Canon);
    noteImportsOf(userCanonPath(), 0);
}

void ProjectRoles::noteFolder(const QString &folder)
{
    for (const QDirListing::DirEntry &entry : QDirListing(folder)) {
        if (!entry.fileName().endsWith(".md"_L1, Qt::CaseInsensitive))
            continue;
        const FileRole role = roleOf(entry.filePath());
        if (role != FileRole::Other)
            m_linkTargets.insert(resolvedPath(entry.filePath()), role);
        if (role == FileRole::Canon)
            noteImportsOf(entry.filePath(), 0);
    }
}

void ProjectRoles::noteImportsOf(const QString &path, int hops)
{
    if (hops == maxImportHops)
        return;
    for (const QString &imported : importedPaths(path, textIfReadable(path))) {
        if (QFileInfo(imported).isFile() && !m_imported.contains(resolvedPath(imported))) {
            m_imported += resolvedPath(imported);
            noteImportsOf(imported, hops + 1);
        }
    }
}

bool ProjectRoles::mayKeepState(const QString &path) const
{
    const std::optional<LayoutMatch> match = matchLayout(path);
    if (!match)
        return isAutoMemory(path);
    const QString folder = workingFolderOf(path);
    return !match->isLoose || match->depth > 1 || m_folders.contains(folder) || folder == git::workTreeOf(folder);
}

FileRole ProjectRoles::of(const QString &path) const
{
    const QString target = resolvedPath(path);
    for (const FileRole role :
         {roleOf(QDir::cleanPath(path)), roleOf(target), m_linkTargets.value(target), roleBySettings(target)}) {
        if (role == FileRole::Capsule || role == FileRole::Canon)
            return role;
    }
    if (m_imported.contains(target))
        return FileRole::Canon;
    const bool isCompanion =
        m_linkTargets.contains(target) || mayKeepState(QDir::cleanPath(path)) || mayKeepState(target);
    return isCompanion ? FileRole::Companion : FileRole::Other;
}

} // namespace capsule
