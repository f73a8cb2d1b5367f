#include "model/migration/reach.h"

#include "model/base/tr.h"
#include "model/canon/defaulttarget.h"
#include "model/canon/managedblocks.h"
#include "model/canon/readings.h"
#include "model/canon/scopes.h"
#include "model/editing/itemedits.h"
#include "model/outline/imports.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr auto sharedName = "AGENTS.md"_L1;

QStringList agentsLoading(const QList<FoundFile> &files, const QString &path)
{
    const FoundFile *file = fileAmong(files, path);
    return file ? file->loadedBy() : QStringList();
}

} // namespace

SharedFile sharedFileFor(const Canon &canon)
{
    SharedFile shared{.path = nearestFileNamed({sharedName}, canon)};
    if (shared.path.isEmpty()) {
        shared.path = QDir(canon.root).filePath(sharedName);
        shared.bridges.insert(resolvedPath(shared.path), {});
        shared.read.append({.path = shared.path});
    }
    for (const ConfiguredAgent &agent : canon.agents) {
        const bool followsImports = std::ranges::any_of(agent.profile.files, &InstructionFiles::importHops);
        if (!canon.inUse.contains(agent.profile.id) || !followsImports
            || agentsLoading(findInstructionFiles(canon, shared.bridges), shared.path).contains(agent.profile.id))
            continue;
        const QString own = ownFileOf(agent.profile, canon);
        const Result<DiskFile> disk = readDiskFile(own).and_then(ifOutlinable);
        if (disk && isInside(own, canon.root) && !generatedNotice(parseCanon(disk->file))
            && resolvedPath(own) != resolvedPath(shared.path)) {
            shared.bridges.insert(resolvedPath(own), withImport(disk->file, own, shared.path));
            shared.read += *disk;
        }
    }
    return shared;
}

FileText withImport(const FileText &file, const QString &path, const QString &imported)
{
    const QString &text = file.text();
    if (importedPaths(path, text).contains(imported))
        return file;
    qsizetype offset = endOfFrontMatter(text);
    const bool hasTitle = QStringView(text).sliced(offset).startsWith(u"# ");
    if (hasTitle)
        offset = std::min(lineAround(text, offset).end + 1, text.size());
    if (offset < text.size() && text[offset] == u'\n')
        ++offset;
    return file.edited({insertBlock(text, offset, importOf(path, imported))});
}

QStringList filesToKeepLoaded(const Canon &canon, const QString &newPath)
{
    // A personal file may have turned them off already, but on this machine only.
    AgentStart team = canon;
    for (ConfiguredAgent &agent : team.agents) {
        for (InstructionFiles &kind : agent.profile.files) {
            if (!isPersonalFile(newPath))
                kind.names.removeIf(isPersonalFile);
        }
    }
    const QList<FoundFile> after = findInstructionFiles(team, {{resolvedPath(newPath), {}}});
    const FoundFile *created = fileAmong(after, newPath);
    QStringList paths;
    for (const FoundFile &file : findInstructionFiles(team)) {
        const QStringList losing = agentsMissingFrom(agentsLoading(after, file.path), file.loadedBy());
        const auto wouldImport = [&](const QString &agent) {
            return created && created->readerOf(agent) && created->readerOf(agent)->followsImports;
        };
        if (file.importDepth == 0 && std::ranges::any_of(losing, wouldImport))
            paths += file.path;
    }
    return paths;
}

Result<> checkNothingTurnsOff(const Canon &canon, const QList<FoundFile> &after, const QString &written)
{
    for (const CanonFile &file : canon.files) {
        const QStringList losing =
            agentsMissingFrom(agentsLoading(after, file.path), canon.inUseAmong(file.loadedBy()));
        if (!losing.isEmpty()) {
            return failure(
                Tr::tr("Writing %1 would stop %2 from loading %3 here. Pick that file as the target instead.")
                    .arg(canon.nameOf(written), namesOfAgents(losing), canon.nameOf(file.path)));
        }
    }
    return {};
}

QString whyMissed(const Canon &canon, const FoundFile &file, const QString &agent)
{
    const QString name = canon.nameOf(file.path);
    const AgentProfile &profile = *agentById(agent);
    const Reader *reader = file.readerOf(agent);
    if (reader && reader->cutAt)
        return Tr::tr("%1 will not see a rule in %2: it stands beyond the place where the file is cut.")
            .arg(profile.name, name);
    if (reader && reader->way == Reader::Way::Excluded)
        return Tr::tr("%1 does not load %2: “%3” in its settings excludes it.")
            .arg(profile.name, name, profile.settings.excludes);
    if (reader)
        return Tr::tr("%1 does not load %2 until you approve its import from outside the start folder.")
            .arg(profile.name, name);
    QStringList read;
    for (const CanonFile &other : canon.files) {
        if (other.importDepth == 0 && other.loadedAtStartBy().contains(agent) && isInside(other.path, canon.root))
            read += canon.nameOf(other.path);
    }
    const QString missed = Tr::tr("%1 does not load %2, so it will not see the rules there.").arg(profile.name, name);
    return read.isEmpty() ? missed : missed + u' ' + Tr::tr("It reads %1.").arg(read.mid(0, 3).join(", "_L1));
}

QStringList sizeWarningsFor(const Canon &canon, const QList<FoundFile> &after, const QStringList &written)
{
    QStringList warnings;
    for (const FoundFile &file : after) {
        const CanonFile *before = canon.fileAt(file.path);
        for (const QString &agent : canon.inUse) {
            const Reader *reader = file.readerOf(agent);
            const Reader *earlier = before ? before->readerOf(agent) : nullptr;
            const bool isWritten = written.contains(file.resolved);
            const QString excess = isWritten ? excessOf(file, *agentById(agent)) : QString();
            if (!excess.isEmpty())
                warnings += Tr::tr("%1 will have %2.").arg(canon.nameOf(file.path), excess);
            if (reader && reader->cutAt && (isWritten || (earlier && earlier->cutAt != reader->cutAt)))
                warnings += Tr::tr("%1 will have %2.").arg(canon.nameOf(file.path), cutOf(file, *reader));
        }
    }
    return warnings;
}

} // namespace capsule
