#pragma once

#include "model/migration/move.h"
#include "model/migration/targetfile.h"
#include "model/secrets/knownsecrets.h"

#include <list>

namespace capsule {

/// The files that one migration writes to. It opens none that must not be written.
class OpenTargets {
public:
    /// `canon` already counts the `bridges` as written.
    OpenTargets(const Canon &canon, PlannedTexts bridges, const KnownSecrets &secrets);

    Result<TargetFile *> open(const QString &path, const Move &move);
    /// An open file, with the changes so far.
    QString textOf(const QString &path) const;
    /// A file of the canon or an open one, as it was read.
    DiskFile asRead(const QString &path) const;
    /// With the bridges, if `withBridges`.
    QList<FileChange> changes(bool withBridges) const;
    /// The targets that a canon file must import, because rules move from it to them.
    QStringList toImport() const;

private:
    const TargetFile *openedAt(const QString &path) const;
    Result<> checkNotGenerated(const CanonFile &file) const;
    FileText startOf(const DiskFile &disk, const Move &move) const;
    Result<CanonFile> asLoaded(const QString &path, const FileText &text);

    const Canon &m_canon;
    const KnownSecrets &m_secrets;
    PlannedTexts m_bridges;
    std::list<TargetFile> m_files;
    QStringList m_unloaded;
};

} // namespace capsule
