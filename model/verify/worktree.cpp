#include "model/verify/worktree.h"

#include "model/claims/wordlists.h"
#include "model/project/project.h"
#include "model/storage/files.h"

#include <QFileInfo>
#include <QTimeZone>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

constexpr qsizetype maxSourceSize = qsizetype(2) * 1024 * 1024;

QByteArray ifSource(const QByteArray &bytes)
{
    const bool isBinary = QByteArrayView(bytes).left(8000).contains('\0');
    return isBinary || bytes.size() > maxSourceSize ? QByteArray() : bytes;
}

} // namespace

WorkTree::WorkTree(const git::Repository &repository, const QString &ownPath)
    : m_root(repository.workTree() + u'/')
    , m_head(repository.head().id)
    , m_upstream(repository.commitByRevision(u"@{upstream}"_s).value_or(git::Commit()).id)
{
    const Result<QStringList> changed = repository.changedPaths();
    if (!changed) {
        m_problem = changed.error().message;
        return;
    }
    for (const QString &path : *changed) {
        const QFileInfo file(m_root + path);
        if (path == ownPath || path == settingsName || file.isSymLink() || (file.exists() && !file.isFile()))
            continue;
        const qint64 time = file.lastModified(QTimeZone::UTC).toMSecsSinceEpoch();
        m_dirty.insert(path, file.exists() ? u"%1 %2"_s.arg(file.size()).arg(time) : QString());
    }
}

bool WorkTree::isSameAs(const WorkTree &other) const
{
    return m_problem.isEmpty() && other.m_problem.isEmpty() && m_root == other.m_root && m_head == other.m_head
        && m_upstream == other.m_upstream && m_dirty == other.m_dirty;
}

bool WorkTree::holds(const git::Repository &repository, const QString &path) const
{
    if (QFileInfo::exists(m_root + path))
        return true;
    if (!repository.entryAt(m_head, path))
        return false;
    if (!m_problem.isEmpty()) {
        return std::ranges::any_of(repository.leftOutPaths().value_or(QStringList()), [&](const QString &leftOut) {
            return (path + u'/').startsWith(leftOut) || leftOut.startsWith(path + u'/');
        });
    }
    const QString folder = path + u'/';
    const auto inside = m_dirty.lowerBound(folder);
    const bool isFolderDeleted = inside != m_dirty.end() && inside.key().startsWith(folder);
    return !m_dirty.contains(path) && !isFolderDeleted;
}

Result<QByteArray> WorkTree::contentOf(const git::Repository &repository, const QString &path) const
{
    const QFileInfo info(m_root + path);
    if (!info.isFile())
        return m_dirty.contains(path) ? QByteArray()
                                      : sourceOf(repository, repository.entryAt(m_head, path).value_or(QString()));
    if (info.size() > maxSourceSize)
        return QByteArray();
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return cannotOpen(path, file.errorString());
    return ifSource(file.read(info.size()));
}

const Result<QStringList> &WorkTree::files(const git::Repository &repository)
{
    if (m_files)
        return *m_files;
    m_files = repository.filesChanged({}, m_head).transform([&](const QList<git::FileChange> &committed) {
        QStringList paths;
        for (const git::FileChange &file : committed) {
            if (!m_dirty.contains(file.path))
                paths += file.path;
        }
        for (const auto &[path, state] : std::as_const(m_dirty).asKeyValueRange()) {
            if (!state.isEmpty())
                paths += path;
        }
        return paths;
    });
    return *m_files;
}

QStringList WorkTree::endingIn(const git::Repository &repository, const QString &name)
{
    const auto lastPartOf = [](const QString &path) { return path.sliced(path.lastIndexOf(u'/', -2) + 1); };
    if (m_byLastPart.isEmpty()) {
        QSet<QString> folders;
        for (const QString &path : files(repository).value_or(QStringList())) {
            m_byLastPart.insert(lastPartOf(path), path);
            for (QString folder = path; (folder = folder.left(folder.lastIndexOf(u'/', -2) + 1)).size() > 0;) {
                if (folders.contains(folder))
                    break;
                folders += folder;
                m_byLastPart.insert(lastPartOf(folder), folder);
            }
        }
    }
    QStringList paths = m_byLastPart.values(lastPartOf(name));
    const QString ending = u'/' + name;
    paths.removeIf([&](const QString &path) { return path != name && !path.endsWith(ending); });
    paths.sort();
    return paths;
}

Result<QByteArray> sourceOf(const git::Repository &repository, const QString &blob)
{
    if (blob.isEmpty())
        return QByteArray();
    const Result<QByteArray> bytes = repository.blob(blob);
    if (!bytes && repository.sizeOfBlob(blob).value_or(0) > maxSourceSize)
        return QByteArray();
    return bytes.transform(ifSource);
}

} // namespace capsule::verify
