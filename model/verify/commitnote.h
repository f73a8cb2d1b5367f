#pragma once

#include "model/claims/keywords.h"
#include "model/git/commits.h"
#include "model/verify/doubt.h"

#include <QSet>

#include <memory>

namespace capsule::verify {

/// What a commit says that it did.
struct CommitNote {
    struct Line {
        enum class Kind { Subject, Body, NewFile };

        Kind kind = Kind::Subject;
        QString text;
        QList<Keyword> keywords;
    };

    git::Commit commit;
    QList<git::FileChange> files;
    bool isWork = false; ///< It changes more than notes for agents.
    bool changesCode = false;
    bool changesOnlyTests = false; ///< Of the code.
    QList<Line> lines; ///< None that speaks of work as planned, begun or reverted.
    QSet<QString> stems; ///< Of all lines.
    QSet<QString> tasks; ///< Those that the subject names, or the body closes.
    QString phase; ///< "phase 4" for "feat(04-02): …", spelled as a task is.

    const git::FileChange *changeOf(const QString &path) const;
};

using CommitNotes = QList<std::shared_ptr<const CommitNote>>;

bool isTestFile(const QString &path);

/// `isBookkeeping` tells the paths whose change is no work.
CommitNote noteOf(git::LoggedCommit logged, const std::function<bool(const QString &)> &isBookkeeping);

} // namespace capsule::verify
