#include "model/base/tr.h"
#include "model/git/repository.h"
#include "model/git/treereader.h"

#include <vector>

namespace capsule::git {
namespace {

ObjectId idOrNull(const QString &hash)
{
    return ObjectId::parse(hash).value_or(ObjectId());
}

QString regularBlobOf(const TreeEntry &entry)
{
    return entry.isFile() && entry.mode != GIT_FILEMODE_LINK ? entry.id.toString() : QString();
}

QList<FileChange> regularFilesOf(const Differences &differences)
{
    QList<FileChange> files;
    for (const Difference &difference : differences) {
        FileChange file{QString::fromUtf8(difference.path), regularBlobOf(difference.before),
                        regularBlobOf(difference.after)};
        if (file.before != file.after)
            files.append(std::move(file));
    }
    return files;
}

CommitSpan spanOf(const std::vector<ObjectId> &ids, qsizetype limit)
{
    CommitSpan span{.total = qsizetype(ids.size())};
    for (qsizetype i = 0; i < span.total; ++i) {
        if (i < limit / 2 || span.total - i <= limit - limit / 2)
            span.ids += ids[i].toString();
    }
    return span;
}

Result<LoggedCommit> readLogged(git_repository *repository, TreeReader &trees, const QString &id)
{
    const auto handle = readCommit(repository, idOrNull(id));
    if (!handle)
        return std::unexpected(handle.error());
    LoggedCommit logged{describe(handle->get()), QString::fromUtf8(git_commit_body(handle->get()))};
    const QStringList &parents = logged.commit.parents;
    if (parents.size() > 1)
        return logged;
    const Result<ObjectId> before = parents.isEmpty() ? ObjectId() : rootTreeOf(repository, idOrNull(parents.first()));
    return before
        .and_then([&](const ObjectId &tree) { return trees.differences(tree, {*git_commit_tree_id(handle->get())}); })
        .transform([&](const Differences &differences) {
            logged.files = regularFilesOf(differences);
            return logged;
        });
}

} // namespace

Result<QList<FileChange>> Repository::filesChanged(const QString &from, const QString &to) const
{
    const Result<ObjectId> before = from.isEmpty() ? ObjectId() : rootTreeOf(history(), idOrNull(from));
    if (!before)
        return std::unexpected(before.error());
    return rootTreeOf(history(), idOrNull(to))
        .and_then([&](const ObjectId &after) { return TreeReader(history()).differences(*before, after); })
        .transform(regularFilesOf);
}

Result<QList<CommitSpan>> Repository::spansSince(const QStringList &commits, qsizetype limit,
                                                 const Cancelled &cancelled) const
{
    const auto unreadable = [] {
        return failure(Tr::tr("The repository's history cannot be read: %1.").arg(libgitMessage()));
    };
    const Result<ObjectId> head = headId(m_handle.get());
    if (!head)
        return std::unexpected(head.error());
    // One walker for all, since it keeps the commits that it has read.
    const auto walk = acquire(git_revwalk_new, history());
    if (!walk)
        return unreadable();
    Cancelled isStopped = [&] { return isCancelled(cancelled); };
    const auto hides = [](const git_oid *, void *stopped) { return int((*static_cast<Cancelled *>(stopped))()); };
    git_revwalk_add_hide_cb(walk.get(), hides, &isStopped);

    QList<CommitSpan> spans;
    for (const QString &commit : commits) {
        const ObjectId start = idOrNull(commit);
        if (git_revwalk_sorting(walk.get(), GIT_SORT_TOPOLOGICAL | GIT_SORT_TIME | GIT_SORT_REVERSE) != 0
            || git_revwalk_push(walk.get(), &head->raw) != 0 || git_revwalk_hide(walk.get(), &start.raw) != 0)
            return unreadable();
        std::vector<ObjectId> ids;
        int status = 0;
        for (ObjectId id; (status = git_revwalk_next(&id.raw, walk.get())) == 0;)
            ids.push_back(id);
        if (isStopped())
            return cancellation();
        if (status != GIT_ITEROVER)
            return unreadable();
        spans += spanOf(ids, limit);
        git_revwalk_reset(walk.get());
    }
    return spans;
}

Result<QList<LoggedCommit>> Repository::log(const QStringList &commits, const Cancelled &cancelled) const
{
    TreeReader trees(history());
    QList<LoggedCommit> logged;
    for (const QString &id : commits) {
        if (isCancelled(cancelled))
            return cancellation();
        Result<LoggedCommit> commit = readLogged(history(), trees, id);
        if (!commit)
            return std::unexpected(commit.error());
        logged.append(std::move(*commit));
    }
    return logged;
}

Result<Commit> Repository::lastCommitBy(const QDateTime &time, const Cancelled &cancelled) const
{
    Result<Owned<git_commit>> commit =
        headId(m_handle.get()).and_then([&](const ObjectId &id) { return readCommit(history(), id); });
    const qint64 seconds = time.toSecsSinceEpoch();
    while (commit && git_commit_time(commit->get()) > seconds && git_commit_parentcount(commit->get()) > 0) {
        if (isCancelled(cancelled))
            return cancellation();
        commit = readCommit(history(), {*git_commit_parent_id(commit->get(), 0)});
    }
    return commit.transform([](const Owned<git_commit> &handle) { return describe(handle.get()); });
}

bool Repository::isPushed(const QString &commit) const
{
    std::vector<git_oid> tips;
    const auto branches = acquire(git_branch_iterator_new, m_handle.get(), GIT_BRANCH_REMOTE);
    git_reference *handle = nullptr;
    git_branch_t type = GIT_BRANCH_REMOTE;
    while (branches && git_branch_next(&handle, &type, branches.get()) == 0) {
        const Owned<git_reference> branch(handle);
        if (const git_oid *tip = git_reference_target(branch.get()))
            tips.push_back(*tip);
    }
    const ObjectId id = idOrNull(commit);
    return !tips.empty() && git_graph_reachable_from_any(history(), &id.raw, tips.data(), tips.size()) == 1;
}

Result<qint64> Repository::sizeOfBlob(const QString &id) const
{
    return blobSize(m_handle.get(), idOrNull(id));
}

} // namespace capsule::git
