#pragma once

#include "model/text/filetext.h"

#include <optional>

namespace capsule {

constexpr qsizetype maxFileSize = qsizetype(8) * 1024 * 1024;

/// What a file holds, or nothing where there is no file.
using DiskContent = std::optional<QByteArray>;

std::unexpected<Error> cannotOpen(const QString &path, const QString &cause);

/// Refuses, at once, a folder, a device, a pipe and a file above 8 MiB.
Result<DiskContent> readDisk(const QString &path);

/// A text file as it was when it was read.
struct DiskFile {
    QString path;
    DiskContent bytes;
    FileText file; ///< Empty where there is no file.

    bool exists() const { return bytes.has_value(); }
};

/// A missing file is an empty DiskFile, not an error.
Result<DiskFile> readDiskFile(const QString &path);
/// Empty for a file that is missing or cannot be read.
QString textIfReadable(const QString &path);
/// A missing file is an error.
Result<DiskFile> readExisting(const QString &path);

/// Refuses more than 200,000 lines of text. An outline costs by the line, so the size alone does not bound it.
Result<> checkLineCount(QStringView text);
/// The same, with the file's name in the cause.
Result<DiskFile> ifOutlinable(const DiskFile &disk);

/// Whether an absolute path has no folder above it. Unlike QFileInfo::isRoot(), true for a drive that is not there.
bool isTopFolder(const QString &path);
/// The absolute path with all links followed and each name spelled as on disk, also where its last parts do not
/// exist yet.
QString resolvedPath(const QString &path);
/// Whether writing to `path` would land in `folder` or beneath it, links followed.
bool isInside(const QString &path, const QString &folder);

/// A file of the product's own, from resources/.
QByteArray readResource(const QString &name);

} // namespace capsule
