#pragma once

#include "model/agents/agentsettings.h"
#include "model/storage/files.h"

#include <QHash>

#include <algorithm>
#include <optional>

// Which agent loads which file.

namespace capsule {

/// How one agent comes by one file.
struct Reader {
    enum class Way {
        Always,
        Imported,
        Scoped, ///< Only while it works on certain paths, or on demand.
        IfApproved, ///< An import that it leaves out until its user agrees.
        Excluded, ///< By its settings.
    };

    QString agent;
    Way way = Way::Always;
    bool followsImports = false;
    std::optional<qsizetype> cutAt; ///< The offset in the text from which it reads no more.
    qsizetype bytes = 0; ///< What it reads of the file.

    bool loadsAtStart() const { return (way == Way::Always || way == Way::Imported) && cutAt != 0; }
    bool loads() const { return loadsAtStart() || way == Way::Scoped; }
};

/// A file in a place where some agent looks for instructions. Perhaps none loads it.
struct FoundFile {
    QString path;
    QString resolved; ///< With links followed.
    FileText file;
    qsizetype bytes = 0;
    QString problem; ///< Why it could not be read.
    int importDepth = 0; ///< 0 unless another file imports it.
    QStringList scopes; ///< The paths for which alone it is loaded.
    QStringList missingImports; ///< The paths that it imports, and that do not exist.
    QString circularImport; ///< A file that it imports, and that leads back to it.
    QList<Reader> readers;

    /// Null if the agent does not come by it.
    const Reader *readerOf(const QString &agent) const;
    /// The agents that load it, be it only for some paths. With an offset, those that read so far.
    QStringList loadedBy(qsizetype offset = 0) const;
    /// The same, for those that load it at each start.
    QStringList loadedAtStartBy(qsizetype offset = 0) const;
    qsizetype bytesAtStartFor(const QString &agent) const;
};

/// Under any of its names. Null if it is not there.
template <typename File>
const File *fileAmong(const QList<File> &files, const QString &path)
{
    const auto found = std::ranges::find(files, resolvedPath(path), &FoundFile::resolved);
    return found == files.end() ? nullptr : &*found;
}

/// Where the agents start, and how they are set up there.
struct AgentStart {
    QString root;
    QString folder;
    QList<ConfiguredAgent> agents;
};

/// Texts that count as written, by resolved path.
using PlannedTexts = QHash<QString, FileText>;

/// In the order of loading, the first agent's files first. A file that links make known by two names is listed once.
QList<FoundFile> findInstructionFiles(const AgentStart &start, const PlannedTexts &planned = {});
/// One file, with no readers. Its `problem` is set if it cannot be read.
FoundFile readInstructionFile(const QString &path);

/// From `top`, or with none from the top of the file system, down to the folder itself.
QStringList foldersDownTo(const QString &folder, const QString &top = {});

} // namespace capsule
