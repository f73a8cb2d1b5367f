#pragma once

#include "model/canon/canon.h"

// Whether what a migration writes gets to the agents in use.

namespace capsule {

/// One file for all agents in use, and what it takes for each to load it.
struct SharedFile {
    QString path;
    PlannedTexts bridges; ///< The agents' own files, with an import of it.
    QList<DiskFile> read; ///< What the bridges were made from.
};

SharedFile sharedFileFor(const Canon &canon);

/// The text of the file at `path`, with an import near its top.
FileText withImport(const FileText &file, const QString &path, const QString &imported);

/// What a new file must import, since its mere existence would turn those files off.
QStringList filesToKeepLoaded(const Canon &canon, const QString &newPath);
/// Fails, with the cause, if an agent in use loads a file now and would not load it `after`.
Result<> checkNothingTurnsOff(const Canon &canon, const QList<FoundFile> &after, const QString &written);

/// Why an agent will not see what is written to a file. `file` has the readers that it will have.
QString whyMissed(const Canon &canon, const FoundFile &file, const QString &agent);
/// For a file that will be longer than an agent in use reads, or follows well.
QStringList sizeWarningsFor(const Canon &canon, const QList<FoundFile> &after, const QStringList &written);

} // namespace capsule
