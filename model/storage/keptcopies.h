#pragma once

#include "model/secrets/detector.h"

#include <QDateTime>

// Texts kept in the user's data folder, outside any repository: owner-only, versioned, and with secrets left out.

namespace capsule {

struct KeptCopy {
    QString file; ///< Where the copy is stored.
    QString path; ///< The file that it is a copy of. Empty for one that was never saved.
    QString text;
    QString base; ///< For a draft: the file's text that the edits were made against.
    QDateTime time;
    QStringList leftOut; ///< Which values were redacted: "GitHub token on line 12".
    QString baseDigest; ///< Stands in for a base that was too large to keep.
};

QString draftsFolder();
/// A folder of its own for `key`, among those of one kind.
QString dataFolderFor(QLatin1StringView kind, const QString &key);
/// Makes a folder for copies, closed to other users.
void makePrivateFolder(const QString &folder);

/// Stores `copy` in `copy.file`, redacted, through the gate.
Result<> keepCopy(KeptCopy copy, const Fingerprints &dismissed);
/// The text that a draft was written against, as far as the copy and the text now on disk can tell.
QString baseOf(const KeptCopy &draft, const QString &onDisk, const Fingerprints &dismissed);
/// Nothing if the file is missing, damaged, or from a later version of the product.
std::optional<KeptCopy> readKeptCopy(const QString &file);
/// The readable copies in a folder, newest first. Those from a later version of the product are left alone.
QList<KeptCopy> keptCopiesIn(const QString &folder);
void dropOldestCopies(const QString &folder, qsizetype mostFiles, qsizetype mostBytes, const QString &spared);

/// Remembers a version of a file that is being overwritten, and returns where. The oldest go, beyond 20 or 4 MiB for
/// one file.
Result<QString> keepOverwritten(const QString &path, const QString &text, const Fingerprints &dismissed);
QList<KeptCopy> overwrittenVersions(const QString &path);

} // namespace capsule
