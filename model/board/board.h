#pragma once

#include "model/base/job.h"
#include "model/board/boardrow.h"
#include "model/board/scan.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <array>

namespace capsule {

/// The capsules beneath some folders, each with its verdict, kept current in the background.
/// It does no work, and reads nothing, while it is not active. It lives on the GUI thread, as long as the window.
class Board : public QObject {
    Q_OBJECT

public:
    explicit Board(QObject *parent = nullptr);

    /// `files` are shown wherever they are, as long as they exist.
    void setSources(const QStringList &folders, const QStringList &files);
    void setActive(bool isActive);
    /// Looks through all folders again, and forgets the capsules that are gone.
    void refresh();
    /// Reads one row again, after a change that no watcher sees.
    void recheck(const QString &path);

    /// In no order.
    const QList<BoardRow> &rows() const { return m_rows; }
    const QStringList &folders() const { return m_folders; }
    const QStringList &missingFolders() const { return m_missingFolders; }
    /// While it looks through all folders, rather than at one that changed.
    bool isSearching() const { return m_isSearching; }
    /// Whether the row is there only because it is one of the `files`.
    bool isLoose(const QString &path) const { return !m_listedIn.contains(path); }

signals:
    void rowAboutToBeAdded(int row);
    void rowAdded();
    void rowChanged(int row);
    void rowAboutToBeRemoved(int row);
    void rowRemoved();
    void progressed();

private:
    void work();
    void scanNext();
    void verifyNext(Job &job);
    void takeIn(const Listing &listing, const QList<BoardRow> &rows);
    void add(const BoardRow &row);
    void removeIf(const std::function<bool(const QString &path)> &isUnwanted);
    void watch(const QStringList &paths, const QString &owner, QMultiHash<QString, QString> &owners);
    void dropUnusedWatches();
    void noteChange(const QString &path);

    QStringList m_folders;
    QStringList m_files;
    bool m_isActive = false;
    QList<BoardRow> m_rows;
    QHash<QString, qsizetype> m_rowOf;
    QHash<QString, QString> m_listedIn; ///< The folder that each capsule was found in.

    bool m_needsWholeScan = false;
    bool m_isSearching = false;
    QStringList m_missingFolders;
    QStringList m_foldersToScan;
    QStringList m_pathsToVerify;
    QSet<QString> m_pathsBeingVerified;
    Job m_scanning;
    std::array<Job, 3> m_verifying; ///< More than one, so that a slow repository holds up only its own row.

    // One watcher serves all rows: the system allows only about a hundred.
    QFileSystemWatcher m_watcher;
    QMultiHash<QString, QString> m_rowsWatching;
    QMultiHash<QString, QString> m_foldersWatching;
    QTimer m_settling;
};

} // namespace capsule
