#pragma once

#include "model/git/repository.h"
#include "tests/support/scratchproject.h"

namespace capsule::test {

/// Ends the test run if the repository does not open.
git::Repository opened(const QString &workTree);
/// Ends the test run if the walk fails.
QList<git::FileRevision> versionsOf(const QString &workTree, const QString &path);
QStringList commitsOf(const QList<git::FileRevision> &versions);
/// A letter for each version, as in git's --name-status.
QString kindsOf(const QList<git::FileRevision> &versions);

/// The hashes that `git log` lists for these arguments, with paths taken literally.
QStringList gitLog(ScratchProject &project, const QStringList &arguments);

/// Twenty distinct lines, of which the first `edited` are rewritten.
QByteArray notes(int edited = 0);

struct PlannedCommit {
    QList<int> parents; ///< Positions in the plan.
    qint64 time = 0;
    QByteArray capsule; ///< The content of docs/CAPSULE.md. Empty for no such file.
};

/// Makes a history of any shape in one run of git. The last commit becomes main, and subjects are positions.
void importHistory(const ScratchProject &project, const QList<PlannedCommit> &plan);

} // namespace capsule::test
