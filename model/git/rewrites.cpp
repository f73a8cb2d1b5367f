#include "model/git/repository.h"
#include "model/git/threeway.h"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace capsule::git {
namespace {

/// A commit outside the history of HEAD, with all that its branch changed up to it.
class OldBranch {
public:
    OldBranch(git_repository *repository, const ObjectId &tip, const ObjectId &head)
        : m_repository(repository)
        , m_trees(repository)
        , m_tip(rootTreeOf(repository, tip).value_or(ObjectId()))
    {
        if (const ObjectId fork = forkPointOf(repository, tip, head); !fork.isNull())
            m_base = rootTreeOf(repository, fork).value_or(ObjectId());
        const auto walk = acquire(git_revwalk_new, repository);
        if (!walk || git_revwalk_sorting(walk.get(), GIT_SORT_TOPOLOGICAL) != 0
            || git_revwalk_push(walk.get(), &tip.raw) != 0 || git_revwalk_hide(walk.get(), &head.raw) != 0)
            return;
        for (ObjectId id; git_revwalk_next(&id.raw, walk.get()) == 0;) {
            if (const Result<Owned<git_commit>> commit = readCommit(repository, id))
                m_commits += describe(commit->get());
        }
    }

    QStringList changedPaths()
    {
        QStringList paths;
        for (const Difference &difference : m_trees.differences(m_base, m_tip).value_or(Differences()))
            paths += QString::fromUtf8(difference.path);
        return paths;
    }

    bool isCopyOfTip(const Commit &commit) const { return !m_commits.isEmpty() && isCopy(commit, m_commits.first()); }

    bool isCopyOfAny(const Commit &commit) const
    {
        return std::ranges::any_of(m_commits, [&](const Commit &old) { return isCopy(commit, old); });
    }

    /// Whether merging the branch into the commit would leave these paths as they are. With no paths, all of them.
    bool isMergedInto(const Commit &commit, const QStringList &paths)
    {
        const ObjectId tree = treeOf(commit.id);
        if (tree.isNull() || paths.isEmpty())
            return !tree.isNull() && tree == m_tip;
        return std::ranges::all_of(paths, [&](const QString &path) {
            return isPlainMerge(m_repository, m_trees, {m_base, m_tip, tree, tree}, path.toUtf8());
        });
    }

    /// Whether the commit did no more to a path than to apply the branch.
    bool isAppliedBy(const Commit &commit, const QString &path)
    {
        const MergeTrees merge{m_base, m_tip, treeOf(commit.parents.value(0)), treeOf(commit.id)};
        return isPlainMerge(m_repository, m_trees, merge, path.toUtf8());
    }

    QSet<QString> pathsDifferingIn(const Commit &commit)
    {
        QSet<QString> paths;
        for (const Difference &difference : m_trees.differences(m_tip, treeOf(commit.id)).value_or(Differences()))
            paths += QString::fromUtf8(difference.path);
        return paths;
    }

private:
    /// A rebase keeps these.
    static bool isCopy(const Commit &commit, const Commit &old)
    {
        return commit.date == old.date && commit.author == old.author && commit.subject == old.subject;
    }

    ObjectId treeOf(const QString &commit) const
    {
        const std::optional<ObjectId> id = ObjectId::parse(commit);
        return id ? rootTreeOf(m_repository, *id).value_or(ObjectId()) : ObjectId();
    }

    git_repository *m_repository;
    TreeReader m_trees;
    ObjectId m_tip;
    ObjectId m_base;
    QList<Commit> m_commits; ///< The tip first.
};

/// The copy of the tip that a rebase made, or else the oldest commit that has the branch's changes to `paths`.
std::optional<Commit> successorAmong(const QList<Change> &changes, OldBranch &branch, const QStringList &paths,
                                     const Cancelled &cancelled)
{
    for (const Change &change : changes) {
        if (branch.isCopyOfTip(change.commit) && branch.isMergedInto(change.commit, paths))
            return change.commit;
    }
    const QSet<QString> wanted(paths.begin(), paths.end());
    const auto isWanted = [&](const QString &path) { return wanted.contains(path); };
    for (const Change &change : std::views::reverse(changes)) {
        if (isCancelled(cancelled))
            break;
        if ((paths.isEmpty() || std::ranges::any_of(change.paths, isWanted))
            && branch.isMergedInto(change.commit, paths))
            return change.commit;
    }
    return std::nullopt;
}

} // namespace

std::optional<Rewrite> Repository::rewriteOf(const QString &commit,
                                             const std::function<bool(const QString &)> &isIgnored,
                                             const Cancelled &cancelled) const
{
    const std::optional<ObjectId> tip = ObjectId::parse(commit);
    const Result<ObjectId> head = headId(m_handle.get());
    const Result<QList<Change>> changes =
        changesSince(commit, cancelled).transform([](const Changes &all) { return all.read; });
    if (!tip || !head || !changes)
        return std::nullopt;

    OldBranch branch(history(), *tip, *head);
    QStringList paths = branch.changedPaths();
    if (!std::ranges::all_of(paths, isIgnored))
        paths.removeIf(isIgnored);
    const std::optional<Commit> successor = successorAmong(*changes, branch, paths, cancelled);
    if (!successor)
        return std::nullopt;
    const Result<QList<Change>> later =
        changesSince(successor->id, cancelled).transform([](const Changes &all) { return all.read; });
    if (!later)
        return std::nullopt;
    QSet<QString> laterIds;
    for (const Change &change : *later)
        laterIds += change.commit.id;

    Rewrite rewrite{successor->id};
    const QSet<QString> differing = branch.pathsDifferingIn(*successor);
    for (Change change : *changes) {
        const bool isSuccessor = change.commit.id == successor->id;
        if (laterIds.contains(change.commit.id) || (!isSuccessor && branch.isCopyOfAny(change.commit)))
            continue;
        change.paths.removeIf([&](const QString &path) {
            return !differing.contains(path) || (isSuccessor && branch.isAppliedBy(*successor, path));
        });
        if (!change.paths.isEmpty())
            rewrite.additions += change;
    }
    return rewrite;
}

} // namespace capsule::git
