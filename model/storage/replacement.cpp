#include "model/storage/replacement.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#else
#include <csignal>
#include <cstdio>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <linux/magic.h>
#include <sys/vfs.h>
#endif

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr std::chrono::milliseconds longestWaitForTurn = 10s;

bool swapNames([[maybe_unused]] const QByteArray &one, [[maybe_unused]] const QByteArray &other)
{
#if defined(Q_OS_LINUX)
    return ::renameat2(AT_FDCWD, one.constData(), AT_FDCWD, other.constData(), RENAME_EXCHANGE) == 0;
#elif defined(Q_OS_MACOS)
    return ::renamex_np(one.constData(), other.constData(), RENAME_SWAP) == 0;
#else
    return false;
#endif
}

#ifndef Q_OS_WIN
int openFolder(const QString &folder)
{
    return ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
}
#endif

} // namespace

#ifdef Q_OS_WIN

FolderLock::FolderLock(const QString &folder)
{
    const QString name =
        "capsule-editor-"_L1 + QString(QCryptographicHash::hash(folder.toUtf8(), QCryptographicHash::Sha256).toHex());
    const HANDLE mutex = CreateMutexW(nullptr, FALSE, qUtf16Printable(name));
    m_handle = qintptr(mutex);
    m_hasTimedOut = mutex && WaitForSingleObject(mutex, DWORD(longestWaitForTurn.count())) == WAIT_TIMEOUT;
}

FolderLock::~FolderLock()
{
    ReleaseMutex(HANDLE(m_handle));
    CloseHandle(HANDLE(m_handle));
}

bool syncFile(const QFile &file)
{
    return _commit(file.handle()) == 0;
}

void syncFolder(const QString &) {}

#else

FolderLock::FolderLock(const QString &folder)
    : m_handle(openFolder(folder))
{
    // Any other error means a file system with no locks, where the write must go ahead without one.
    const QDeadlineTimer deadline(longestWaitForTurn);
    while (!m_hasTimedOut && ::flock(int(m_handle), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        QThread::sleep(1ms);
        m_hasTimedOut = deadline.hasExpired();
    }
}

FolderLock::~FolderLock()
{
    // Closing alone would leave the lock with a child process that has not started its program yet.
    ::flock(int(m_handle), LOCK_UN);
    ::close(int(m_handle));
}

bool syncFile(const QFile &file)
{
    return ::fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
}

void syncFolder(const QString &folder)
{
    if (const int handle = openFolder(folder); handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
}

#endif

OldFile::OldFile([[maybe_unused]] const QString &path, QByteArray known)
    : m_known(std::move(known))
{
#ifndef Q_OS_WIN
    auto file = std::make_shared<QFile>(path);
    if (QFileInfo(path).isFile() && file->open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        m_file = file;
#endif
}

bool OldFile::isBeingWritten() const
{
#ifdef Q_OS_LINUX
    // Linux refuses a read lease while any program has the file open for writing. Network mounts refuse it always.
    struct statfs mount{};
    if (!m_file || ::fstatfs(m_file->handle(), &mount) != 0 || mount.f_type == NFS_SUPER_MAGIC
        || mount.f_type == CIFS_SUPER_MAGIC || mount.f_type == SMB2_SUPER_MAGIC)
        return false;
    // A writer that comes during the lease raises a signal, and the usual one would end this program.
    ::fcntl(m_file->handle(), F_SETSIG, SIGURG);
    if (::fcntl(m_file->handle(), F_SETLEASE, F_RDLCK) != 0)
        return errno == EAGAIN;
    ::fcntl(m_file->handle(), F_SETLEASE, F_UNLCK);
#endif
    return false;
}

std::optional<QByteArray> OldFile::takeLateWrite()
{
    if (!m_file || !m_file->seek(0))
        return std::nullopt;
    const QByteArray bytes = m_file->read(std::min(m_file->size(), maxFileSize));
    // A writer empties the file before it writes.
    if (bytes.isEmpty() || bytes == m_known)
        return std::nullopt;
    return m_known = bytes;
}

std::error_code replaceFile(const QString &fresh, const QString &path)
{
    if (swapNames(QFile::encodeName(fresh), QFile::encodeName(path)))
        return {};
    std::error_code error;
    std::filesystem::rename(QFileInfo(fresh).filesystemFilePath(), QFileInfo(path).filesystemFilePath(), error);
    return error;
}

} // namespace capsule
