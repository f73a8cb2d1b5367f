#pragma once

#include "app/editor/openfile.h"
#include "model/canon/migration.h"
#include "widgets/common/noticebar.h"

namespace capsule {

/// Saving and migrating one file, and what is said and offered when either is refused or the disk changes.
class FileFlow : public QObject {
    Q_OBJECT

public:
    /// Says whether another tab has unsaved edits to a file.
    using UnsavedCheck = std::function<bool(const QString &path)>;

    FileFlow(OpenFile &file, NoticeBar *bar, UnsavedCheck hasUnsavedEdits);

    /// Whether the file is now saved.
    bool save();
    void saveAs();
    void runMigration(const MigrationPlan &plan);
    bool canUndoMigration() const { return m_migration.has_value(); }
    void undoLastMigration();
    void recover(const KeptCopy &draft);
    /// Whether a secret or an open conflict keeps the text from being written. If so, the bar offers the way out.
    bool refusesToWrite(const QString &title, const std::function<void()> &retry);
    /// The canon files that migrations have written since the last commit.
    const QStringList &migratedTo() const { return m_migratedTo; }
    void noteCommit(const QString &description);
    void reportFailure(const QString &title, const QString &cause);

signals:
    void revealRequested(capsule::Range range);
    /// The files changed, so a migration's preview is out of date.
    void replanRequested();
    void commitRequested();

private:
    using Retry = std::function<void()>;

    void saveTo(const QString &path);
    void explainRefusal(const QString &title, const WriteError &error, const Retry &retry);
    void explainSecrets(const QString &title, const Retry &retry, const QString &redactLabel);
    void explainOutsideChange(Document::OutsideChange change, const QString &before);
    void offerToResolve(Tone tone, const QString &title);
    bool refusesForUnsavedCanon(const QString &title, const MigrationPlan &plan);
    void post(const Notice &notice, std::function<void()> refresh = {});

    Document &m_document;
    Inspector &m_inspector;
    DraftKeeper &m_drafts;
    NoticeBar *m_bar;
    UnsavedCheck m_hasUnsavedEdits;
    std::optional<Migration> m_migration;
    QStringList m_migratedTo;
    /// Keeps the notice true as the text changes.
    std::function<void()> m_refreshNotice;
};

/// Closes a dialog when the text that it was made from changes.
void closeOnChange(QDialog *dialog, const Document &document);

} // namespace capsule
