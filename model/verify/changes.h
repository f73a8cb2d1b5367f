#pragma once

#include "model/verify/commitnote.h"
#include "model/verify/origins.h"
#include "model/verify/worktree.h"

namespace capsule::verify {

/// The files that differ between a commit and the work tree, by path.
using Interval = QMap<QString, git::FileChange>;

/// All that was read from git. It holds while the work tree stays the same.
struct Cache {
    Reading reading;
    WorkTree now;
    FilePast past;
    QHash<QString, Result<Interval>> intervals;
    qsizetype filesInIntervals = 0;
    QHash<QString, Result<git::CommitSpan>> spans;
    QHash<QString, std::shared_ptr<const CommitNote>> notes;
    QStringList leftUnchecked;
    /// What the judgements were made against.
    QString anchor;
    QHash<QString, Origin> origins;
};

/// Answers what has changed since a commit, from the cache where it can. For the one thread that made it.
class Changes {
public:
    struct Log {
        CommitNotes commits; ///< Oldest first.
        QString whyIncomplete;
    };

    Changes(const git::Repository &repository, Cache &cache, QString ownPath, git::Cancelled cancelled);

    const git::Repository &repository() const { return m_repository; }
    WorkTree &now() { return m_cache.now; }
    bool isCancelled() const { return git::isCancelled(m_cancelled); }
    QString firstMentionOf(const QString &name) { return m_cache.past.firstMentionOf(name, m_repository, m_cancelled); }
    /// The file being checked, the canon, and other notes for agents.
    bool isBookkeeping(const QString &path) const;

    Result<Interval> since(const QString &commit);
    /// Names the commits that logSince() will be asked about, since one walk can serve them all.
    void expect(const QStringList &commits);
    Log logSince(const QString &commit);

    Result<QByteArray> contentNow(const QString &path) const { return m_cache.now.contentOf(m_repository, path); }
    Result<QByteArray> contentAt(const QString &commit, const QString &path) const;

    /// The commit since `commit` after which the file's content passes the test, as it did not before.
    /// Has no id if none is found among those that were read.
    git::Commit commitThatMade(const QString &commit, const QString &path,
                               const std::function<bool(const QByteArray &)> &test);
    /// The newest commit since `commit` that added, or deleted, the file or a file in the folder.
    git::Commit commitThatAddedOrDeleted(const QString &commit, const QString &path);

    /// Records that a bound was reached, and returns the sentence.
    QString leaveUnchecked(const QString &sentence);

private:
    Result<Interval> readInterval(const QString &commit);
    Log readLog(const QString &commit);

    const git::Repository &m_repository;
    Cache &m_cache;
    QString m_ownPath;
    git::Cancelled m_cancelled;
    QStringList m_expected;
    QHash<QString, Log> m_logs;
};

} // namespace capsule::verify
