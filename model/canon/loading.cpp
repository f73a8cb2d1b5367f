#include "model/canon/loading.h"

#include "model/canon/scopes.h"
#include "model/outline/imports.h"
#include "model/storage/files.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

using Place = InstructionFiles::Place;

/// Goes through the files as one agent after the other would.
class Loader {
public:
    Loader(const AgentStart &start, const PlannedTexts &planned)
        : m_start(start)
        , m_planned(planned)
    {
    }

    void loadAs(const ConfiguredAgent &agent)
    {
        m_agent = &agent;
        m_bytesLeft = agent.profile.maxBytes;
        m_hasOwnFile = false;
        for (const InstructionFiles &kind : agent.profile.files) {
            if (kind.place == Place::Home)
                loadKind(kind, agent.profile.home());
        }
        loadProjectFiles(false);
        loadProjectFiles(true);
    }

    QList<FoundFile> files;

private:
    void loadProjectFiles(bool fallbacks)
    {
        const QStringList inRepository = foldersDownTo(m_start.folder, m_start.root);
        for (const QString &folder : foldersDownTo(m_start.folder)) {
            for (const InstructionFiles &kind : m_agent->profile.files) {
                const bool looksHere =
                    kind.place == Place::Above || (kind.place == Place::Repository && inRepository.contains(folder));
                if (looksHere && kind.isFallback == fallbacks)
                    loadKind(kind, folder);
            }
        }
    }

    bool exists(const QString &path) const
    {
        return QFileInfo(path).isFile() || (!m_planned.isEmpty() && m_planned.contains(resolvedPath(path)));
    }

    QStringList pathsOf(const InstructionFiles &kind, const QString &folder) const
    {
        QStringList paths;
        for (const QString &name : kind.names)
            paths += QDir::cleanPath(QDir(folder).filePath(name));
        paths.removeIf([&](const QString &path) { return !exists(path); });
        if (kind.folder.isEmpty())
            return paths;
        const QString rules = QDir(folder).filePath(kind.folder);
        for (QDirIterator it(rules, {u'*' + kind.suffix}, QDir::Files,
                             QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
             it.hasNext();)
            paths += it.next();
        for (const QString &path : m_planned.keys()) {
            if (path.endsWith(kind.suffix) && isInside(path, rules))
                paths += path;
        }
        paths.sort();
        return paths;
    }

    void loadKind(const InstructionFiles &kind, const QString &folder)
    {
        QStringList paths = pathsOf(kind, folder);
        // The user's own file is no project's, also for a project beneath the home folder.
        if (kind.place != Place::Home)
            paths.removeIf([&](const QString &path) { return isAgentHome(QFileInfo(path).path()); });
        for (const QString &path : std::as_const(paths)) {
            const qsizetype index = indexOf(path, 0);
            if ((kind.isFallback && m_hasOwnFile) || (kind.takesFirstOnly && path != paths.first()))
                continue;
            const Scope scope = scopeOf(files[index].file.text(), kind);
            if (!scope.paths.isEmpty())
                files[index].scopes = scope.paths;
            load(path, kind, scope.isAlways ? Reader::Way::Always : Reader::Way::Scoped, 0);
        }
        paths.removeIf([&](const QString &path) { return m_agent->isExcluded(path); });
        if (!paths.isEmpty() && kind.place != Place::Home && kind.folder.isEmpty() && !kind.isFallback)
            m_hasOwnFile = true;
    }

    bool isAgentHome(const QString &folder) const
    {
        return !m_agent->profile.home().isEmpty() && resolvedPath(folder) == resolvedPath(m_agent->profile.home());
    }

    void load(const QString &path, const InstructionFiles &kind, Reader::Way way, int depth)
    {
        const qsizetype index = indexOf(path, depth);
        Reader reader{.agent = m_agent->profile.id,
                      .way = m_agent->isExcluded(path) ? Reader::Way::Excluded : way,
                      .followsImports = depth < kind.importHops,
                      .bytes = files[index].bytes};
        if (const Reader *known = files[index].readerOf(reader.agent); known && known->way <= reader.way)
            return;
        if (m_agent->profile.maxBytes > 0 && kind.place != Place::Home)
            applyCap(files[index], reader);
        files[index].readers.removeIf([&](const Reader &known) { return known.agent == reader.agent; });
        files[index].readers += reader;
        if (reader.followsImports && reader.loads())
            loadImportsOf(path, kind, std::max(way, Reader::Way::Imported), depth);
    }

    void loadImportsOf(const QString &path, const InstructionFiles &kind, Reader::Way way, int depth)
    {
        const qsizetype index = indexOf(path, depth);
        const bool asks = m_agent->profile.asksForOutsideImports && kind.place != Place::Home;
        m_importing += files[index].resolved;
        for (const QString &imported : importedPaths(path, files[index].file.text())) {
            if (m_importing.contains(resolvedPath(imported)))
                files[index].circularImport = imported;
            else if (exists(imported))
                load(imported, kind, asks && !isInside(imported, m_start.folder) ? Reader::Way::IfApproved : way,
                     depth + 1);
            else if (!QFileInfo::exists(imported))
                files[index].missingImports += imported;
        }
        m_importing.removeLast();
    }

    void applyCap(const FoundFile &found, Reader &reader)
    {
        if (found.bytes > m_bytesLeft) {
            const QByteArray read = found.file.toBytes().value_or(QByteArray()).left(m_bytesLeft);
            reader.cutAt = std::min(QString::fromUtf8(read).size() - read.count("\r\n"), found.file.text().size());
            reader.bytes = m_bytesLeft;
        }
        m_bytesLeft -= reader.bytes;
    }

    /// Reads the file when it is first met.
    qsizetype indexOf(const QString &path, int depth)
    {
        const QString resolved = resolvedPath(path);
        if (const auto known = m_indexes.constFind(resolved); known != m_indexes.cend())
            return *known;
        if (const auto text = m_planned.constFind(resolved); text != m_planned.cend())
            files.append({.path = path,
                          .resolved = resolved,
                          .file = *text,
                          .bytes = text->toBytes().value_or(QByteArray()).size()});
        else
            files += readInstructionFile(path);
        files.last().importDepth = depth;
        return *m_indexes.insert(resolved, files.size() - 1);
    }

    const AgentStart &m_start;
    const PlannedTexts &m_planned;
    QHash<QString, qsizetype> m_indexes;
    QStringList m_importing; ///< The files whose imports are being followed.
    const ConfiguredAgent *m_agent = nullptr;
    qsizetype m_bytesLeft = 0;
    bool m_hasOwnFile = false;
};

QStringList agentsAmong(const QList<Reader> &readers, bool (Reader::*counts)() const, qsizetype offset)
{
    QStringList agents;
    for (const Reader &reader : readers) {
        if ((reader.*counts)() && offset <= reader.cutAt.value_or(offset))
            agents += reader.agent;
    }
    return agents;
}

} // namespace

const Reader *FoundFile::readerOf(const QString &agent) const
{
    const auto found = std::ranges::find(readers, agent, &Reader::agent);
    return found == readers.end() ? nullptr : &*found;
}

QStringList FoundFile::loadedBy(qsizetype offset) const
{
    return agentsAmong(readers, &Reader::loads, offset);
}

QStringList FoundFile::loadedAtStartBy(qsizetype offset) const
{
    return agentsAmong(readers, &Reader::loadsAtStart, offset);
}

qsizetype FoundFile::bytesAtStartFor(const QString &agent) const
{
    const Reader *reader = readerOf(agent);
    return reader && reader->loadsAtStart() ? reader->bytes : 0;
}

QList<FoundFile> findInstructionFiles(const AgentStart &start, const PlannedTexts &planned)
{
    Loader loader(start, planned);
    for (const ConfiguredAgent &agent : start.agents)
        loader.loadAs(agent);
    return loader.files;
}

FoundFile readInstructionFile(const QString &path)
{
    const Result<DiskFile> disk = readExisting(path).and_then(ifOutlinable);
    return {.path = path,
            .resolved = resolvedPath(path),
            .file = disk ? disk->file : FileText(),
            .bytes = QFileInfo(path).size(),
            .problem = disk ? QString() : disk.error().message};
}

QStringList foldersDownTo(const QString &folder, const QString &top)
{
    QStringList folders{folder};
    while (!isTopFolder(folders.first()) && folders.first().size() > top.size())
        folders.prepend(QFileInfo(folders.first()).path());
    return folders;
}

} // namespace capsule
