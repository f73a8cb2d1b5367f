#pragma once

#include "model/project/project.h"

namespace capsule {

constexpr int maxImportHops = 4;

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
    QList<CanonFile> files;
    QString defaultTarget;

    /// The AGENTS.md files that are read only as long as no CLAUDE.md exists.
    QStringList agentsFilesAtRisk;

    /// From the root, or from "~" for the user's own files.
    QString nameOf(const QString &path) const;
};

Canon loadCanon(const Project &project, const QString &capsulePath);

/// CLAUDE.md, CLAUDE.local.md, AGENTS.md, MEMORY.md, a rule file or a decision record.
bool isCanonPath(const QString &path);
/// Neither canon nor the project's settings: a file that the rules about capsules apply to.
bool isCapsulePath(const QString &path);
QString userCanonPath();

/// How a file of a project is read. A canon file is never taken for a format.
Reading readingFor(const Project &project, const QString &path);
Outline parseCanon(const FileText &file);

/// The `@path` imports of a text, outside code and comments.
QList<Range> importsIn(QStringView text);

} // namespace capsule
