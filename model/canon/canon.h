#pragma once

#include "model/canon/loading.h"
#include "model/project/project.h"

namespace capsule {

/// One file of standing instructions.
struct CanonFile : FoundFile {
    Outline outline;
};

/// What the agents read when they start in a capsule's folder.
struct Canon : AgentStart {
    QString capsule; ///< With links followed.
    QStringList inUse; ///< The ids of the agents that work on the project.
    QList<CanonFile> files; ///< In the order of loading. Also those that no agent loads, and MEMORY.md.
    QString defaultTarget;

    /// The files whose rules count: those that an agent in use loads. A capsule that the canon imports is no part
    /// of it, and nor is the canon file from which it was loaded.
    QList<CanonFile> inForce() const;
    /// Null if it is none of `files`.
    const CanonFile *fileAt(const QString &path) const;
    /// Those of some agents that are in use.
    QStringList inUseAmong(const QStringList &ids) const;
    /// By path, why the settings of an agent in use could not be read.
    QMap<QString, QString> settingsProblems() const;
    /// From the root, or from "~" for the user's own files.
    QString nameOf(const QString &path) const;
    QString memoryPath() const;
};

/// `capsulePath` may also be that of a canon file, and need not exist.
Canon loadCanon(const Project &project, const QString &capsulePath);
/// The canon as it would be with some files written.
Canon withPlanned(Canon canon, const PlannedTexts &planned);

Outline parseCanon(const FileText &file);

/// The agents of `wanted` that are not among `ids`.
QStringList agentsMissingFrom(const QStringList &ids, QStringList wanted);

} // namespace capsule
