#pragma once

#include "model/project/project.h"

namespace capsule {

/// One file of standing instructions.
struct CanonFile {
    QString path;
    Outline outline;
    int importDepth = 0; ///< 0 unless another file imports it.
    QStringList scopes; ///< The `paths` of a rule file that is loaded only for some files.
    bool isLoaded = true; ///< False for an AGENTS.md that a CLAUDE.md turns off, and for MEMORY.md.
    QString problem; ///< Why it could not be read.
};

/// What an agent reads when it starts in a capsule's folder, in the order of loading.
struct Canon {
    QString root;
    QString folder;
    QString capsule; ///< With links followed.
    QList<CanonFile> files;
    QString defaultTarget;

    /// The AGENTS.md files that are read only as long as no CLAUDE.md exists.
    QStringList agentsFilesAtRisk;

    /// The files whose rules count: those that are loaded, and the default target. A capsule that the canon imports
    /// is no part of it.
    QList<CanonFile> inForce() const;
    /// From the root, or from "~" for the user's own files.
    QString nameOf(const QString &path) const;
};

Canon loadCanon(const Project &project, const QString &capsulePath);

Outline parseCanon(const FileText &file);

} // namespace capsule
