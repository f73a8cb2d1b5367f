#include "model/base/tr.h"
#include "model/git/repository.h"
#include "model/git/threeway.h"

#include <QMap>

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

/// To see that a merge dropped one side's change takes a walk to where the sides part, so only the newest get one.
constexpr int mostMergesRedone = 200;

/// The paths at which a merge is more, or less, than the sum of its parents.
Result<Change> changeOfMerge(git_repository *repository, TreeReader &trees, git_commit *commit, bool looksForDropped)
{
    const ObjectId result{*git_commit_tree_id(commit)};
    const qsizetype parents = git_commit_parentcount(commit);
    QList<ObjectId> parentTrees;
    QMap<QByteArray, qsizetype> differingParents;
    for (unsigned parent = 0; parent < git_commit_parentcount(commit); ++parent) {
        const Result<Differences> differences =
            rootTreeOf(repository, {*git_commit_parent_id(commit, parent)}).and_then([&](const ObjectId &tree) {
                parentTrees += tree;
                return trees.differences(tree, result);
            });
        if (!differences)
            return std::unexpected(differences.error());
        for (const Difference &difference : *differences)
            ++differingParents[difference.path];
    }
    if (!looksForDropped || parents > 2)
        differingParents.removeIf([&](const auto &path) { return path.value() < parents; });

    if (parents == 2 && !differingParents.isEmpty()) {
        const ObjectId fork =
            forkPointOf(repository, {*git_commit_parent_id(commit, 0)}, {*git_commit_parent_id(commit, 1)});
        const ObjectId base = fork.isNull() ? fork : rootTreeOf(repository, fork).value_or(ObjectId());
        differingParents.removeIf([&](const auto &path) {
            return isPlainMerge(repository, trees, {base, parentTrees[0], parentTrees[1], result}, path.key());
        });
    }
    Change change{describe(commit)};
    for (const QByteArray &path : differingParents.keys())
        change.paths += QString::fromUtf8(path);
    return change;
}

/// Reads what the commits of a walk changed, newest first.
class ChangeReader {
public:
    explicit ChangeReader(git_repository *repository)
        : m_repository(repository)
        , m_trees(repository)
    {
    }

    Result<Change> read(const ObjectId &id)
    {
        const bool isAtHand = m_parent && ObjectId{*git_commit_id(m_parent.get())} == id;
        const Result<Owned<git_commit>> commit = isAtHand ? std::exchange(m_parent, {}) : readCommit(m_repository, id);
        if (!commit)
            return std::unexpected(commit.error());
        if (git_commit_parentcount(commit->get()) > 1)
            return changeOfMerge(m_repository, m_trees, commit->get(), ++m_merges <= mostMergesRedone);
        const git_oid *parentId = git_commit_parent_id(commit->get(), 0);
        Result<Owned<git_commit>> parent = parentId ? readCommit(m_repository, {*parentId}) : nullptr;
        if (!parent)
            return std::unexpected(parent.error());
        m_parent = std::move(*parent);
        return changeBetween(m_trees, m_parent.get(), commit->get());
    }

private:
    git_repository *m_repository;
    TreeReader m_trees;
    Owned<git_commit> m_parent; ///< Usually the next commit, which then need not be read again.
    int m_merges = 0;
};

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

Result<Changes> Repository::changesSince(const QString &commit, const Cancelled &cancelled, qsizetype mostRead) const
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

    QList<ObjectId> ids;
    int status = 0;
    for (ObjectId id; (status = git_revwalk_next(&id.raw, walk.get())) == 0;)
        ids += id;
    if (isStopped())
        return cancellation();
    if (status != GIT_ITEROVER)
        return unreadableHistory();

    Changes changes{.unread = std::max<qsizetype>(0, ids.size() - 1 - mostRead)};
    if (changes.unread > 0)
        ids.remove(mostRead, changes.unread);
    ChangeReader reader(repository);
    for (const ObjectId &id : std::as_const(ids)) {
        Result<Change> change = isStopped() ? cancellation() : reader.read(id);
        if (!change)
            return std::unexpected(change.error());
        if (change->commit.parents.size() < 2 || !change->paths.isEmpty())
            changes.read.append(std::move(*change));
    }
    return changes;
}

} // namespace capsule::git
