#include "model/board/board.h"

#include "model/storage/files.h"

#include <QFileInfo>

using namespace std::chrono_literals;

namespace capsule {
namespace {

/// Beyond this many, a new capsule is noticed only by a refresh. Watches are a limited resource of the system.
constexpr qsizetype mostWatchedFolders = 4000;

void enqueueOnce(QStringList &queue, const QString &path)
{
    if (!queue.contains(path))
        queue += path;
}

} // namespace

Board::Board(QObject *parent)
    : QObject(parent)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(250ms);
    connect(&m_settling, &QTimer::timeout, this, &Board::work);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &Board::noteChange);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &Board::noteChange);
}

void Board::setSources(const QStringList &folders, const QStringList &files)
{
    m_files.clear();
    for (const QString &file : files) {
        if (QFileInfo::exists(file))
            m_files += resolvedPath(file);
    }
    if (std::exchange(m_folders, folders) != folders)
        refresh();
    removeIf([this](const QString &path) { return isLoose(path) && !m_files.contains(path); });
    work();
}

void Board::setActive(bool isActive)
{
    m_isActive = isActive;
    work();
}

void Board::refresh()
{
    m_scanning.cancel();
    m_needsWholeScan = true;
    m_isSearching = true;
    m_pathsToVerify = m_rowOf.keys();
    work();
}

void Board::recheck(const QString &path)
{
    if (m_rowOf.contains(resolvedPath(path)))
        enqueueOnce(m_pathsToVerify, resolvedPath(path));
    work();
}

void Board::work()
{
    if (!m_isActive)
        return;
    for (const QString &file : std::as_const(m_files)) {
        if (!m_rowOf.contains(file))
            add(pendingRow(file));
    }
    if (!m_scanning.isRunning())
        scanNext();
    for (Job &job : m_verifying) {
        if (!job.isRunning())
            verifyNext(job);
    }
    emit progressed();
}

void Board::scanNext()
{
    const bool isWhole = std::exchange(m_needsWholeScan, false);
    if (!isWhole && m_foldersToScan.isEmpty())
        return;
    const QStringList changed = std::exchange(m_foldersToScan, {});
    if (isWhole)
        m_foldersWatching.clear();
    const auto scan = [this, folders = isWhole ? m_folders : changed, isWhole](const Job::Ticket &ticket) {
        QSet<QString> paths;
        const auto report = [&](const Listing &listing) {
            QList<BoardRow> rows;
            for (const QString &capsule : listing.capsules) {
                rows += pendingRow(resolvedPath(capsule));
                paths += rows.last().path;
            }
            ticket.deliver([this, listing, rows] { takeIn(listing, rows); });
        };
        for (const QString &folder : folders)
            scanFolder(folder, ScanDepth::Roots, report, ticket);
        if (!isWhole)
            return paths;
        for (const QString &folder : folders)
            scanFolder(folder, ScanDepth::Whole, report, ticket);
        return paths;
    };
    m_scanning.start(scan, [this, isWhole](const QSet<QString> &found) {
        if (isWhole) {
            m_isSearching = false;
            m_listedIn.removeIf([&](const auto &entry) { return !found.contains(entry.key()); });
            m_files.removeIf([](const QString &file) { return !QFileInfo::exists(file); });
            removeIf([this](const QString &path) { return isLoose(path) && !m_files.contains(path); });
            dropUnusedWatches();
        }
        m_missingFolders = m_folders;
        m_missingFolders.removeIf([](const QString &folder) { return QFileInfo(folder).isDir(); });
        work();
    });
}

void Board::takeIn(const Listing &listing, const QList<BoardRow> &rows)
{
    if (m_foldersWatching.size() < mostWatchedFolders)
        watch(listing.watched, listing.folder, m_foldersWatching);
    bool hasNewRow = false;
    for (const BoardRow &row : rows) {
        hasNewRow = hasNewRow || !m_listedIn.contains(row.path);
        m_listedIn.insert(row.path, listing.folder);
        if (!m_rowOf.contains(row.path))
            add(row);
    }
    if (!hasNewRow)
        return;
    // The new one may stand in for an old one: a renamed file, or the next file of a series.
    removeIf([&](const QString &path) {
        return m_listedIn.value(path) == listing.folder && std::ranges::find(rows, path, &BoardRow::path) == rows.end()
            && !m_files.contains(path);
    });
    work();
}

void Board::verifyNext(Job &job)
{
    const auto next = std::ranges::find_if(
        m_pathsToVerify, [this](const QString &path) { return !m_pathsBeingVerified.contains(path); });
    if (next == m_pathsToVerify.end())
        return;
    const QString path = m_pathsToVerify.takeAt(next - m_pathsToVerify.begin());
    m_pathsBeingVerified += path;
    watch({path}, path, m_rowsWatching); // Before it is read, or a write in between would have no event.
    job.start([path](const Job::Ticket &ticket) { return verifiedRow(path, ticket); },
              [this](const BoardRow &row) {
                  m_pathsBeingVerified.remove(row.path);
                  if (const qsizetype index = m_rowOf.value(row.path, -1); index >= 0) {
                      // What a vanished repository no longer tells is kept, so that the row can be recognised.
                      const BoardRow old = std::exchange(m_rows[index], row);
                      if (!row.problem.isEmpty()) {
                          m_rows[index].project = old.project;
                          m_rows[index].name = old.name;
                      }
                      watch(row.watched, row.path, m_rowsWatching);
                      emit rowChanged(int(index));
                  }
                  if (!m_settling.isActive() || m_pathsToVerify.size() > qsizetype(m_verifying.size()))
                      work();
              });
}

void Board::add(const BoardRow &row)
{
    emit rowAboutToBeAdded(int(m_rows.size()));
    m_rowOf.insert(row.path, m_rows.size());
    m_rows += row;
    m_pathsToVerify += row.path;
    emit rowAdded();
}

void Board::removeIf(const std::function<bool(const QString &)> &isUnwanted)
{
    const qsizetype count = m_rows.size();
    for (qsizetype index = count - 1; index >= 0; --index) {
        const QString path = m_rows[index].path;
        if (!isUnwanted(path))
            continue;
        emit rowAboutToBeRemoved(int(index));
        m_rows.removeAt(index);
        emit rowRemoved();
        m_listedIn.remove(path);
        m_pathsToVerify.removeAll(path);
        m_rowsWatching.removeIf([&](const auto &entry) { return entry.value() == path; });
    }
    if (m_rows.size() == count)
        return;
    m_rowOf.clear();
    for (qsizetype index = 0; index < m_rows.size(); ++index)
        m_rowOf.insert(m_rows[index].path, index);
}

void Board::watch(const QStringList &paths, const QString &owner, QMultiHash<QString, QString> &owners)
{
    for (const QString &path : paths) {
        if (!owners.contains(path, owner))
            owners.insert(path, owner);
    }
    // It passes over those that it watches already, and those that do not exist.
    m_watcher.addPaths(paths);
}

void Board::dropUnusedWatches()
{
    QStringList unused = m_watcher.files() + m_watcher.directories();
    unused.removeIf(
        [this](const QString &path) { return m_rowsWatching.contains(path) || m_foldersWatching.contains(path); });
    if (!unused.isEmpty())
        m_watcher.removePaths(unused);
}

void Board::noteChange(const QString &path)
{
    // A watch follows the inode, so after a rename it would be on the old file. Reading the row sets it again.
    if (!QFileInfo(path).isDir())
        m_watcher.removePath(path);
    for (const QString &row : m_rowsWatching.values(path))
        enqueueOnce(m_pathsToVerify, row);
    for (const QString &folder : m_foldersWatching.values(path))
        enqueueOnce(m_foldersToScan, folder);
    if (!m_settling.isActive())
        m_settling.start();
}

} // namespace capsule
