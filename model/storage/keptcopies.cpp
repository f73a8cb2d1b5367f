#include "model/storage/keptcopies.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "model/storage/gate.h"
#include "model/storage/userfolders.h"
#include "model/text/lines.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

using namespace Qt::StringLiterals;

// A copy is one line of JSON, then the text, then the base. The texts stay plain, so that the gate
// reads them as it would read the capsule, and so that a person can rescue one by hand.

namespace capsule {
namespace {

constexpr int keptCopyVersion = 1;
/// Also keeps a label at the end of the text from making a secret of the base's first word.
constexpr auto baseHeading = "\n\n# The file before these edits\n\n"_L1;
constexpr qsizetype maxOverwrittenCount = 20;
constexpr qsizetype maxOverwrittenSize = qsizetype(4) * 1024 * 1024;

QString shortHash(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
}

QString overwrittenFolder(const QString &path)
{
    return dataFolderFor("overwritten"_L1, resolvedPath(path));
}

QJsonArray placesOf(const QList<Secret> &secrets, const QString &text)
{
    const Lines lines(secrets.isEmpty() ? QStringView() : QStringView(text));
    QJsonArray places;
    for (const Secret &secret : secrets)
        places += Tr::tr("%1 on line %2").arg(secret.kind, QString::number(lines.numberAt(secret.range.start)));
    return places;
}

} // namespace

std::optional<KeptCopy> readKeptCopy(const QString &file)
{
    const Result<DiskFile> diskFile = readExisting(file);
    if (!diskFile)
        return std::nullopt;
    const QString &content = diskFile->file.text();
    const QStringView headerLine = firstLine(content);
    const QJsonObject header = QJsonDocument::fromJson(headerLine.toUtf8()).object();
    if (header["version"_L1] != keptCopyVersion)
        return std::nullopt;
    const QString body = content.mid(headerLine.size() + 1);
    const qsizetype length = header["length"_L1].toInteger();
    return KeptCopy{file,
                    header["path"_L1].toString(),
                    body.left(length),
                    body.mid(length + baseHeading.size()),
                    QDateTime::fromString(header["time"_L1].toString(), Qt::ISODateWithMs),
                    header["leftOut"_L1].toVariant().toStringList(),
                    header["base"_L1].toString()};
}

QString draftsFolder()
{
    return dataFolder() + "/drafts"_L1;
}

QString dataFolderFor(QLatin1StringView kind, const QString &key)
{
    return dataFolder() + u'/' + kind + u'/' + shortHash(key);
}

void makePrivateFolder(const QString &folder)
{
    QDir().mkpath(folder);
    for (const QString &path : {dataFolder(), folder})
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

Result<> keepCopy(KeptCopy copy, const Fingerprints &dismissed)
{
    const Result<QList<Secret>> secrets = KnownSecrets(dismissed, {copy.base}).findIn(copy.text);
    const Result<QString> base =
        copy.base.isEmpty() ? QString() : redacted(copy.base, KnownSecrets(dismissed, {copy.text}));
    if (!secrets || !base)
        return std::unexpected(secrets ? base.error() : secrets.error());
    const QString text = applied(copy.text, redactions(*secrets));

    const QJsonObject header{{u"version"_s, keptCopyVersion},
                             {u"path"_s, copy.path},
                             {u"time"_s, copy.time.toUTC().toString(Qt::ISODateWithMs)},
                             {u"length"_s, text.size()},
                             {u"base"_s, shortHash(*base)},
                             {u"leftOut"_s, placesOf(*secrets, copy.text)}};
    const QString content = QJsonDocument(header).toJson(QJsonDocument::Compact) + u'\n' + text;
    const auto write = [&](const QString &whole) {
        return writeFile({.path = copy.file,
                          .file = FileText(whole),
                          .expected = readDisk(copy.file).value_or(std::nullopt),
                          .dismissed = dismissed,
                          .makesFolders = true,
                          .isOwnerOnly = true});
    };
    makePrivateFolder(QFileInfo(copy.file).path());
    // The base only helps a merge, so it is left out if both would not fit, or would not pass the gate together.
    if (const QString both = content + baseHeading + *base;
        !base->isEmpty() && both.toUtf8().size() <= maxFileSize && write(both))
        return {};
    const WriteResult<DiskFile> written = write(content);
    if (!written)
        return failure(written.error().message);
    return {};
}

QString baseOf(const KeptCopy &draft, const QString &onDisk, const Fingerprints &dismissed)
{
    const Result<QString> asKept = redacted(onDisk, KnownSecrets(dismissed));
    const bool isUnchanged = asKept && (*asKept == draft.base || shortHash(*asKept) == draft.baseDigest);
    return isUnchanged ? onDisk : draft.base;
}

QList<KeptCopy> keptCopiesIn(const QString &folder)
{
    QList<KeptCopy> copies;
    for (const QFileInfo &info : QDir(folder).entryInfoList({u"*.txt"_s}, QDir::Files)) {
        if (const std::optional<KeptCopy> copy = readKeptCopy(info.filePath()))
            copies += *copy;
    }
    std::ranges::sort(copies, std::greater(), &KeptCopy::time);
    return copies;
}

void dropOldestCopies(const QString &folder, qsizetype mostFiles, qsizetype mostBytes, const QString &spared)
{
    qsizetype count = 0;
    qsizetype size = 0;
    for (const QFileInfo &info : QDir(folder).entryInfoList(QDir::Files, QDir::Time)) {
        size += info.size();
        if ((++count > mostFiles || size > mostBytes) && info.filePath() != spared)
            QFile::remove(info.filePath());
    }
}

Result<QString> keepOverwritten(const QString &path, const QString &text, const Fingerprints &dismissed)
{
    QString file = overwrittenFolder(path) + u'/' + shortHash(masked(text)) + ".txt"_L1;
    const Result<> kept =
        keepCopy({.file = file, .path = path, .text = text, .time = QDateTime::currentDateTime()}, dismissed);
    dropOldestCopies(overwrittenFolder(path), maxOverwrittenCount, maxOverwrittenSize, file);
    return kept.transform([&] { return file; });
}

QList<KeptCopy> overwrittenVersions(const QString &path)
{
    return keptCopiesIn(overwrittenFolder(path));
}

} // namespace capsule
