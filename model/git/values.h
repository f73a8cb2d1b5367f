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
    QDateTime date;
};

/// A commit, with the paths that it changed. A rename gives both paths.
/// A merge gives those where it differs from a plain merge of its parents.
struct Change {
    Commit commit;
    QStringList paths;
};

/// What became of a commit that was rebased, squashed or amended.
struct Rewrite {
    QString commit; ///< The commit in the history of HEAD that has its changes.
    /// What that commit and those before it brought in, and the old one lacked. Newest first.
    QList<Change> additions;
};

struct Changes {
    QList<Change> read;
    qsizetype unread = 0;
};

/// A commit that changed one file.
struct FileRevision {
    enum class Kind { Added, Modified, Renamed, Deleted };

    Commit commit;
    QString path; ///< The file's name in this commit.
    Kind kind = Kind::Modified;
    QString blob; ///< Empty when deleted.
    QString previousBlob; ///< In the first parent, under the name it had there. Empty when added.
};

enum class FileState { Clean, Modified, Untracked, Ignored };

} // namespace capsule::git
