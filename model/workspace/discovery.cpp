#include "model/workspace/discovery.h"

#include "model/capsule/taskchain.h"
#include "model/git/repository.h"
#include "model/storage/files.h"
#include "model/text/tr.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Lower is likelier. Nothing for a file that is no capsule.
std::optional<qsizetype> rankOf(const QString &holder, const QString &name)
{
    static const QStringList names{u"capsule.md"_s, u"current.md"_s, u"handoff.md"_s, u"session-handoff.md"_s,
                                   u"session_handoff.md"_s};
    const qsizetype rank = names.indexOf(name.toLower());
    if (rank == 1 && holder.compare(".handoff"_L1, Qt::CaseInsensitive) != 0)
        return std::nullopt;
    if (rank >= 0)
        return rank;
    return chainNumberOf(name) ? std::optional(names.size()) : std::nullopt;
}

} // namespace

QStringList capsulesIn(const QString &folder)
{
    const QDir top(folder);
    const QStringList holders = QStringList{u"."_s}
        + top.entryList({u".agent"_s, u".agents"_s, u".claude"_s, u".handoff"_s, u"_handoff"_s, u"docs"_s},
                        QDir::Dirs | QDir::Hidden);
    QList<std::pair<qsizetype, QString>> ranked;
    for (const QString &holder : holders) {
        const QDir dir(top.filePath(holder));
        for (const QString &name : dir.entryList({u"*.md"_s}, QDir::Files)) {
            if (const std::optional<qsizetype> rank = rankOf(holder, name))
                ranked.append({*rank, QDir::cleanPath(dir.absoluteFilePath(name))});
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
