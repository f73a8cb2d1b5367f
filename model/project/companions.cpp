#include "model/project/companions.h"

#include "model/git/repository.h"
#include "model/project/layouts.h"
#include "model/storage/files.h"
#include "model/storage/userfolders.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Empty unless the user's settings move the auto memory elsewhere.
QString chosenMemoryFolder()
{
    const DiskContent settings = readDisk(userCanonFolder() + "/settings.json"_L1).value_or(DiskContent());
    const QString folder =
        QJsonDocument::fromJson(settings.value_or(QByteArray()))["autoMemoryDirectory"_L1].toString();
    return folder.startsWith("~/"_L1) ? homeFolder() + folder.sliced(1) : folder;
}

QString autoMemoryFolderOf(const QString &folder)
{
    if (const QString chosen = chosenMemoryFolder(); !chosen.isEmpty())
        return chosen;
    const QString workTree = git::workTreeOf(folder);
    QString name = workTree.isEmpty() ? folder : git::mainWorkTreeOf(workTree);
    std::ranges::replace_if(name, [](QChar c) { return c.unicode() >= 0x80 || !c.isLetterOrNumber(); }, u'-');
    return userCanonFolder() + "/projects/"_L1 + name + "/memory"_L1;
}

} // namespace

QStringList companionsOf(const QString &path)
{
    const QFileInfo file(path);
    FileFinder finder;
    QStringList found;
    for (const PathPattern &companion : layoutOf(path).companions)
        found += finder.filesAt(file.absolutePath(), companion);
    found.removeDuplicates();
    found.removeAll(file.absoluteFilePath());
    return found;
}

QStringList memoriesOf(const QString &folder)
{
    FileFinder finder;
    QStringList found;
    for (const PathPattern &pattern : memoryPatterns())
        found += finder.filesAt(folder, pattern);
    return found + finder.filesAt(autoMemoryFolderOf(folder), PathPattern(u"*.md"_s));
}

bool isAutoMemory(const QString &path)
{
    static const PathPattern usual(u"projects/*/memory/*.md"_s);
    if (!path.endsWith(".md"_L1))
        return false;
    const QString chosen = chosenMemoryFolder();
    return (usual.matchesEndOf(path) && isInside(path, userCanonFolder()))
        || (!chosen.isEmpty() && isInside(path, chosen));
}

} // namespace capsule
