#include "model/storage/pathwatcher.h"

#include "model/storage/files.h"

#include <QFileInfo>

using namespace std::chrono_literals;

namespace capsule {

PathWatcher::PathWatcher(QObject *parent)
    : QObject(parent)
    , m_settling(this)
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(120ms);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    // A busy folder must not put the signal off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive())
            m_settling.start();
    });
    connect(&m_settling, &QTimer::timeout, this, [this] {
        rearm();
        emit touched();
    });
}

void PathWatcher::watch(const QStringList &paths)
{
    m_paths = paths;
    rearm();
}

// A watch follows the inode, so it is lost when a file is replaced by a rename, which is how agents write.
void PathWatcher::rearm()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    QStringList wanted;
    for (const QString &path : std::as_const(m_paths)) {
        for (const QString &name : {path, resolvedPath(path)}) {
            QFileInfo info(name);
            if (info.exists())
                wanted += name;
            do
                info.setFile(info.absolutePath());
            while (!info.exists() && !isTopFolder(info.filePath()));
            wanted += info.filePath();
        }
    }
    wanted.removeDuplicates();
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted);
}

} // namespace capsule
