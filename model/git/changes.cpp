#include "model/git/repository.h"
#include "model/git/treereader.h"
#include "model/text/tr.h"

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

Result<Change> changeMadeBy(git_repository *repository, TreeReader &trees, git_commit *commit)
{
    const Result<ObjectId> before
        = git_commit_parentcount(commit) == 0 ? ObjectId() : rootTreeOf(repository, {*git_commit_parent_id(commit, 0)});
    if (!before)
        return std::unexpected(before.error());
    return trees.differences(*before, {*git_commit_tree_id(commit)}).transform([&](const Differences &differences) {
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
    const int answer = git_graph_descendant_of(m_handle.get(), &head->raw, &id->raw);
    if (answer < 0)
        return unreadableHistory();
    return answer == 1;
}

Result<QList<Change>> Repository::changesSince(const QString &commit, const Cancelled &cancelled) const
{
    git_repository *repository = m_handle.get();
    const auto anchor = ObjectId::parse(commit);
    if (!anchor)
        return notACommitId(commit);
    const auto walk = acquire(git_revwalk_new, repository);
    if (!walk || git_revwalk_sorting(walk.get(), GIT_SORT_TOPOLOGICAL | GIT_SORT_TIME) != 0
        || git_revwalk_push_head(walk.get()) != 0 || git_revwalk_hide(walk.get(), &anchor->raw) != 0)
        return unreadableHistory();

    // libgit2 lists the whole range before it yields a commit. Hiding the rest is the one way to cut that short.
    Cancelled isStopped = [&] { return isCancelled(cancelled); };
    const auto hides = [](const git_oid *, void *stopped) { return int((*static_cast<Cancelled *>(stopped))()); };
    git_revwalk_add_hide_cb(walk.get(), hides, &isStopped);

    TreeReader trees(repository);
    QList<Change> changes;
    for (ObjectId id;;) {
        const int status = git_revwalk_next(&id.raw, walk.get());
        if (isStopped())
            return cancellation();
        if (status == GIT_ITEROVER)
            return changes;
        if (status != 0)
            return unreadableHistory();
        const auto handle = readCommit(repository, id);
        if (!handle)
            return std::unexpected(handle.error());
        if (git_commit_parentcount(handle->get()) > 1)
            continue;
        Result<Change> change = changeMadeBy(repository, trees, handle->get());
        if (!change)
            return std::unexpected(change.error());
        changes.append(std::move(*change));
    }
}

} // namespace capsule::git
