#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace capsule {

/// Tells that something may have happened to some files: a write in place, a rename over them, a deletion,
/// a re-creation. The receiver compares content. It never polls.
class PathWatcher : public QObject {
    Q_OBJECT

public:
    explicit PathWatcher(QObject *parent = nullptr);

    void watch(const QStringList &paths);

signals:
    /// Once for a burst of events, so that a file is not read while it is half written.
    void touched();

private:
    void rearm();

    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QStringList m_paths;
};

} // namespace capsule
