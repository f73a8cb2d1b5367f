#include "model/git/frontier.h"
#include "model/git/readahead.h"
#include "model/git/renames.h"
#include "model/git/repository.h"

namespace capsule::git {
namespace {

/// A shorter walk is over before a second thread would pay for itself.
constexpr int commitsBeforeReadAhead = 200;

using Snapshots = std::vector<Snapshot>;

bool holdSameFile(const Snapshot &left, const Snapshot &right)
{
    return left.file == right.file && left.path == right.path;
}

Version::Kind kindOfChange(const Snapshot &before, const Snapshot &after)
{
    if (!after.file.exists())
        return Version::Kind::Deleted;
    if (!before.file.exists())
        return Version::Kind::Added;
    return before.path == after.path ? Version::Kind::Modified : Version::Kind::Renamed;
}

/// Examines one commit at a time. Each line of history carries the name that the file has on it.
class VersionWalk {
public:
    VersionWalk(git_repository *repository, Cancelled cancelled)
        : m_repository(repository)
        , m_cancelled(std::move(cancelled))
        , m_trees(repository)
    {
    }

    Result<Snapshot> start(git_repository *workTree, const ObjectId &head, const QByteArray &path)
    {
        Result<Snapshot> snapshot = withFile(readSnapshot(m_repository, head), path);
        if (!snapshot || snapshot->file.exists())
            return snapshot;
        return withFile(snapshot,
                        nameBeforeUncommittedMove(workTree, snapshot->tree, path, m_cancelled).value_or(path));
    }

    Result<> examineNewest(Frontier &frontier)
    {
        const Snapshot commit = frontier.takeNewest();
        if (++m_examined == commitsBeforeReadAhead && std::thread::hardware_concurrency() > 1)
            m_readAhead.emplace(git_repository_commondir(m_repository), commit);

        Result<Snapshots> parents = parentsToFollow(commit);
        if (!parents)
            return std::unexpected(parents.error());
        std::optional<Version> version;
        if (parents->empty() ? commit.file.exists() : !holdSameFile(commit, parents->front())) {
            const auto handle = readCommit(m_repository, commit.commit);
            if (!handle)
                return std::unexpected(handle.error());
            const Snapshot before = parents->empty() ? Snapshot() : parents->front();
            version = Version{describe(handle->get()), QString::fromUtf8(commit.path), kindOfChange(before, commit),
                              commit.file.id.toString(), before.file.id.toString()};
        }
        frontier.settle(commit, std::move(version), std::move(*parents));
        return {};
    }

private:
    Result<Snapshot> withFile(Result<Snapshot> snapshot, const QByteArray &path)
    {
        if (const Result<> found = snapshot ? lookUpFile(m_trees, *snapshot, path) : Result<>(); !found)
            return std::unexpected(found.error());
        return snapshot;
    }

    /// As in git's simplified history: a parent with the same file explains it fully, so the others are dropped.
    Result<Snapshots> parentsToFollow(const Snapshot &commit)
    {
        Snapshots parents;
        for (const ObjectId &id : commit.parents) {
            std::optional<Snapshot> early = m_readAhead ? m_readAhead->parentOf(commit, id) : std::nullopt;
            Result<Snapshot> parent = withFile(early ? std::move(*early) : readSnapshot(m_repository, id), commit.path);
            if (!parent)
                return std::unexpected(parent.error());
            if (holdSameFile(commit, *parent))
                return Snapshots{std::move(*parent)};
            parents.push_back(std::move(*parent));
        }
        for (Snapshot &parent : parents) {
            if (const Result<> followed = followRename(commit, parent); !followed)
                return std::unexpected(followed.error());
        }
        return parents;
    }

    /// Points a parent that lacks the file at the name it had there, if any.
    Result<> followRename(const Snapshot &commit, Snapshot &parent)
    {
        if (parent.file.exists())
            return {};
        return m_trees.differences(parent.tree, commit.tree).and_then([&](const Differences &differences) {
            const auto source =
                sameFileAmong(m_repository, {commit.path, commit.file.id}, removedFiles(differences), m_cancelled);
            return source ? lookUpFile(m_trees, parent, source->path) : Result<>();
        });
    }

    git_repository *m_repository;
    Cancelled m_cancelled;
    TreeReader m_trees;
    std::optional<ReadAhead> m_readAhead;
    qint64 m_examined = 0;
};

} // namespace

Result<> Repository::walkVersions(const QString &path, const std::function<bool(const Version &)> &visit,
                                  const Cancelled &cancelled) const
{
    const Result<ObjectId> head = headId(m_handle.get());
    if (!head)
        return std::unexpected(head.error());
    if (head->isNull())
        return {};
    VersionWalk walk(history(), cancelled);
    Result<Snapshot> start = walk.start(m_handle.get(), *head, path.toUtf8());
    if (!start)
        return std::unexpected(start.error());

    Frontier frontier(std::move(*start));
    Result<> outcome;
    while (!frontier.isEmpty()) {
        outcome = walk.examineNewest(frontier);
        // What was found before a gap in the repository is still worth showing.
        if (!outcome)
            frontier.abandon();
        for (;;) {
            if (isCancelled(cancelled))
                return cancellation();
            const std::optional<Version> version = frontier.takeVersion();
            if (!version)
                break;
            if (!visit(*version))
                return {};
        }
    }
    return outcome;
}

} // namespace capsule::git
