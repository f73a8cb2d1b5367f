#include "model/storage/gate.h"

#include "model/text/lines.h"
#include "model/text/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QThread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace capsule {
namespace {

using Cause = WriteError::Cause;

std::unexpected<WriteError> refusal(Cause cause, const QString &path, const QString &message)
{
    return std::unexpected(WriteError{cause, message, path});
}

std::unexpected<WriteError> diskRefusal(const QString &path, const QString &cause)
{
    // The messages of Windows bring their own full stop.
    const QString clause = cause.endsWith(u'.') ? cause.chopped(1) : cause;
    return refusal(Cause::Disk, path, Tr::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), clause));
}

QString describeSecrets(const QString &path, const QString &text, const QList<Secret> &secrets)
{
    const Secret &first = secrets.first();
    const QString place =
        Tr::tr("Line %1 of %2 holds a secret (%3).")
            .arg(QString::number(Lines(text).numberAt(first.range.start)), QFileInfo(path).fileName(), first.kind);
    return secrets.size() == 1 ? place : place + u' ' + Tr::tr("The file holds %n more.", nullptr, secrets.size() - 1);
}

// QSaveFile ignores a failed sync, and never syncs the folder that holds the new name.
bool syncFile([[maybe_unused]] const QSaveFile &file)
{
#ifdef Q_OS_UNIX
    return ::fsync(file.handle()) == 0 || errno == EINVAL || errno == ENOTSUP;
#else
    return true;
#endif
}

void syncFolder([[maybe_unused]] const QString &folder)
{
#ifdef Q_OS_UNIX
    if (const int handle = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
#endif
}

// Windows replaces no file that another program has open, and scanners and indexers open each one for a moment.
#ifdef Q_OS_WIN
constexpr int replaceAttempts = 7;
#else
constexpr int replaceAttempts = 1;
#endif

WriteResult<> replaceWith(QSaveFile &file, const WriteRequest &request, const QByteArray &bytes)
{
    const QString &path = request.path;
    if (!file.open(QIODevice::WriteOnly))
        return diskRefusal(path, file.errorString());
    if (request.isOwnerOnly)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    if (file.write(bytes) != bytes.size() || !file.flush())
        return diskRefusal(path, file.errorString());
    if (!syncFile(file))
        return diskRefusal(path, qt_error_string());
    // Last of all, so that another writer has only the moment of the rename to slip into.
    if (WriteResult<> unchanged = checkUnchanged(path, request.expected); !unchanged)
        return unchanged;
    if (!file.commit())
        return diskRefusal(path, file.errorString());
    return {};
}

WriteResult<> replacePatiently(const WriteRequest &request, const QByteArray &bytes)
{
    for (int attempt = 1;; ++attempt) {
        // By its name on disk, or the file would take on the letter case that was typed.
        QSaveFile file(resolvedPath(request.path));
        WriteResult<> replaced = replaceWith(file, request, bytes);
        if (replaced || file.error() != QFile::RenameError || attempt == replaceAttempts)
            return replaced;
        QThread::sleep(std::chrono::milliseconds(8 << attempt));
    }
}

WriteResult<> prepareFolder(const WriteRequest &request)
{
    const QString folder = QFileInfo(request.path).absolutePath();
    if (QFileInfo::exists(folder))
        return {};
    if (!request.makesFolders)
        return diskRefusal(request.path, Tr::tr("its folder does not exist"));
    if (!QDir().mkpath(folder))
        return diskRefusal(request.path, Tr::tr("its folder cannot be made"));
    if (request.isOwnerOnly)
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {};
}

} // namespace

WriteResult<> checkUnchanged(const QString &path, const DiskContent &expected)
{
    const Result<DiskContent> present = readDisk(path);
    if (!present)
        return refusal(Cause::Disk, path, present.error().message);
    if (*present == expected)
        return {};
    const QString message =
        expected ? Tr::tr("%1 has changed on disk since it was read.") : Tr::tr("%1 already exists.");
    return refusal(Cause::ChangedOnDisk, path, message.arg(QFileInfo(path).fileName()));
}

Result<QList<Secret>> addedSecrets(const QString &before, const QString &after, const Fingerprints &dismissed)
{
    Result<QList<Secret>> secrets = findSecrets(after, dismissed);
    if (!secrets || secrets->isEmpty())
        return secrets;
    QHash<QString, int> known;
    for (const Secret &secret : findSecrets(before, dismissed).value_or(QList<Secret>()))
        ++known[secret.fingerprint];
    QList<Secret> added;
    for (const Secret &secret : std::as_const(*secrets)) {
        if (--known[secret.fingerprint] < 0)
            added += secret;
    }
    return added;
}

WriteResult<ClearedWrite> passGate(WriteRequest request)
{
    const QString &path = request.path;
    const QString &text = request.file.text();
    QString tolerated;
    if (request.toleratesOldSecrets && request.expected)
        tolerated = FileText::fromBytes(*request.expected).value_or(FileText()).text();
    const Result<QList<Secret>> secrets = addedSecrets(tolerated, text, request.dismissed);
    if (!secrets)
        return refusal(Cause::ScanFailed, path, secrets.error().message);
    if (!secrets->isEmpty())
        return std::unexpected(WriteError{Cause::Secret, describeSecrets(path, text, *secrets), path});

    const Result<QByteArray> bytes = request.file.toBytes();
    if (!bytes)
        return refusal(Cause::Unencodable, path, bytes.error().message);
    if (bytes->size() > maxFileSize)
        return diskRefusal(path, Tr::tr("it would pass the limit of 8 MiB"));
    if (!request.confinedTo.isEmpty() && !isInside(path, request.confinedTo)) {
        return refusal(Cause::LeadsOutside, path,
                       Tr::tr("%1 leads outside the project, to %2.")
                           .arg(QFileInfo(path).fileName(), QDir::toNativeSeparators(resolvedPath(path))));
    }
    // The mode is read as well, because root could otherwise replace a file that was locked on purpose.
    if (const QFileInfo info(path); info.exists() && (!info.isWritable() || !info.permission(QFile::WriteOwner)))
        return diskRefusal(path, Tr::tr("it is read-only"));

    ClearedWrite cleared;
    if (!tolerated.isEmpty())
        cleared.m_oldSecrets = findSecrets(text, request.dismissed).value_or(QList<Secret>());
    cleared.m_bytes = *bytes;
    cleared.m_request = std::move(request);
    return cleared;
}

WriteResult<Snapshot> ClearedWrite::commit() const
{
    const QString &path = m_request.path;
    if (const WriteResult<> prepared = prepareFolder(m_request); !prepared)
        return std::unexpected(prepared.error());
    if (const WriteResult<> replaced = replacePatiently(m_request, m_bytes); !replaced)
        return std::unexpected(replaced.error());
    syncFolder(QFileInfo(resolvedPath(path)).path());
    return Snapshot{path, m_bytes, m_request.file};
}

WriteResult<Snapshot> writeFile(WriteRequest request)
{
    return passGate(std::move(request)).and_then(&ClearedWrite::commit);
}

WriteResult<> removeFile(const QString &path, const QByteArray &expected)
{
    if (WriteResult<> unchanged = checkUnchanged(path, expected); !unchanged)
        return unchanged;
    if (QFile file(path); !file.remove())
        return diskRefusal(path, file.errorString());
    return {};
}

} // namespace capsule
