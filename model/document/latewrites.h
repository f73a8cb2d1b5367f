#pragma once

#include "model/storage/replacement.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace capsule {

/// Watches the files that a document's saves replaced, for a minute each. A program that had one of them open goes on
/// writing there, where nobody else would ever see it. It lives on the GUI thread.
class LateWrites : public QObject {
    Q_OBJECT

public:
    explicit LateWrites(QObject *parent = nullptr);

    /// `text` is what the file held when it was replaced.
    void watch(const OldFile &file, const QString &text);
    /// Looks now. Returns whether it found anything.
    bool check();

signals:
    void found(const QString &before, const QString &after);

private:
    struct Watched {
        OldFile file;
        QString text;
        QDeadlineTimer end;
    };

    QList<Watched> m_watched;
    QTimer m_timer; ///< A file with no name cannot be given to QFileSystemWatcher.
};

} // namespace capsule
