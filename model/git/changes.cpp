#include "model/git/repository.h"
#include "model/git/treereader.h"
#include "model/text/tr.h"

#include <utility>

namespace capsule::git {
namespace {

std::unexpected<Error> unreadableHistory()
{
    return failure(Tr::tr("The repository's history cannot be read: %1.").arg(libgitMessage()));
}

std::unexpected<Error> notACommitId(const QString &text)
{
    return failure(Tr::tr("\"%1\" is not the full hash of a commit.").arg(text));
}

/// `parent` is null for a first commit.
Result<Change> changeBetween(TreeReader &trees, const git_commit *parent, git_commit *commit)
{
    const ObjectId before = parent ? ObjectId{*git_commit_tree_id(parent)} : ObjectId();
    return trees.differences(before, {*git_commit_tree_id(commit)}).transform([&](const Differences &differences) {
        Change change{describe(commit)};
        for (const Difference &difference : differences)
            change.paths.append(QString::fromUtf8(difference.path));
        return change;
    });
}

} // namespace

Result<bool> Repository::isInHistory(const QString &commit) const
{
    const auto id = ObjectId::parse(commit);
    if (!id)
        return notACommitId(commit);
    const Result<ObjectId> head = headId(m_handle.get());
    if (!head)
        return std::unexpected(head.error());
    if (head->isNull() || *head == *id)
        return !head->isNull();
    const int answer = git_graph_descendant_of(history(), &head->raw, &id->raw);
    if (answer < 0)
        return unreadableHistory();
    return answer == 1;
}

Result<QList<Change>> Repository::changesSince(const QString &commit, const Cancelled &cancelled) const
{
    git_repository *repository = history();
    const auto anchor = ObjectId::parse(commit);
    if (!anchor)
        return notACommitId(commit);
    const Result<ObjectId> head = headId(m_handle.get());
    if (!head)
        return std::unexpected(head.error());
    const auto walk = acquire(git_revwalk_new, repository);
    if (!walk || git_revwalk_sorting(walk.get(), GIT_SORT_TOPOLOGICAL | GIT_SORT_TIME) != 0
        || git_revwalk_push(walk.get(), &head->raw) != 0 || git_revwalk_hide(walk.get(), &anchor->raw) != 0)
        return unreadableHistory();

    // libgit2 lists the whole range before it yields a commit. Hiding the rest is the one way to cut that short.
    Cancelled isStopped = [&] { return isCancelled(cancelled); };
    const auto hides = [](const git_oid *, void *stopped) { return int((*static_cast<Cancelled *>(stopped))()); };
    git_revwalk_add_hide_cb(walk.get(), hides, &isStopped);

    TreeReader trees(repository);
    QList<Change> changes;
    Result<Owned<git_commit>> parent; // Usually the next commit, which then need not be read again.
    for (ObjectId id;;) {
        const int status = git_revwalk_next(&id.raw, walk.get());
        if (isStopped())
            return cancellation();
        if (status == GIT_ITEROVER)
            return changes;
        if (status != 0)
            return unreadableHistory();
        const bool isAtHand = *parent && ObjectId{*git_commit_id(parent->get())} == id;
        const auto handle = isAtHand ? std::exchange(parent, {}) : readCommit(repository, id);
        if (!handle)
            return std::unexpected(handle.error());
        if (git_commit_parentcount(handle->get()) > 1)
            continue;
        const git_oid *parentId = git_commit_parent_id(handle->get(), 0);
        parent = parentId ? readCommit(repository, {*parentId}) : nullptr;
        if (!parent)
            return std::unexpected(parent.error());
        Result<Change> change = changeBetween(trees, parent->get(), handle->get());
        if (!change)
            return std::unexpected(change.error());
        changes.append(std::move(*change));
    }
}

} // namespace capsule::git
