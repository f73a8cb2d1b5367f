#pragma once

#include "model/verdict/verdict.h"

namespace capsule {

/// A file that a commit can hold.
struct CommitFile {
    QString path; ///< With links followed.
    QString name; ///< From the root of the repository.
    QString committed; ///< Its text in HEAD.
    QString text;
    bool isNew = false;
    /// A rule was migrated to it, so it belongs in the same commit as the capsule.
    bool isMigratedTo = false;
    /// `.capsule.json`, with statements that were marked as still true since the last commit.
    bool holdsNewMarks = false;
    QString obstacle; ///< Why it cannot be committed.

    bool belongsWithCapsule() const { return isMigratedTo || holdsNewMarks; }
};

/// What committing an open file would do.
struct CommitPlan {
    Project project;
    git::Head head;
    Verdict verdict;
    Reading reading;
    CommitFile capsule; ///< With the editor's text.
    /// That text, anchored to HEAD. Nothing if it already is, or cannot be.
    std::optional<QString> anchored;
    bool anchorsByDefault = false; ///< Only where the capsule is known to have seen all the work.
    QList<CommitFile> canon; ///< The canon files of this repository that differ from HEAD, and the marks.
};

/// `migratedTo` are the files that migrations are known to have written. Asks git, and writes nothing.
Result<CommitPlan> planCommit(const Project &project, const Outline &outline, const QStringList &migratedTo);

/// A message that says what changed. `files` are the capsule, if it changed, and the chosen canon files.
QString suggestedMessage(const CommitPlan &plan, const QList<CommitFile> &files);

} // namespace capsule
