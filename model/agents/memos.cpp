#include "model/agents/memos.h"

#include "model/storage/files.h"
#include "model/storage/keptcopies.h"

#include <QCryptographicHash>
#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString memoFolderOf(const QString &path)
{
    const QByteArray hash = QCryptographicHash::hash(resolvedPath(path).toUtf8(), QCryptographicHash::Sha256);
    return QFileInfo(draftsFolder()).path() + "/memos/"_L1 + QString::fromLatin1(hash.first(8).toHex());
}

} // namespace

QString memoOn(const QString &path)
{
    return keptCopiesIn(memoFolderOf(path)).value(0).text;
}

Result<> keepMemo(const QString &path, const QString &text)
{
    const QString folder = memoFolderOf(path);
    if (text.isEmpty()) {
        QDir(folder).removeRecursively();
        return {};
    }
    makePrivateFolder(folder);
    return keepCopy({.file = folder + "/memo.txt"_L1, .text = text, .time = QDateTime::currentDateTimeUtc()}, {});
}

} // namespace capsule
