#include "model/history/versions.h"

#include "model/base/tr.h"
#include "model/project/series.h"

#include <QFileInfo>

namespace capsule {

QString Version::label() const
{
    return source == Source::Commit ? git::shortId(commit.id) : commit.subject;
}

VersionStore::VersionStore(const Project &project, const QString &path)
    // Git holds a link's target as its content, so the history is that of the file behind it.
    : m_relativePath(project.pathInGit(path))
    , m_earlierFiles(earlierInSeries(path))
    , m_repository(git::workTreeOf(project.root).isEmpty() ? failure(Tr::tr("The file is not in a git repository."))
                                                           : git::Repository::open(project.root))
{
}

Result<> VersionStore::walk(const std::function<bool(const Version &)> &visit, const git::Cancelled &cancelled) const
{
    for (const QString &path : m_earlierFiles) {
        const Result<DiskFile> diskFile = readExisting(path).and_then(ifOutlinable);
        if (!diskFile)
            return std::unexpected(diskFile.error());
        const QFileInfo info(path);
        if (!visit({.source = Version::Source::SeriesFile,
                    .commit = {.subject = info.fileName(), .date = timeOfSeriesFile(path)},
                    .path = m_relativePath.left(m_relativePath.lastIndexOf(u'/') + 1) + info.fileName(),
                    .text = diskFile->file.text()}))
            break;
    }
    if (isSeries())
        return {};
    if (!m_repository)
        return std::unexpected(m_repository.error());
    return m_repository->walkVersions(
        m_relativePath,
        [&](const git::FileRevision &found) {
            return visit(
                {Version::Source::Commit, found.commit, found.path, found.kind, found.blob, found.previousBlob});
        },
        cancelled);
}

Result<QString> VersionStore::blobText(const QString &blob) const
{
    if (blob.isEmpty())
        return QString();
    if (!m_repository)
        return std::unexpected(m_repository.error());
    return m_repository->text(blob).and_then(
        [](const QString &text) { return checkLineCount(text).transform([&] { return text; }); });
}

Result<QString> VersionStore::textOf(const Version &version) const
{
    if (version.source == Version::Source::Reference)
        return textAt(version.commit.id);
    return version.source == Version::Source::Commit ? blobText(version.blob) : version.text;
}

Result<QString> VersionStore::textAt(const QString &revision) const
{
    if (!m_repository)
        return std::unexpected(m_repository.error());
    const Result<git::Commit> commit = m_repository->commitByRevision(revision);
    if (!commit)
        return std::unexpected(commit.error());
    std::optional<QString> blob = m_repository->entryAt(commit->id, m_relativePath);
    if (!blob) {
        const Result<> walked = m_repository->walkVersions(m_relativePath, [&](const git::FileRevision &version) {
            blob = m_repository->entryAt(commit->id, version.path);
            return !blob;
        });
        if (!walked)
            return std::unexpected(walked.error());
    }
    return blobText(blob.value_or(QString()));
}

QList<Version> VersionStore::elsewhere() const
{
    if (!m_repository)
        return {};
    QList<Version> versions;
    const QString own = resolvedPath(m_repository->workTree());
    const QString main = git::mainWorkTreeOf(own);
    for (const QString &workTree : QStringList{main} + git::linkedWorkTrees(main)) {
        const QString path = newestInSeries(workTree + u'/' + m_relativePath);
        if (const Result<DiskFile> disk = readExisting(path).and_then(ifOutlinable); disk && workTree != own)
            versions.append({.source = Version::Source::WorkTree,
                             .commit = {.subject = QFileInfo(workTree).fileName()},
                             .text = disk->file.text()});
    }
    for (const QString &name : m_repository->branchesAndTags())
        versions.append({.source = Version::Source::Reference, .commit = {name, name.section(u'/', 2)}});
    return versions;
}

QString VersionStore::limitation() const
{
    if (isSeries() || !m_repository || !m_repository->isShallow())
        return {};
    return Tr::tr("This is a shallow clone, so older versions are missing. “git fetch --unshallow” brings them.");
}

} // namespace capsule
