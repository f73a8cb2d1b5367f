#include "model/git/frontier.h"
#include "model/git/readahead.h"
#include "model/git/renames.h"
#include "model/git/repository.h"

namespace capsule::git {
namespace {

/// A shorter walk is over before a second thread would pay for itself.
constexpr int commitsBeforeReadAhead = 200;

using WalkedCommits = std::vector<WalkedCommit>;

bool holdSameFile(const WalkedCommit &left, const WalkedCommit &right)
{
    return left.file == right.file && left.path == right.path;
}

FileRevision::Kind kindOfChange(const WalkedCommit &before, const WalkedCommit &after)
{
    if (!after.file.exists())
        return FileRevision::Kind::Deleted;
    if (!before.file.exists())
        return FileRevision::Kind::Added;
    return before.path == after.path ? FileRevision::Kind::Modified : FileRevision::Kind::Renamed;
}

/// Examines one commit at a time. Each line of history carries the name that the file has on it.
class VersionWalk {
public:
    explicit VersionWalk(git_repository *repository)
        : m_repository(repository)
        , m_trees(repository)
    {
    }

    Result<WalkedCommit> start(git_repository *workTree, const ObjectId &head, const QByteArray &path)
    {
        Result<WalkedCommit> walked = withFile(readWalkedCommit(m_repository, head), path);
        if (!walked || walked->file.exists())
            return walked;
        return withFile(walked, nameBeforeUncommittedMove(workTree, walked->tree, path).value_or(path));
    }

    Result<> examineNewest(Frontier &frontier)
    {
        const WalkedCommit commit = frontier.takeNewest();
        if (++m_examined == commitsBeforeReadAhead && std::thread::hardware_concurrency() > 1)
            m_readAhead.emplace(git_repository_commondir(m_repository), commit);

        Result<WalkedCommits> parents = parentsToFollow(commit);
        if (!parents)
            return std::unexpected(parents.error());
        std::optional<FileRevision> version;
        if (parents->empty() ? commit.file.exists() : !holdSameFile(commit, parents->front())) {
            const auto handle = readCommit(m_repository, commit.commit);
            if (!handle)
                return std::unexpected(handle.error());
            const WalkedCommit before = parents->empty() ? WalkedCommit() : parents->front();
            version = FileRevision{describe(handle->get()), QString::fromUtf8(commit.path),
                                   kindOfChange(before, commit), commit.file.id.toString(), before.file.id.toString()};
        }
        frontier.settle(commit, std::move(version), std::move(*parents));
        return {};
    }

private:
    Result<WalkedCommit> withFile(Result<WalkedCommit> walked, const QByteArray &path)
    {
        if (const Result<> found = walked ? lookUpFile(m_trees, *walked, path) : Result<>(); !found)
            return std::unexpected(found.error());
        return walked;
    }

    /// As in git's simplified history: a parent with the same file explains it fully, so the others are dropped.
    Result<WalkedCommits> parentsToFollow(const WalkedCommit &commit)
    {
        WalkedCommits parents;
        for (const ObjectId &id : commit.parents) {
            std::optional<WalkedCommit> early = m_readAhead ? m_readAhead->parentOf(commit, id) : std::nullopt;
            Result<WalkedCommit> parent =
                withFile(early ? std::move(*early) : readWalkedCommit(m_repository, id), commit.path);
            if (!parent)
                return std::unexpected(parent.error());
            if (holdSameFile(commit, *parent))
                return WalkedCommits{std::move(*parent)};
            parents.push_back(std::move(*parent));
        }
        for (WalkedCommit &parent : parents) {
            if (const Result<> followed = followRename(commit, parent); !followed)
                return std::unexpected(followed.error());
        }
        return parents;
    }

    /// Points a parent that lacks the file at the name it had there, if any.
    Result<> followRename(const WalkedCommit &commit, WalkedCommit &parent)
    {
        if (parent.file.exists())
            return {};
        return nameBeforeRename(m_repository, m_trees, parent.tree, commit.tree, commit.path)
            .and_then([&](const std::optional<QByteArray> &source) {
                return source ? lookUpFile(m_trees, parent, *source) : Result<>();
            });
    }

    git_repository *m_repository;
    TreeReader m_trees;
    std::optional<ReadAhead> m_readAhead;
    qint64 m_examined = 0;
};

} // namespace

Result<> Repository::walkVersions(const QString &path, const std::function<bool(const FileRevision &)> &visit,
                                  const Cancelled &cancelled) const
{
    const Result<ObjectId> head = headId(m_handle.get());
    if (!head)
        return std::unexpected(head.error());
    if (head->isNull())
        return {};
    VersionWalk walk(history());
    Result<WalkedCommit> start = walk.start(m_handle.get(), *head, path.toUtf8());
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
            const std::optional<FileRevision> version = frontier.takeVersion();
            if (!version)
                break;
            if (!visit(*version))
                return {};
        }
    }
    return outcome;
}

} // namespace capsule::git
