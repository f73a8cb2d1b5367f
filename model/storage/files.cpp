#include "model/storage/files.h"

#include "model/text/tr.h"

#include <QDir>
#include <QFile>

namespace capsule {
namespace {

std::unexpected<Error> cannotOpen(const QString &path, const QString &cause)
{
    return failure(Tr::tr("Cannot open %1. %2").arg(QDir::toNativeSeparators(path), cause));
}

} // namespace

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
        return cannotOpen(path, file.errorString() + u'.');
    const bool isTooLarge = info.size() > maxFileSize;
    // The file may have grown since it was measured.
    QByteArray bytes = isTooLarge ? QByteArray() : file.read(info.size());
    while (!isTooLarge && bytes.size() <= maxFileSize && !file.atEnd() && file.error() == QFile::NoError)
        bytes += file.read(1 << 16);
    if (isTooLarge || bytes.size() > maxFileSize)
        return cannotOpen(path, Tr::tr("It is too large: the limit is 8 MiB."));
    if (file.error() != QFile::NoError)
        return cannotOpen(path, file.errorString() + u'.');
    return bytes;
}

Result<Snapshot> readSnapshot(const QString &path)
{
    const Result<DiskContent> content = readDisk(path);
    if (!content)
        return std::unexpected(content.error());
    const Result<FileText> file = FileText::fromBytes(content->value_or(QByteArray()));
    if (!file)
        return cannotOpen(path, file.error().message);
    return Snapshot{path, *content, *file};
}

Result<Snapshot> readExisting(const QString &path)
{
    Result<Snapshot> snapshot = readSnapshot(path);
    if (snapshot && !snapshot->exists())
        return cannotOpen(path, Tr::tr("There is no such file."));
    return snapshot;
}

QString resolvedPath(const QString &path)
{
    QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    // A write follows a link even where its target is missing. The bound ends a loop of links.
    for (int hops = 0; hops < 40 && !info.exists() && info.isSymLink(); ++hops)
        info.setFile(info.symLinkTarget());
    if (info.exists() || info.isRoot())
        return info.canonicalFilePath();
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
