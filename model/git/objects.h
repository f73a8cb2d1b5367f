#pragma once

#include "model/base/result.h"
#include "model/git/handles.h"
#include "model/git/objectid.h"
#include "model/git/values.h"

namespace capsule::git {

/// What libgit2 said about this thread's last failure.
QString libgitMessage();
/// Call it straight after the read that failed. Tells a partial clone's gap from damage.
std::unexpected<Error> unreadableObject(git_repository *repository, const ObjectId &id);
std::unexpected<Error> cancellation();

enum class Owner { MustBeTrusted, IsTrusted };
/// Every handle is opened here, because libgit2's check of the owner is one switch for all threads.
int openHandle(git_repository **handle, const char *folder, unsigned flags, Owner owner);

/// Another handle on the same commits, without the work tree's HEAD. Null if that fails.
Owned<git_repository> openHistory(const char *commonFolder);

/// Null before the first commit.
Result<ObjectId> headId(git_repository *repository);

Result<Owned<git_commit>> readCommit(git_repository *repository, const ObjectId &id);
Result<ObjectId> rootTreeOf(git_repository *repository, const ObjectId &commit);
Commit describe(git_commit *commit);

/// Does not unpack the blob.
Result<qint64> blobSize(git_repository *repository, const ObjectId &id);
Result<QByteArray> readBlob(git_repository *repository, const ObjectId &id);

} // namespace capsule::git
