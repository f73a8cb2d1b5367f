#pragma once

#include "model/git/repository.h"

#include <QMap>

namespace capsule::verify {

/// The project's files as they are now: HEAD, with what is not committed laid over it. A value.
class WorkTree {
public:
    /// Stands for the blob id of content that git does not hold yet.
    static QString uncommitted() { return QStringLiteral("uncommitted"); }

    WorkTree() = default;
    /// Changes to `ownPath`, the file being checked, are passed over.
    WorkTree(const git::Repository &repository, const QString &ownPath);

    const QString &head() const { return m_head; }
    /// Why uncommitted changes cannot be seen. HEAD then stands in for them.
    const QString &problem() const { return m_problem; }
    /// The paths with uncommitted changes, each with its size and time, or nothing if it is deleted.
    const QMap<QString, QString> &dirty() const { return m_dirty; }
    bool isSameAs(const WorkTree &other) const;

    /// A file or folder. One that a sparse checkout leaves out exists.
    bool holds(const git::Repository &repository, const QString &path) const;
    /// Fails for a file that cannot be read. Empty for one that is binary, or too large to be source code.
    Result<QByteArray> contentOf(const git::Repository &repository, const QString &path) const;

    /// All regular files that are not ignored, read at the first call.
    const Result<QStringList> &files(const git::Repository &repository);
    /// The files whose path ends in `name`, or the folders if it ends in "/".
    QStringList endingIn(const git::Repository &repository, const QString &name);

private:
    QString m_root;
    QString m_head;
    QString m_upstream;
    QString m_problem;
    QMap<QString, QString> m_dirty;
    std::optional<Result<QStringList>> m_files;
    QMultiHash<QString, QString> m_byLastPart;
};

/// The content of a blob, on the terms of WorkTree::contentOf(). Empty for no id.
Result<QByteArray> sourceOf(const git::Repository &repository, const QString &blob);

} // namespace capsule::verify
