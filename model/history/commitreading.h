#pragma once

#include "model/git/commits.h"
#include "model/project/project.h"
#include "model/secrets/knownsecrets.h"

namespace capsule {

/// A commit's message and diff, for showing. Slow: call it off the GUI thread.
Result<Masked<git::CommitDetails>> readCommitDetails(const Project &project, const QString &commit,
                                                     const QString &capsuleText, const git::Cancelled &cancelled);

} // namespace capsule
