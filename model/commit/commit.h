#pragma once

#include "model/commit/commitplan.h"

namespace capsule {

struct CommitRequest {
    Project project;
    QString head; ///< The commit that the operator's preview was made against.
    QList<CommitFile> files; ///< Each must be on disk with this text.
    QString message;
};

struct CommitError {
    QString cause;
    QString output; ///< What git and its hooks printed, masked.
};

/// Commits these files alone with the user's `git`; all else that is staged stays staged. Returns the new commit.
/// It waits for git, so the window calls it off the GUI thread.
std::expected<QString, CommitError> commitFiles(const CommitRequest &request, const git::Cancelled &cancelled = {});

/// Fails during a merge, a rebase or the like.
Result<> checkReadyToCommit(const git::Repository &repository);
/// Fails if the text holds a secret.
Result<> checkClean(const QString &name, const QString &text, const Fingerprints &dismissed);

} // namespace capsule
