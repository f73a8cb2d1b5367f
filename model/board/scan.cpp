#include "model/board/scan.h"

#include "model/git/repository.h"
#include "model/project/discovery.h"
#include "model/project/filerole.h"
#include "model/storage/files.h"

#include <QDirListing>
#include <QQueue>
#include <QSet>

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
                else if (!repository || !repository->ignores(QDir(workTree).relativeFilePath(folder) + u'/'))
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
        bool mayHoldCapsule = false;
        for (const QDirListing::DirEntry &entry : QDirListing(folder, QDirListing::IteratorFlag::IncludeHidden)) {
            const QString name = entry.fileName();
            mayHoldCapsule = mayHoldCapsule || rankOfCapsuleName(name) || isStateFolderName(name);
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
            listing.capsules = capsulesIn(folder);
        m_stateFolders.unite({listing.watched.begin() + 1, listing.watched.end()});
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
