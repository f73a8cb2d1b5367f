#include "model/board/scan.h"

#include "model/git/repository.h"
#include "model/project/discovery.h"
#include "model/project/filerole.h"
#include "model/project/layouts.h"
#include "model/storage/files.h"

#include <QDirListing>
#include <QQueue>
#include <QSet>
#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool holdsDependencies(const QString &name)
{
    static const QSet<QString> names{u"node_modules"_s,   u"bower_components"_s,
                                     u"jspm_packages"_s,  u"vendor"_s,
                                     u"third_party"_s,    u"third-party"_s,
                                     u"site-packages"_s,  u"venv"_s,
                                     u"__pycache__"_s,    u"Pods"_s,
                                     u"Carthage"_s,       u"_deps"_s,
                                     u"vcpkg_installed"_s};
    return names.contains(name);
}

bool isWorkTree(const QString &folder)
{
    return QFileInfo::exists(folder + "/.git"_L1);
}

bool mayStartLayout(const QString &name)
{
    return std::ranges::any_of(layouts(), [&](const Layout &layout) {
        return std::ranges::any_of(layout.files, [&](const PathPattern &file) {
            return PathPattern(file.names().first()).matchesEndOf(name);
        });
    });
}

/// All under the usual names, and the folder's own capsule. A name such as STATUS.md counts only at the root.
QStringList capsulesToList(const QString &folder, bool isRoot)
{
    QStringList listed = capsulesIn(folder);
    const QString own = candidatesIn(folder).value(0);
    const bool isBelieved = isRoot || roleOf(own) == FileRole::Capsule;
    // A layout's own folder may look like a project, too.
    if (!own.isEmpty() && isBelieved && !listed.contains(own) && (isWorkTree(folder) || workingFolderOf(own) == folder))
        listed.prepend(own);
    return listed;
}

class Scanner {
public:
    Scanner(const std::function<void(const Listing &)> &found, const git::Cancelled &cancelled)
        : m_found(found)
        , m_cancelled(cancelled)
    {
    }

    /// Visits the folders outside repositories, and the root of each repository.
    void visitRoots(const QString &start)
    {
        for (QQueue<QString> queue{{start}}; !queue.isEmpty() && !isCancelled();) {
            const QString folder = queue.dequeue();
            if (m_seen.contains(folder))
                continue;
            const QStringList children = visit(folder, true);
            if (isWorkTree(folder)) {
                m_insides.enqueue({folder, children});
                queue += git::linkedWorkTrees(folder);
            } else if (const QString above = folder == start ? git::workTreeOf(folder) : QString(); !above.isEmpty()) {
                m_insides.enqueue({above, children});
            } else {
                queue += children;
            }
        }
    }

    void visitInsides()
    {
        while (!m_insides.isEmpty() && !isCancelled()) {
            auto [workTree, folders] = m_insides.dequeue();
            const Result<git::Repository> repository =
                folders.isEmpty() ? failure({}) : git::Repository::open(workTree);
            while (!folders.isEmpty() && !isCancelled()) {
                const QString folder = folders.takeLast();
                // A repository is a project of its own, even where the one around it ignores it.
                if (isWorkTree(folder))
                    visitRoots(folder);
                else if (!isFolderOfExamples(folder.section(u'/', -1))
                         && (!repository || !repository->ignores(QDir(workTree).relativeFilePath(folder) + u'/')))
                    folders += visit(folder, false);
            }
        }
    }

private:
    bool isCancelled() const { return git::isCancelled(m_cancelled); }

    /// Reports a folder, and returns the folders in it.
    QStringList visit(const QString &folder, bool isAlwaysWatched)
    {
        m_seen += folder;
        Listing listing{.folder = folder, .watched = {folder}};
        QStringList children;
        bool mayHoldCapsule = isAlwaysWatched;
        for (const QDirListing::DirEntry &entry : QDirListing(folder, QDirListing::IteratorFlag::IncludeHidden)) {
            const QString name = entry.fileName();
            mayHoldCapsule =
                mayHoldCapsule || rankOfCapsuleName(name) || isStateFolderName(name) || mayStartLayout(name);
            if (!entry.isDir())
                continue;
            if (isStateFolderName(name))
                listing.watched += entry.filePath();
            // Other links are not followed, since they can run in circles.
            if (!name.startsWith(u'.') && !holdsDependencies(name)
                && (!entry.isSymLink() || isWorkTree(entry.filePath())))
                children += entry.isSymLink() ? resolvedPath(entry.filePath()) : entry.filePath();
        }
        // What a state folder has is listed with the folder above it.
        if (mayHoldCapsule && (isWorkTree(folder) || !m_stateFolders.contains(folder)))
            listing.capsules = capsulesToList(folder, isAlwaysWatched);
        m_stateFolders.unite({listing.watched.begin() + 1, listing.watched.end()});
        for (const QString &capsule : std::as_const(listing.capsules))
            listing.watched += QFileInfo(capsule).path();
        if (listing.capsules.isEmpty() && isWorkTree(folder))
            listing.capsules += folder;
        if (isWorkTree(folder) && QFileInfo::exists(folder + "/.git/worktrees"_L1))
            listing.watched += folder + "/.git/worktrees"_L1;
        if (isAlwaysWatched || !listing.capsules.isEmpty())
            m_found(listing);
        return children;
    }

    const std::function<void(const Listing &)> &m_found;
    const git::Cancelled &m_cancelled;
    QSet<QString> m_seen;
    QSet<QString> m_stateFolders;
    QQueue<std::pair<QString, QStringList>> m_insides; ///< Each work tree, with its folders that are still to visit.
};

} // namespace

void scanFolder(const QString &folder, ScanDepth depth, const std::function<void(const Listing &)> &found,
                const git::Cancelled &cancelled)
{
    Scanner scanner(found, cancelled);
    scanner.visitRoots(resolvedPath(folder));
    if (depth == ScanDepth::Whole)
        scanner.visitInsides();
}

} // namespace capsule
