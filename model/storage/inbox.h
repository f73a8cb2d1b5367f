#pragma once

#include <QFileSystemWatcher>
#include <QLockFile>

namespace capsule {

/// How a second launch hands its arguments to the running editor: as a file in a private folder.
/// A local socket would need Qt Network, which takes longer to load than the window takes to appear.
class Inbox : public QObject {
    Q_OBJECT

public:
    /// Editors with different names, such as those on two displays, do not hear of each other.
    explicit Inbox(const QString &name, QObject *parent = nullptr);

    /// Starts to receive, unless another running editor does.
    bool claim();
    /// Waits until the editor that holds the inbox has taken the message. False if it does not in time.
    bool send(const QStringList &message) const;

signals:
    void received(const QStringList &message);

private:
    void collect();

    QString m_folder;
    QLockFile m_lock;
    QFileSystemWatcher m_watcher;
};

} // namespace capsule
