#pragma once

#include "model/git/repository.h"
#include "model/project/project.h"

namespace capsule {

/// One state of a capsule, wherever it is kept.
struct Version {
    enum class Source {
        Unsaved,
        Disk,
        Overwritten,
        LastSeen, ///< What the operator saw at the last look.
        WorkTree, ///< The file in another worktree.
        Reference, ///< The file in a branch or a tag, whose full name is the commit's id.
        Commit,
        SeriesFile,
    };

    Source source = Source::Commit;
    git::Commit commit; ///< Outside git, only the date and the subject are set.
    QString path;
    git::FileRevision::Kind kind = git::FileRevision::Kind::Modified;
    QString blob;
    QString previousBlob;
    QString text; ///< Set unless it is in git.

    bool isDeletion() const { return kind == git::FileRevision::Kind::Deleted; }
    /// The later versions do not follow from it. It is of interest for how the present text differs.
    bool isAside() const { return source == Source::Overwritten || source == Source::LastSeen; }
    /// The short hash, or else the subject.
    QString label() const;
};

/// A capsule's past: the earlier files of a series, or else the commits that changed it.
/// For the one thread that made it.
class VersionStore {
public:
    VersionStore(const Project &project, const QString &path);

    /// Newest first, until `visit` returns false.
    Result<> walk(const std::function<bool(const Version &)> &visit, const git::Cancelled &cancelled = {}) const;
    Result<QString> textOf(const Version &version) const;

    /// The file in any revision, under the name that it had there. Empty if it did not exist.
    Result<QString> textAt(const QString &revision) const;

    /// The file in the other worktrees, then in the branches and tags.
    QList<Version> elsewhere() const;

    const QString &relativePath() const { return m_relativePath; }
    bool isSeries() const { return !m_earlierFiles.isEmpty(); }
    /// Says what the history lacks, for a shallow clone.
    QString limitation() const;
    const Result<git::Repository> &repository() const { return m_repository; }

private:
    Result<QString> blobText(const QString &blob) const;

    QString m_relativePath;
    QStringList m_earlierFiles;
    Result<git::Repository> m_repository;
};

} // namespace capsule
