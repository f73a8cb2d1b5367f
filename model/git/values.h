#pragma once

#include <QDateTime>
#include <QList>
#include <QString>

#include <functional>

// What the git layer returns. Ids are full hashes. Paths are relative to the work tree, with "/".

namespace capsule::git {

/// Asked now and then during long work, from any thread. True stops the work early.
using Cancelled = std::function<bool()>;

inline bool isCancelled(const Cancelled &cancelled)
{
    return cancelled && cancelled();
}

inline QString shortId(const QString &id)
{
    return id.left(7);
}

struct Commit {
    QString id;
    QString subject;
    QString author;
    QDateTime date; ///< The author's date, in the author's time zone.
    QStringList parents;
};

struct Head {
    QString id; ///< Empty before the first commit.
    QString subject;
    QString branch; ///< Empty when detached.
};

/// A commit that is no merge, with the paths that it changed. A rename gives both paths.
struct Change {
    Commit commit;
    QStringList paths;
};

/// A commit that changed one file.
struct Version {
    enum class Kind { Added, Modified, Renamed, Deleted };

    Commit commit;
    QString path; ///< The file's name in this commit.
    Kind kind = Kind::Modified;
    QString blob; ///< Empty when deleted.
    QString previousBlob; ///< In the first parent, under the name it had there. Empty when added.
};

enum class FileState { Clean, Modified, Untracked, Ignored };

} // namespace capsule::git
