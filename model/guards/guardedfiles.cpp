#include "model/guards/guardedfiles.h"

#include "model/canon/canon.h"
#include "model/git/repository.h"
#include "model/project/discovery.h"
#include "model/storage/userfolders.h"

#include <QDir>
#include <QDirListing>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

FileRole roleByName(const QString &path)
{
    if (isCanonPath(path))
        return FileRole::Canon;
    return hasCapsuleName(path) ? FileRole::Capsule : FileRole::Other;
}

QString textIfReadable(const QString &path)
{
    return QString::fromUtf8(readDisk(path).value_or(DiskContent()).value_or(QByteArray()));
}

FileRole roleBySettings(const QString &path)
{
    const QString settings = textIfReadable(projectRootOf(path) + "/.capsule.json"_L1);
    // Reading the settings in earnest loads the formats.
    if (!settings.contains(QFileInfo(path).fileName()) && !settings.contains(u'\\'))
        return FileRole::Other;
    const Project project = projectOf(path);
    const QString name = project.relativePath(path);
    if (name == project.settings.canonTarget)
        return FileRole::Canon;
    return project.settings.formats.contains(name) ? FileRole::Capsule : FileRole::Other;
}

} // namespace

GuardedFiles::GuardedFiles(const QString &folder)
    : m_folder(resolvedPath(folder))
{
    const QString top = git::workTreeOf(m_folder);
    for (QString above = m_folder;; above = QFileInfo(above).path()) {
        noteFolder(above);
        for (const QString &holder : holderNames() + QStringList{u".claude/rules"_s})
            noteFolder(above + u'/' + holder);
        if (above.size() <= top.size() || top.isEmpty())
            break;
    }
    m_linkTargets.insert(resolvedPath(userCanonPath()), FileRole::Canon);
    noteMentionsIn(userCanonPath(), 0);
}

void GuardedFiles::noteFolder(const QString &folder)
{
    for (const QDirListing::DirEntry &entry : QDirListing(folder)) {
        if (!entry.fileName().endsWith(".md"_L1, Qt::CaseInsensitive))
            continue;
        const FileRole role = roleByName(entry.filePath());
        if (role != FileRole::Other)
            m_linkTargets.insert(resolvedPath(entry.filePath()), role);
        if (role == FileRole::Canon)
            noteMentionsIn(entry.filePath(), 0);
    }
}

void GuardedFiles::noteMentionsIn(const QString &path, int hops)
{
    const QString text = hops < maxImportHops ? textIfReadable(path) : QString();
    const auto isInName = [](QChar c) { return c.isLetterOrNumber() || QStringView(u"_~./@+-").contains(c); };
    for (qsizetype at = text.indexOf(u'@'); at >= 0; at = text.indexOf(u'@', at)) {
        QString name;
        for (++at; at < text.size() && isInName(text[at]); ++at)
            name += text[at];
        while (name.endsWith(u'.'))
            name.chop(1);
        const QFileInfo file(name.startsWith("~/"_L1) ? homeFolder() + name.sliced(1)
                                                      : QFileInfo(path).dir().filePath(name));
        if (file.isFile() && !m_mentioned.contains(resolvedPath(file.filePath()))) {
            m_mentioned += resolvedPath(file.filePath());
            noteMentionsIn(file.filePath(), hops + 1);
        }
    }
}

FileRole GuardedFiles::roleOf(const QString &path) const
{
    const QString target = resolvedPath(path);
    for (const FileRole role :
         {roleByName(QDir::cleanPath(path)), roleByName(target), m_linkTargets.value(target), roleBySettings(target)}) {
        if (role != FileRole::Other)
            return role;
    }
    if (!m_mentioned.contains(target))
        return FileRole::Other;
    const QString standIn = m_folder + "/CAPSULE.md"_L1;
    const auto isTarget = [&](const CanonFile &file) { return resolvedPath(file.path) == target; };
    return std::ranges::any_of(loadCanon(projectOf(standIn), standIn).files, isTarget) ? FileRole::Canon
                                                                                       : FileRole::Other;
}

} // namespace capsule
