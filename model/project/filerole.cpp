#include "model/project/filerole.h"

#include "model/agents/agentsettings.h"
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

FileRole roleBySettings(const QString &path)
{
    const Project project = projectOf(path);
    const QString name = project.relativePath(path);
    // A slip in the settings must not leave the files that they name unguarded.
    if (!project.settingsError.isEmpty())
        return textIfReadable(project.settingsPath()).contains(u'"' + name + u'"') ? FileRole::Capsule
                                                                                   : FileRole::Other;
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

bool isProseFile(const QString &path)
{
    static const QStringList suffixes = u"md mdc mdx markdown txt rst adoc"_s.split(u' ');
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) || isInstructionFile(path);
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
    noteCanonFile(userCanonPath());
    for (const AgentProfile &profile : agentProfiles()) {
        if (profile.settings.names.isEmpty() && profile.settings.furtherNames.isEmpty())
            continue;
        for (const InstructionFiles &kind : configureAgent(profile, m_folders.last(), m_folders.first()).profile.files)
            m_configuredNames += kind.names;
    }
}

QStringList ProjectRoles::noteFolder(const QString &folder)
{
    if (m_notedFolders.contains(folder))
        return m_notedFolders.value(folder);
    QStringList folders;
    for (const QDirListing::DirEntry &entry : QDirListing(folder)) {
        if (entry.isDir() && entry.fileName() != "node_modules"_L1)
            folders += entry.filePath();
        const FileRole role =
            entry.fileName().endsWith(".md"_L1, Qt::CaseInsensitive) ? roleOf(entry.filePath()) : FileRole::Other;
        if (role == FileRole::Canon)
            noteCanonFile(entry.filePath());
        else if (role != FileRole::Other && entry.isSymLink())
            m_linkTargets.insert(resolvedPath(entry.filePath()), role);
    }
    m_notedFolders.insert(folder, folders);
    return folders;
}

void ProjectRoles::noteCanonFile(const QString &path)
{
    m_linkTargets.insert(resolvedPath(path), FileRole::Canon);
    noteImportsOf(path, 0);
}

void ProjectRoles::lookAround(const QString &path)
{
    constexpr qsizetype mostFolders = 32;
    const QString top = m_folders.last();
    const QString target = resolvedPath(path);
    if (!target.startsWith(top + u'/') || isForAgents(target))
        return;
    for (QString above = QFileInfo(target).path(); above.size() > top.size(); above = QFileInfo(above).path()) {
        noteFolder(above);
        noteFolder(above + "/.claude"_L1);
    }
    if (!path.endsWith(".md"_L1, Qt::CaseInsensitive))
        return;
    QStringList folders{top};
    for (qsizetype i = 0; i < std::min(folders.size(), mostFolders); ++i)
        folders += noteFolder(folders[i]);
}

void ProjectRoles::noteImportsOf(const QString &path, int hops)
{
    if (hops == maxImportHops)
        return;
    for (const QString &imported : importedPaths(path, textIfReadable(path))) {
        if (!m_imported.contains(resolvedPath(imported))) {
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
    if (m_imported.contains(target) || m_configuredNames.contains(QFileInfo(path).fileName()))
        return FileRole::Canon;
    const bool isCompanion =
        m_linkTargets.contains(target) || mayKeepState(QDir::cleanPath(path)) || mayKeepState(target);
    return isCompanion ? FileRole::Companion : FileRole::Other;
}

} // namespace capsule
