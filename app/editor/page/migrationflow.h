#pragma once

#include "app/editor/page/saveflow.h"
#include "model/migration/migration.h"

namespace capsule {

/// Carrying out a migration from one file, and undoing it.
class MigrationFlow : public QObject {
    Q_OBJECT

public:
    MigrationFlow(Document &document, SaveFlow &saves, NoticeBar *bar, UnsavedCheck hasUnsavedEdits);

    void run(const MigrationPlan &plan);
    bool canUndo() const;
    void undo();
    /// The canon files that migrations have written since the last commit.
    const QStringList &migratedTo() const { return m_migratedTo; }
    /// From here on, undoing is for git.
    void noteCommit();

signals:
    /// The files changed, so the preview is out of date.
    void replanRequested();
    void commitRequested();

private:
    bool refusesForUnsavedCanon(const QString &title, const MigrationPlan &plan);

    Document &m_document;
    SaveFlow &m_saves;
    NoticeBar *m_bar;
    UnsavedCheck m_hasUnsavedEdits;
    std::optional<Migration> m_migration;
    QStringList m_migratedTo;
};

} // namespace capsule
