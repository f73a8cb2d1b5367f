#include "model/storage/gate.h"

#include "model/base/tr.h"
#include "model/secrets/knownsecrets.h"
#include "model/storage/keptcopies.h"
#include "model/text/lines.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <QUuid>

using namespace std::chrono_literals;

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

std::unexpected<WriteError> busyRefusal(const QString &path)
{
    return refusal(
        Cause::Busy, path,
        Tr::tr("Another program is still writing %1. Try again when it has finished.").arg(QFileInfo(path).fileName()));
}

/// Writes the new text beside `target`. QSaveFile would sync after the last comparison, which gives another writer
/// milliseconds to slip in.
WriteResult<> writeAside(const QString &aside, const QString &target, const WriteRequest &request,
                         const QByteArray &bytes)
{
    QFile file(aside);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return diskRefusal(request.path, file.errorString());
    if (request.isOwnerOnly)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    else if (QFileInfo::exists(target))
        file.setPermissions(QFile::permissions(target));
    if (file.write(bytes) != bytes.size() || !file.flush())
        return diskRefusal(request.path, file.errorString());
    if (!syncFile(file))
        return diskRefusal(request.path, qt_error_string());
    return {};
}

/// Nothing slow may come between the comparison and the rename here.
WriteResult<OldFile> replaceIfUnchanged(const QString &aside, const QString &target, const WriteRequest &request)
{
    const FolderLock lock(QFileInfo(target).path());
    const QByteArray expected = request.expected.value_or(QByteArray());
    const OldFile compared(target, expected);
    if (const WriteResult<> unchanged = checkUnchanged(request.path, request.expected); !unchanged)
        return std::unexpected(unchanged.error());
    if (lock.hasTimedOut() || compared.isBeingWritten())
        return busyRefusal(request.path);
    if (const std::error_code error = replaceFile(aside, target))
        return diskRefusal(request.path, QString::fromLocal8Bit(error.message()));
    return QFileInfo::exists(aside) ? OldFile(aside, expected) : compared;
}

// Windows replaces no file that another program has open, and scanners and indexers open each one for a moment.
#ifdef Q_OS_WIN
constexpr int replaceAttempts = 7;
#else
constexpr int replaceAttempts = 1;
#endif

WriteResult<OldFile> replacePatiently(const QString &aside, const QString &target, const WriteRequest &request)
{
    for (int attempt = 1;; ++attempt) {
        WriteResult<OldFile> replaced = replaceIfUnchanged(aside, target, request);
        if (replaced || replaced.error().cause != Cause::Disk || attempt == replaceAttempts)
            return replaced;
        QThread::sleep(std::chrono::milliseconds(8 << attempt));
    }
}

WriteResult<> keepLateWrite(OldFile oldFile, const WriteRequest &request)
{
    for (const QDeadlineTimer deadline(10s); oldFile.isBeingWritten() && !deadline.hasExpired();)
        QThread::sleep(5ms);
    const std::optional<QByteArray> late = oldFile.takeLateWrite();
    if (!late)
        return {};
    const Result<QString> kept = FileText::fromBytes(*late).and_then(
        [&](const FileText &file) { return keepOverwritten(request.path, file.text(), request.dismissed); });
    const QString fate =
        kept ? Tr::tr("Its text is kept in %1.").arg(QDir::toNativeSeparators(*kept)) : kept.error().message;
    return refusal(Cause::Disk, request.path,
                   Tr::tr("%1 was written, but another program wrote it in the same instant.")
                           .arg(QFileInfo(request.path).fileName())
                       + u' ' + fate);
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

Result<QList<Secret>> addedSecrets(const QString &before, const QString &after, const Fingerprints &dismissed,
                                   const QString &source)
{
    Result<QList<Secret>> secrets = KnownSecrets(dismissed, {source}).findIn(after);
    if (!secrets || secrets->isEmpty())
        return secrets;
    QHash<QString, int> known;
    for (const Secret &secret : KnownSecrets(dismissed, {source}).findIn(before).value_or(QList<Secret>()))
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
    const Result<QList<Secret>> secrets = addedSecrets(tolerated, text, request.dismissed, request.source);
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

WriteResult<FinishedWrite> ClearedWrite::commitKeepingOldFile() const
{
    // By its name on disk, or the file would take on the letter case that was typed.
    const QString target = resolvedPath(m_request.path);
    const QString aside = target + u'.' + QString::number(QUuid::createUuid().data1, 36);
    const WriteResult<OldFile> oldFile =
        prepareFolder(m_request).and_then([&] { return writeAside(aside, target, m_request, m_bytes); }).and_then([&] {
            return replacePatiently(aside, target, m_request);
        });
    QFile::remove(aside);
    if (!oldFile)
        return std::unexpected(oldFile.error());
    syncFolder(QFileInfo(target).path());
    return FinishedWrite{{m_request.path, m_bytes, m_request.file}, *oldFile};
}

WriteResult<DiskFile> ClearedWrite::commit() const
{
    return commitKeepingOldFile().and_then([&](const FinishedWrite &write) {
        return keepLateWrite(write.oldFile, m_request).transform([&] { return write.written; });
    });
}

WriteResult<DiskFile> writeFile(WriteRequest request)
{
    return passGate(std::move(request)).and_then(&ClearedWrite::commit);
}

WriteResult<> removeFile(const QString &path, const QByteArray &expected)
{
    const FolderLock lock(QFileInfo(resolvedPath(path)).path());
    if (WriteResult<> unchanged = checkUnchanged(path, expected); !unchanged)
        return unchanged;
    if (lock.hasTimedOut() || OldFile(path, expected).isBeingWritten())
        return busyRefusal(path);
    if (QFile file(path); !file.remove())
        return diskRefusal(path, file.errorString());
    return {};
}

} // namespace capsule
