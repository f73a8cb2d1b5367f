#include "model/project/discovery.h"

#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/git/repository.h"
#include "model/project/chainnames.h"
#include "model/project/companions.h"
#include "model/project/filerole.h"
#include "model/project/layouts.h"
#include "model/project/opening.h"
#include "model/project/project.h"
#include "model/project/recency.h"
#include "model/project/series.h"
#include "model/project/statecontent.h"
#include "model/storage/files.h"

#include <QDir>

#include <QLocale>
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

/// The file at a path from `.capsule.json`, if it is there and can be this folder's capsule.
QStringList namedFileIn(const QString &folder, const Project &project, const QString &name)
{
    const QString path = QDir::cleanPath(project.root + u'/' + name);
    const bool isHere = resolvedPath(folder) == project.root || resolvedPath(folder) == workingFolderOf(path);
    if (name.isEmpty() || !isHere || !isInside(path, project.root) || !isCheckedAsCapsule(path))
        return {};
    const QString newest = newestInSeries(path);
    return QFileInfo(newest).isFile() ? QStringList{newest} : QStringList();
}

QStringList pinnedOrUsualIn(const QString &folder, const Project &project)
{
    return namedFileIn(folder, project, project.settings.capsule) + capsulesIn(folder);
}

/// Where a layout's pointer names the folder of one of its files, the others are no candidates.
void followPointer(const QString &folder, const Layout &layout, QStringList &files)
{
    if (layout.pointerFile.isEmpty() || files.size() < 2)
        return;
    const QString written = textIfReadable(folder + u'/' + layout.pointerFile).trimmed();
    for (const QString &name : {qEnvironmentVariable(qPrintable(layout.pointerVariable)), written}) {
        const auto pointedAt = std::ranges::find(std::as_const(files), name,
                                                 [](const QString &path) { return path.section(u'/', -2, -2); });
        if (pointedAt != files.cend()) {
            files = {QString(*pointedAt)};
            return;
        }
    }
}

bool holdsState(const QString &path)
{
    return openCapsule(path)
        .transform([](const OpenedCapsule &file) { return keepsState(file.outline); })
        .value_or(false);
}

/// Without the files whose name says too little, unless they hold state and belong to no other candidate.
QStringList provenLayoutFilesIn(const QString &folder)
{
    QStringList files = layoutFilesIn(folder);
    const auto isLoose = [&](const QString &path) {
        return matchLayout(path.sliced(folder.size())).value_or(LayoutMatch()).isLoose;
    };
    QStringList companions;
    for (const QString &path : std::as_const(files))
        companions += isLoose(path) ? QStringList() : companionsOf(path);
    files.removeIf(
        [&](const QString &path) { return isLoose(path) && (companions.contains(path) || !holdsState(path)); });
    return files;
}

QStringList withLastWrittenFirst(const QStringList &paths)
{
    return paths.isEmpty() ? paths : QStringList{lastWrittenOf(paths)} + paths;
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

QStringList layoutFilesIn(const QString &folder)
{
    FileFinder finder;
    QStringList homes{folder};
    for (const QString &name : layoutHomeNames())
        homes += finder.foldersIn(folder, name);
    QStringList all;
    for (const Layout &layout : layouts()) {
        QStringList files;
        for (const PathPattern &pattern : layout.files + layout.looseFiles) {
            // Of two plans that one commit wrote, the later name is the likelier.
            for (const QString &home : std::as_const(homes))
                std::ranges::reverse_copy(finder.filesAt(home, pattern), std::back_inserter(files));
        }
        files.removeDuplicates();
        followPointer(folder, layout, files);
        all += files;
    }
    all = withoutEarlierVersions(all);
    all.removeIf([](const QString &path) { return !matchLayout(path) || !isCheckedAsCapsule(path); });
    return all;
}

QStringList candidatesIn(const QString &folder)
{
    const Project project = projectIn(folder);
    QStringList named;
    for (const QString &name : project.settings.formats.keys())
        named += namedFileIn(folder, project, name);
    const QStringList first = pinnedOrUsualIn(folder, project) + withLastWrittenFirst(named);
    const QStringList others = provenLayoutFilesIn(folder);

    QStringList paths;
    QSet<QString> seen;
    for (const QString &path : first + (first.isEmpty() ? withLastWrittenFirst(others) : others)) {
        if (seen.contains(resolvedPath(path)))
            continue;
        paths += path;
        seen += resolvedPath(path);
        for (const QString &earlier : earlierChainFiles(path))
            seen += resolvedPath(earlier);
    }
    return paths;
}

QString reasonForChoosing(const QString &path)
{
    const QString folder = workingFolderOf(path);
    const Project project = projectIn(folder);
    if (!pinnedOrUsualIn(folder, project).isEmpty())
        return {};
    QStringList names;
    for (const QString &candidate : candidatesIn(folder))
        names += project.relativePath(candidate);
    if (names.size() < 2)
        return {};
    const QString others = names.mid(1, 3).join(", "_L1) + (names.size() > 4 ? u", …"_s : QString());
    const QString reason = project.settings.formats.contains(names.first())
        ? Tr::tr("%1 is taken for the capsule, since .capsule.json names it. The project also has %2.")
        : Tr::tr("%1 is taken for the capsule, since it was written last. The project also has %2.");
    return reason.arg(names.first(), others);
}

QString usualCapsulePathIn(const QString &folder)
{
    const QString &name = formats().first().usualPath;
    return QDir(projectRootOf(QDir(folder).absoluteFilePath(name))).filePath(name);
}

QStringList foldersUpToRoot(const QString &folder)
{
    QStringList folders{folder};
    const QString top = git::workTreeOf(folder);
    while (!top.isEmpty() && folders.last().size() > top.size())
        folders += QFileInfo(folders.last()).path();
    return folders;
}

Result<QString> findCapsule(const QString &fileOrFolder)
{
    QString start = QDir::cleanPath(QFileInfo(fileOrFolder).absoluteFilePath());
    if (!QFileInfo(start).isDir())
        return start;
    const QStringList folders = foldersUpToRoot(start);
    for (const QString &folder : folders) {
        if (const QStringList found = pinnedOrUsualIn(folder, projectIn(folder)); !found.isEmpty())
            return found.first();
    }
    for (const QString &folder : folders) {
        if (const QStringList found = candidatesIn(folder); !found.isEmpty())
            return found.first();
    }
    return failure(Tr::tr("There is no capsule in %1.").arg(QDir::toNativeSeparators(start)));
}

} // namespace capsule
