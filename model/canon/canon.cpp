#include "model/canon/canon.h"

#include "model/canon/defaulttarget.h"
#include "model/formats/formats.h"
#include "model/storage/files.h"
#include "model/storage/userfolders.h"

#include <QFileInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

QList<CanonFile> Canon::inForce() const
{
    QList<CanonFile> counted = files;
    counted.removeIf(
        [&](const CanonFile &file) { return inUseAmong(file.loadedBy()).isEmpty() || file.resolved == capsule; });
    return counted;
}

const CanonFile *Canon::fileAt(const QString &path) const
{
    return fileAmong(files, path);
}

QStringList Canon::inUseAmong(const QStringList &ids) const
{
    return agentsMissingFrom(agentsMissingFrom(ids, inUse), inUse);
}

QMap<QString, QString> Canon::settingsProblems() const
{
    QMap<QString, QString> problems;
    for (const ConfiguredAgent &agent : agents) {
        if (inUse.contains(agent.profile.id))
            problems.insert(agent.problems);
    }
    return problems;
}

QString Canon::nameOf(const QString &path) const
{
    if (path.startsWith(root + u'/'))
        return path.sliced(root.size() + 1);
    return path.startsWith(homeFolder() + u'/') ? u'~' + path.sliced(homeFolder().size()) : path;
}

QString Canon::memoryPath() const
{
    return folder + "/MEMORY.md"_L1;
}

Canon loadCanon(const Project &project, const QString &capsulePath)
{
    Canon canon;
    canon.root = project.root;
    canon.folder = workingFolderOf(capsulePath);
    canon.capsule = resolvedPath(capsulePath);
    canon.inUse = project.settings.agents;
    if (canon.inUse.isEmpty())
        canon.inUse = guessAgents(foldersDownTo(canon.folder, canon.root));
    for (const AgentProfile &profile : agentProfiles())
        canon.agents += configureAgent(profile, canon.root, canon.folder);

    canon.defaultTarget = defaultTargetOf(canon, canon.inUse, project.settings.canonTarget);
    return withPlanned(canon, {});
}

Canon withPlanned(Canon canon, const PlannedTexts &planned)
{
    QList<FoundFile> found = findInstructionFiles(canon, planned);
    // The user's own files for an agent say nothing about a project that does not use it.
    found.removeIf([&](const FoundFile &file) {
        const auto isInUse = [&](const Reader &reader) { return canon.inUse.contains(reader.agent); };
        return !file.path.startsWith(canon.root + u'/') && std::ranges::none_of(file.readers, isInUse);
    });
    for (const QString &path : {canon.defaultTarget, canon.memoryPath()}) {
        if (QFileInfo(path).isFile() && !fileAmong(found, path))
            found += readInstructionFile(path);
    }
    QList<CanonFile> files;
    for (const FoundFile &file : std::as_const(found)) {
        const CanonFile *known = canon.fileAt(file.path);
        files.append({file, known && known->file == file.file ? known->outline : parseCanon(file.file)});
    }
    canon.files = files;
    return canon;
}

Outline parseCanon(const FileText &file)
{
    return parseOutline(file.text(), {.pinned = &freeform()});
}

QStringList agentsMissingFrom(const QStringList &ids, QStringList wanted)
{
    wanted.removeIf([&](const QString &id) { return ids.contains(id); });
    return wanted;
}

} // namespace capsule
