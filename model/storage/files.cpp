#include "model/storage/files.h"

#include "model/base/tr.h"
#include "model/text/lines.h"

#include <QDir>
#include <QFile>
#include <QLocale>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace capsule {
namespace {

std::unexpected<Error> cannotRead(const QFile &file)
{
    const QString cause = file.errorString();
    return cannotOpen(file.fileName(), cause.endsWith(u'.') ? cause : cause + u'.');
}

/// On Windows, Qt follows no junction, and keeps short names and the letter case as they were typed.
QString finalPathOf(const QFileInfo &existing)
{
    QString path = existing.canonicalFilePath();
#ifdef Q_OS_WIN
    const HANDLE handle = CreateFileW(qUtf16Printable(QDir::toNativeSeparators(path)), 0,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return path;
    std::wstring name(GetFinalPathNameByHandleW(handle, nullptr, 0, 0) + 1, L'\0');
    const DWORD length = GetFinalPathNameByHandleW(handle, name.data(), DWORD(name.size()), 0);
    CloseHandle(handle);
    // This also drops the prefix that marks a long path.
    if (length > 0 && length < name.size())
        path = QDir::cleanPath(QDir::fromNativeSeparators(QString::fromWCharArray(name.data(), length)));
#endif
    return path;
}

} // namespace

std::unexpected<Error> cannotOpen(const QString &path, const QString &cause)
{
    return failure(Tr::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), cause));
}

Result<DiskContent> readDisk(const QString &path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return std::nullopt;
    if (info.isDir())
        return cannotOpen(path, Tr::tr("It is a folder."));
    if (!info.isFile())
        return cannotOpen(path, Tr::tr("It is a device or a pipe, not a file."));

    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return cannotRead(file);
    const bool isTooLarge = info.size() > maxFileSize;
    // The file may have grown since it was measured.
    QByteArray bytes = isTooLarge ? QByteArray() : file.read(info.size());
    while (!isTooLarge && bytes.size() <= maxFileSize && !file.atEnd() && file.error() == QFile::NoError)
        bytes += file.read(1 << 16);
    if (isTooLarge || bytes.size() > maxFileSize)
        return cannotOpen(path, Tr::tr("It is too large: the limit is 8 MiB."));
    if (file.error() != QFile::NoError)
        return cannotRead(file);
    return bytes;
}

Result<DiskFile> readDiskFile(const QString &path)
{
    const Result<DiskContent> content = readDisk(path);
    if (!content)
        return std::unexpected(content.error());
    const Result<FileText> file = FileText::fromBytes(content->value_or(QByteArray()));
    if (!file)
        return cannotOpen(path, file.error().message);
    return DiskFile{path, *content, *file};
}

QString textIfReadable(const QString &path)
{
    return readDiskFile(path).value_or(DiskFile()).file.text();
}

Result<DiskFile> readExisting(const QString &path)
{
    Result<DiskFile> diskFile = readDiskFile(path);
    if (diskFile && !diskFile->exists())
        return cannotOpen(path, Tr::tr("There is no such file."));
    return diskFile;
}

Result<> checkLineCount(QStringView text)
{
    constexpr qsizetype mostLines = 200'000;
    if (text.size() <= mostLines)
        return {};
    qsizetype count = 0;
    for (const QStringView line : qTokenize(text, u'\n')) {
        if (!isBlank(line) && ++count > mostLines)
            return failure(Tr::tr("It is too long: the limit is %1 lines of text.").arg(QLocale().toString(mostLines)));
    }
    return {};
}

Result<DiskFile> ifOutlinable(const DiskFile &disk)
{
    if (const Result<> fits = checkLineCount(disk.file.text()); !fits)
        return cannotOpen(disk.path, fits.error().message);
    return disk;
}

bool isTopFolder(const QString &path)
{
    const QFileInfo info(path);
    return info.isRoot() || info.path().size() >= info.filePath().size();
}

QString resolvedPath(const QString &path)
{
    QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    // A write follows a link even where its target is missing. The bound ends a loop of links.
    for (int hops = 0; hops < 40 && !info.exists() && info.isSymLink(); ++hops)
        info.setFile(info.symLinkTarget());
    if (info.exists())
        return finalPathOf(info);
    if (isTopFolder(info.filePath()))
        return info.filePath();
    return QDir(resolvedPath(info.path())).filePath(info.fileName());
}

bool isInside(const QString &path, const QString &folder)
{
    const QString relative = QDir(resolvedPath(folder)).relativeFilePath(resolvedPath(path));
    return relative != u".." && !relative.startsWith(u"../") && QDir::isRelativePath(relative);
}

QByteArray readResource(const QString &name)
{
    QFile file(":/" + name);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The resource %s is not built in", qPrintable(name));
    return file.readAll();
}

} // namespace capsule
