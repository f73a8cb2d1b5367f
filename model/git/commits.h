#pragma once

#include "model/git/values.h"
#include "model/text/diff.h"

// What the git layer returns about the content of commits.

namespace capsule::git {

/// A regular file that differs between two commits. A blob's id is empty on the side that lacks the file.
struct FileChange {
    QString path;
    QString before;
    QString after;
};

struct LoggedCommit {
    Commit commit;
    QString body; ///< The message after the subject.
    QList<FileChange> files; ///< None for a merge.
};

/// The commits of `commit..HEAD`, oldest first.
struct CommitSpan {
    QStringList ids; ///< Of a long span, only both ends.
    qsizetype total = 0;
};

struct FilePatch {
    QString path;
    QString oldPath; ///< Set for a rename.
    FileRevision::Kind kind = FileRevision::Kind::Modified;
    QList<DiffLine> lines;
    QString omission; ///< Why some or all lines are missing: a binary file, a long diff.
};

/// One commit, to be read by a person. A merge is compared with its first parent.
struct CommitDetails {
    Commit commit;
    QString message;
    QList<FilePatch> files;
    qsizetype filesLeftOut = 0;
};

} // namespace capsule::git
