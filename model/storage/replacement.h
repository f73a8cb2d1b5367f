#pragma once

#include "model/storage/files.h"

#include <QFile>

#include <memory>

// Puts one file in the place of another while other programs write there too. Only the gate calls this.

namespace capsule {

/// Makes this product's processes and threads take turns on the files of one folder, for as long as it lives.
/// It leaves nothing on disk, and the system frees it if the process dies.
class FolderLock {
public:
    explicit FolderLock(const QString &folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// Whether another process kept its turn for longer than anybody should wait.
    bool hasTimedOut() const { return m_hasTimedOut; }

private:
    qintptr m_handle = -1;
    bool m_hasTimedOut = false;
};

/// A file that is held open while it is replaced. A program that opened it earlier can still write to it, although
/// it has no name any more, and only this handle can then read that text. Copies share the handle.
/// It holds nothing on Windows, which replaces no open file.
class OldFile {
public:
    OldFile() = default;
    OldFile(const QString &path, QByteArray known);

    /// False where the system cannot tell, which is everywhere but on Linux.
    bool isBeingWritten() const;
    /// What the file holds, if that has changed since the last call.
    std::optional<QByteArray> takeLateWrite();

private:
    std::shared_ptr<QFile> m_file;
    QByteArray m_known;
};

/// Gives the file `fresh` the name `path`, in one step. Where the system can swap two names, `fresh` is then the file
/// that was at `path` in that very instant; elsewhere it is gone.
std::error_code replaceFile(const QString &fresh, const QString &path);

/// Waits until the bytes, or the folder's list of names, are on the disk.
bool syncFile(const QFile &file);
void syncFolder(const QString &folder);

} // namespace capsule
