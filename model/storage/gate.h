#pragma once

#include "model/secrets/detector.h"
#include "model/storage/replacement.h"

// The one write path. Nothing else in the product opens a file for writing.

namespace capsule {

struct WriteError {
    enum class Cause {
        Secret,
        ScanFailed,
        Unencodable, ///< Converting to UTF-8 would cure it.
        ChangedOnDisk,
        Busy, ///< Another program is in the middle of writing the file.
        LeadsOutside, ///< A link leads out of the project; the operator may allow that.
        Disk,
    };

    Cause cause = Cause::Disk;
    QString message;
    QString path;
};

template <typename T = void>
using WriteResult = std::expected<T, WriteError>;

struct WriteRequest {
    QString path;
    FileText file;
    /// What the file must still hold for the write to go ahead.
    DiskContent expected;
    Fingerprints dismissed;
    /// The text that this one was made from. What is a secret there is one here, with or without its label.
    QString source;
    /// Lets through the secrets that the file holds already. Only for files that the operator is not editing.
    bool toleratesOldSecrets = false;
    /// If set, the write must land in this folder.
    QString confinedTo;
    bool makesFolders = false;
    bool isOwnerOnly = false;
};

struct FinishedWrite {
    DiskFile written;
    OldFile oldFile; ///< Another program may have written to it at the last instant, or may still do so.
};

/// A write that has passed the gate. Only passGate() makes one, so unchecked bytes cannot reach the disk.
class ClearedWrite {
public:
    /// Replaces the file atomically, keeping its mode and writing through a link.
    /// On any failure the old file is still whole. If another program wrote in the same instant, its text is kept as
    /// an overwritten version, and the error says where.
    WriteResult<DiskFile> commit() const;
    /// The same, for a caller that merges such a text itself.
    WriteResult<FinishedWrite> commitKeepingOldFile() const;

    /// The secrets that were let through because they were there before.
    const QList<Secret> &oldSecrets() const { return m_oldSecrets; }

private:
    friend WriteResult<ClearedWrite> passGate(WriteRequest request);
    ClearedWrite() = default;

    WriteRequest m_request;
    QByteArray m_bytes;
    QList<Secret> m_oldSecrets;
};

WriteResult<ClearedWrite> passGate(WriteRequest request);

/// passGate(), then commit().
WriteResult<DiskFile> writeFile(WriteRequest request);

WriteResult<> checkUnchanged(const QString &path, const DiskContent &expected);

/// Deletes a file if it still holds `expected`.
WriteResult<> removeFile(const QString &path, const QByteArray &expected);

/// The secrets of `after` beyond those that `before` holds too.
Result<QList<Secret>> addedSecrets(const QString &before, const QString &after, const Fingerprints &dismissed,
                                   const QString &source = {});

} // namespace capsule
