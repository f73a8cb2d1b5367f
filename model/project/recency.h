#pragma once

#include "model/git/values.h"

// What git knows of when a project's files were written or deleted. It looks at the newest commits only.

namespace capsule {

/// Of some files of one project, the one that was written last. A checkout sets the time of every file, so a
/// committed one is as old as its commit. Of several in one commit, the one that is listed first wins.
QString lastWrittenOf(const QStringList &paths);

struct DeletedCapsule {
    QString path;
    QString text;
    QDateTime time; ///< Invalid if the deletion is not committed.
};

/// The capsule that a folder lost last, within `mostCommits`.
std::optional<DeletedCapsule> deletedCapsuleOf(const QString &folder, int mostCommits, const git::Cancelled &cancelled);

} // namespace capsule
