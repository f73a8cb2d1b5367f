#pragma once

#include "model/base/result.h"
#include "model/git/commits.h"
#include "model/git/values.h"

#include <QHash>

#include <memory>
#include <optional>

struct git_repository;

namespace capsule::git {

/// The nearest folder at or above `path` that holds a `.git`, or an empty string. It only looks at names,
/// so it is quick, and works for repositories that libgit2 cannot read. `path` need not exist.
QString workTreeOf(const QString &path);

/// The files and folders that change when HEAD moves, for a watcher. Reads no object.
QStringList headPaths(const QString &workTree);

/// The linked worktrees of a repository that still exist, wherever they are.
QStringList linkedWorkTrees(const QString &workTree);
/// For a linked worktree, the folder of its repository. For any other folder, itself.
QString mainWorkTreeOf(const QString &workTree);

/// A read-only view of one repository, for the one thread that opened it.
class Repository {
public:
    /// The error says why not: no repository, SHA-256, reftable, another user's, damaged.
    static Result<Repository> open(const QString &workTree);

    QString workTree() const;
    bool isShallow() const;
    Head head() const;
    /// The git command that has been begun and not finished: "merge", "rebase" and the like. Empty if none.
    QString unfinishedOperation() const;

    /// The commit that a full or abbreviated hash names, in any letter case. Never a branch or an expression.
    std::optional<QString> commitByHash(const QString &hash) const;
    std::optional<QString> commitByTag(const QString &tag) const;
    /// Any revision that a user may type: "HEAD~2", a branch, a hash.
    Result<Commit> commitByRevision(const QString &revision) const;
    /// Locally or on any remote. "origin/main" counts too.
    bool hasBranch(const QString &name) const;
    /// Their full names, sorted: "refs/heads/main".
    QStringList branchesAndTags() const;

    /// Whether the commit is HEAD or one of its ancestors.
    Result<bool> isInHistory(const QString &commit) const;
    /// The commits of `commit..HEAD` newest first. A merge is listed only if it has changes of its own.
    /// Of a long range it reads the newest `mostRead` and the oldest, and only counts the others.
    Result<Changes> changesSince(const QString &commit, const Cancelled &cancelled = {},
                                 qsizetype mostRead = 1'000'000) const;
    /// For a commit outside the history of HEAD, the one inside that has its changes. Changes to paths for which
    /// `isIgnored` holds need not be there. Nothing if there is none, or the objects cannot be read.
    std::optional<Rewrite> rewriteOf(const QString &commit, const std::function<bool(const QString &)> &isIgnored,
                                     const Cancelled &cancelled = {}) const;

    /// Fails, with the cause, for a blob that a partial clone lacks, or one above 8 MiB.
    Result<QByteArray> blob(const QString &id) const;
    /// The same, decoded, with LF endings.
    Result<QString> text(const QString &id) const;
    /// The id of the file or folder at `path` in a commit.
    std::optional<QString> entryAt(const QString &commit, const QString &path) const;
    /// New names in HEAD, for those of `paths` (files or folders) that were renamed since `commit`.
    QHash<QString, QString> renamesSince(const QString &commit, const QStringList &paths) const;

    /// With autocrlf taken into account. Works without the index where that cannot be read.
    FileState stateOf(const QString &path) const;
    /// Give a folder a final "/".
    bool ignores(const QString &path) const;
    /// Staged, modified and untracked paths. Fails where the index cannot be read (sparse or split).
    Result<QStringList> changedPaths() const;
    /// The paths that a sparse checkout leaves out of the work tree, sorted. A whole folder may be given, with a
    /// final "/". Runs git where the index cannot be read.
    Result<QStringList> leftOutPaths() const;

    /// Calls `visit` on the calling thread for each version of a file, newest first, as soon as it is found,
    /// until it returns false. Follows renames and merges, and goes on past a deletion.
    Result<> walkVersions(const QString &path, const std::function<bool(const FileRevision &)> &visit,
                          const Cancelled &cancelled = {}) const;

    /// In git's order. With no `from`, every file of `to`.
    Result<QList<FileChange>> filesChanged(const QString &from, const QString &to) const;
    /// A span for each of `commits`, with at most `limit` ids.
    Result<QList<CommitSpan>> spansSince(const QStringList &commits, qsizetype limit,
                                         const Cancelled &cancelled = {}) const;
    Result<QList<LoggedCommit>> log(const QStringList &commits, const Cancelled &cancelled = {}) const;
    /// Holds at most 300 files and 5,000 lines of diff.
    Result<CommitDetails> detailsOf(const QString &commit, const Cancelled &cancelled = {}) const;
    /// The newest of HEAD and its first parents that was committed by then, or else the oldest.
    Result<Commit> lastCommitBy(const QDateTime &time, const Cancelled &cancelled = {}) const;
    /// Whether a remote's branch holds the commit, as of the last fetch or push.
    bool isPushed(const QString &commit) const;
    Result<qint64> sizeOfBlob(const QString &id) const;

private:
    struct Lookups;
    struct Deleter {
        void operator()(git_repository *handle) const;
    };

    explicit Repository(git_repository *handle);

    /// The handle to follow parents with.
    git_repository *history() const { return m_mainWorkTree ? m_mainWorkTree.get() : m_handle.get(); }

    std::unique_ptr<git_repository, Deleter> m_handle;
    /// Only in a linked worktree of a shallow clone, where libgit2 does not see where the history ends.
    std::unique_ptr<git_repository, Deleter> m_mainWorkTree;
    /// A capsule may name thousands of paths, all to be looked up in one commit.
    std::shared_ptr<Lookups> m_lookups;
};

} // namespace capsule::git
