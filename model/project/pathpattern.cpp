#include "model/project/pathpattern.h"

#include <QDirListing>

#include <ranges>

namespace capsule {
namespace {

bool fitsWildcards(QStringView name, QStringView pattern)
{
    for (; !pattern.isEmpty() && pattern.front() != u'*'; pattern.slice(1), name.slice(1)) {
        if (name.isEmpty() || (pattern.front() != u'?' && pattern.front().toLower() != name.front().toLower()))
            return false;
    }
    if (pattern.isEmpty())
        return name.isEmpty();
    for (qsizetype skipped = name.size(); skipped >= 0; --skipped) {
        if (fitsWildcards(name.sliced(skipped), pattern.sliced(1)))
            return true;
    }
    return false;
}

QStringList pathsFitting(const QString &folder, const QStringList &names, const QString &pattern)
{
    QStringList paths;
    for (const QString &name : names) {
        if (fitsWildcards(name, pattern))
            paths += folder + u'/' + name;
    }
    return paths;
}

} // namespace

PathPattern::PathPattern(const QString &pattern)
    : m_names(pattern.split(u'/'))
{
}

bool PathPattern::matchesEndOf(QStringView path) const
{
    for (const QString &pattern : m_names | std::views::reverse) {
        const qsizetype slash = path.lastIndexOf(u'/');
        if (!fitsWildcards(path.sliced(slash + 1), pattern))
            return false;
        path.truncate(std::max<qsizetype>(0, slash));
    }
    return true;
}

FileFinder::Names FileFinder::namesIn(const QString &folder)
{
    if (!m_listed.contains(folder)) {
        Names &names = m_listed[folder];
        for (const QDirListing::DirEntry &entry : QDirListing(folder, QDirListing::IteratorFlag::IncludeHidden)) {
            if (entry.isDir())
                names.folders += entry.fileName();
            else if (entry.isFile())
                names.files += entry.fileName();
        }
        names.files.sort();
        names.folders.sort();
    }
    return m_listed.value(folder);
}

QStringList FileFinder::foldersIn(const QString &folder, const QString &namePattern)
{
    return pathsFitting(folder, namesIn(folder).folders, namePattern);
}

QStringList FileFinder::filesAt(const QString &folder, const PathPattern &pattern)
{
    QStringList folders{folder};
    for (const QString &name : pattern.names().first(pattern.names().size() - 1)) {
        for (const QString &above : std::exchange(folders, {}))
            folders += foldersIn(above, name);
    }
    QStringList files;
    for (const QString &each : std::as_const(folders))
        files += pathsFitting(each, namesIn(each).files, pattern.names().last());
    return files;
}

} // namespace capsule
