#pragma once

#include "model/commit/commit.h"
#include "model/git/program.h"

namespace capsule {

/// An index file of its own for one commit: HEAD, and the request's files with the very text that was scanned.
/// `git commit --only` would read the files again, and commit whatever an agent had written by then.
class CommitIndex {
public:
    CommitIndex(const CommitRequest &request, git::Cancelled cancelled);
    ~CommitIndex();
    Q_DISABLE_COPY_MOVE(CommitIndex)

    /// Returns the id of the tree that the index then holds. The repository's own index is left as it is.
    std::expected<QString, CommitError> fill();
    /// Runs git on this index.
    Result<git::Exit> run(const QStringList &arguments, const QByteArray &input = {}) const;

private:
    std::expected<QByteArray, CommitError> outputOf(const QStringList &arguments, const QByteArray &input = {}) const;
    std::expected<void, CommitError> add(const CommitFile &file) const;
    bool holdsTextOf(const CommitFile &file) const;

    const CommitRequest &m_request;
    git::Cancelled m_cancelled;
    QString m_path; ///< Empty until the file is made.
};

/// Git's answer as a refusal, with its output masked.
CommitError refusalOf(const QString &cause, QString output, const Project &project);

} // namespace capsule
