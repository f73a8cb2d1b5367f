#include "model/project/namedfiles.h"

#include "model/base/tr.h"
#include "model/secrets/knownsecrets.h"
#include "model/storage/files.h"
#include "model/text/pattern.h"

#include <QDir>
#include <QDirIterator>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qint64 largestViewed = qint64(1024) * 1024;
constexpr qsizetype mostCompletions = 50;

} // namespace

Result<MaskedText> readNamedFile(const Project &project, const QString &namingPath, const QString &namingText,
                                 const QString &name)
{
    for (const QString &folder : {QFileInfo(namingPath).path(), workingFolderOf(namingPath), project.root}) {
        const QFileInfo file(QDir::cleanPath(QDir(folder).filePath(name)));
        // By its name first, since on Windows even a look at "//host/share" opens a connection.
        if (!file.filePath().startsWith(project.root) || !isInside(file.filePath(), project.root) || !file.isFile())
            continue;
        if (file.size() > largestViewed)
            return failure(Tr::tr("%1 is too large to show.").arg(name));
        return readExisting(file.filePath()).transform([&](const DiskFile &disk) {
            return KnownSecrets(project.settings.dismissed, {namingText}).mask(disk.file.text());
        });
    }
    return failure(Tr::tr("The project has no file %1.").arg(name));
}

QStringList pathsStartingWith(const Project &project, const QString &start)
{
    const QString folder = start.left(start.lastIndexOf(u'/') + 1);
    const QString place = project.root + u'/' + folder;
    if (start.isEmpty() || folder.startsWith(u'/') || !isInside(place, project.root))
        return {};
    QStringList paths;
    QDirIterator entries(place, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    while (entries.hasNext() && paths.size() < mostCompletions) {
        const QFileInfo entry = entries.nextFileInfo();
        const QString path = folder + entry.fileName();
        if (path.startsWith(start) && entry.fileName() != ".git"_L1)
            paths += entry.isDir() ? path + u'/' : path;
    }
    paths.removeAll(start);
    paths.sort();
    return paths;
}

QString pathBeingTyped(QStringView text)
{
    static const Pattern path(uR"(`([\w.@/-]{2,200})\z)"_s);
    const QStringView line = lineAround(text, text.size()).of(text);
    return line.count(u'`') % 2 == 1 ? path.find(line).captured(1) : QString();
}

} // namespace capsule
