#include "model/project/discovery.h"

#include "model/base/tr.h"
#include "model/editing/taskchain.h"
#include "model/formats/formats.h"
#include "model/git/repository.h"
#include "model/project/chainnames.h"
#include "model/project/filerole.h"
#include "model/project/project.h"
#include "model/storage/files.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool isCapsuleName(const QString &name)
{
    return rankOfCapsuleName(name).has_value();
}

QStringList namesIn(const QString &folder, QDir::Filters kind, bool (*isWanted)(const QString &))
{
    QStringList names = QDir(folder).entryList(kind, QDir::Unsorted);
    names.removeIf([&](const QString &name) { return !isWanted(name); });
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

QStringList capsulesIn(const QString &folder)
{
    QList<std::pair<qsizetype, QString>> ranked;
    for (const QString &stateFolder :
         QStringList{u"."_s} + namesIn(folder, QDir::Dirs | QDir::Hidden, isStateFolderName)) {
        const QDir dir(QDir(folder).filePath(stateFolder));
        for (const QString &name : namesIn(dir.path(), QDir::Files, isCapsuleName)) {
            if (roleOf(stateFolder + u'/' + name) == FileRole::Capsule)
                ranked.append({rankOfCapsuleName(name).value_or(0), QDir::cleanPath(dir.absoluteFilePath(name))});
        }
    }
    std::ranges::stable_sort(
        ranked, {}, [](const auto &entry) { return std::pair(entry.first, -chainNumberOf(entry.second).value_or(0)); });

    QStringList paths;
    QStringList passed;
    for (const auto &[rank, path] : std::as_const(ranked)) {
        if (passed.contains(path) || passed.contains(resolvedPath(path)))
            continue;
        paths += path;
        passed << resolvedPath(path) << earlierChainFiles(path);
    }
    return paths;
}

QString usualCapsulePathIn(const QString &folder)
{
    const QString &name = formats().first().usualPath;
    return QDir(projectRootOf(QDir(folder).absoluteFilePath(name))).filePath(name);
}

Result<QString> findCapsule(const QString &fileOrFolder)
{
    QString start = QDir::cleanPath(QFileInfo(fileOrFolder).absoluteFilePath());
    if (!QFileInfo(start).isDir())
        return start;
    for (QString folder = start;; folder = QFileInfo(folder).path()) {
        if (const QStringList found = capsulesIn(folder); !found.isEmpty())
            return found.first();
        if (QFileInfo::exists(folder + "/.git"_L1) || git::workTreeOf(folder).isEmpty() || isTopFolder(folder))
            break;
    }
    return failure(Tr::tr("There is no capsule in %1.").arg(QDir::toNativeSeparators(start)));
}

} // namespace capsule
