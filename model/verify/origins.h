#pragma once

#include "model/claims/statement.h"
#include "model/formats/anchor.h"
#include "model/git/repository.h"

namespace capsule::verify {

/// The commits that a statement was written against.
struct Origin {
    /// Where it took its wording, or the anchor if that is its parent or git has never seen it.
    QString then;
    /// The newest commit that its writer may have known. What came up to here is no news to the statement.
    QString written;
    QString committedIn; ///< Empty for text that git has never seen.
    bool isConfirmed = false; ///< The operator found it still true at `then`.
    QString whyUnsure; ///< Why it may be older than that. With no `then`, why nothing is known.

    friend bool operator==(const Origin &, const Origin &) = default;
};

/// The committed versions of the file being checked, as far back as its statements reach. A value.
class FilePast {
public:
    FilePast() = default;
    FilePast(const git::Repository &repository, QString path, Reading reading, const git::Cancelled &cancelled);

    /// Nothing for a wording that HEAD's version lacks.
    std::optional<Origin> originOf(const QString &wording) const;
    /// The anchor of HEAD's version, as a commit. Nothing if the file is not committed.
    const std::optional<QString> &committedAnchor() const { return m_committedAnchor; }
    /// The commit since which every version has held `name`, whatever the words around it.
    QString firstMentionOf(const QString &name, const git::Repository &repository, const git::Cancelled &cancelled);

private:
    struct Text {
        QString commit;
        QString text;
    };

    /// What is needed of one version's outline.
    struct Reduced {
        QString blob;
        QSet<QString> wordings;
        QString anchor;
    };

    void read(const git::Repository &repository, qsizetype atLeast, const git::Cancelled &cancelled);
    void dateWordings(const git::Repository &repository, const git::FileRevision &version, const Reduced &text,
                      const QSet<QString> &before);
    bool hasUndatedStatement() const;
    void backdateLateStatements(const git::Repository &repository);

    QString m_path;
    Reading m_reading;
    QList<Text> m_versions; ///< Newest first.
    bool m_isAllRead = true;
    QHash<QString, Origin> m_origins;
    QSet<QString> m_undated;
    QList<Statement> m_statements; ///< Of HEAD's version.
    std::optional<QString> m_committedAnchor;
};

/// The commit that an anchor names, if the repository has it. A version's tag may or may not start with "v".
std::optional<QString> commitOfAnchor(const git::Repository &repository, Anchor::Kind kind, const QString &value);

/// Finds the origins of the statements of one text.
class Origins {
public:
    Origins(const git::Repository &repository, const Outline &outline, const FilePast &past, git::Cancelled cancelled);

    const QString &anchor() const { return m_anchor; }
    /// `confirmedAt` is the commit of its Still true mark, if any.
    Origin of(const Statement &statement, const QString &confirmedAt);

private:
    Origin ofUncommitted(const QString &wording);
    void readDisk();

    const git::Repository &m_repository;
    const Outline &m_outline;
    const FilePast &m_past;
    git::Cancelled m_cancelled;
    QString m_anchor;
    std::optional<QSet<QString>> m_saved; ///< The wordings on disk.
    QDateTime m_savedAt;
    Result<git::Commit> m_beforeSaving;
};

} // namespace capsule::verify
