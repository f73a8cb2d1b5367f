#include "model/storage/memos.h"

#include "model/storage/files.h"
#include "model/storage/keptcopies.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString memoFolderOf(const QString &path)
{
    return dataFolderFor("memos"_L1, resolvedPath(path));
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
