#include "app/editor/page/migrationflow.h"

#include "model/base/tr.h"

#include <QFileInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

MigrationFlow::MigrationFlow(Document &document, SaveFlow &saves, NoticeBar *bar, UnsavedCheck hasUnsavedEdits)
    : m_document(document)
    , m_saves(saves)
    , m_bar(bar)
    , m_hasUnsavedEdits(std::move(hasUnsavedEdits))
{
}

void MigrationFlow::noteCommit()
{
    m_migratedTo.clear();
    m_migration.reset();
}

bool MigrationFlow::canUndo() const
{
    // After Save as, the tab holds another file than the one that was migrated from.
    return m_migration && m_migration->capsule.path == m_document.path();
}

bool MigrationFlow::refusesForUnsavedCanon(const QString &title, const MigrationPlan &plan)
{
    const auto open = std::ranges::find_if(
        plan.canon, [&](const FileChange &change) { return m_hasUnsavedEdits(change.before.path); });
    if (open != plan.canon.end())
        m_bar->postError(
            title,
            Tr::tr("%1 has unsaved edits in another tab. Save it first.").arg(QFileInfo(open->before.path).fileName()));
    return open != plan.canon.end();
}

void MigrationFlow::run(const MigrationPlan &plan)
{
    const QString title = Tr::tr("Not migrated");
    if (refusesForUnsavedCanon(title, plan))
        return;
    const WriteResult<Migration> migration = migrate(plan);
    if (!migration) {
        const WriteError &error = migration.error();
        const bool isStale = error.cause == WriteError::Cause::ChangedOnDisk;
        const auto replan = [this] { emit replanRequested(); };
        m_bar->post({Tone::Error, title,
                     isStale ? error.message + u' ' + Tr::tr("The preview is planned again; look at it, then migrate.")
                             : error.message});
        if (error.cause == WriteError::Cause::Secret)
            m_saves.refusesToWrite(title, replan);
        m_document.checkDisk();
        replan();
        return;
    }
    m_migration = *migration;
    m_document.adoptWritten(migration->capsule);
    QStringList names;
    for (const DiskFile &written : migration->canon) {
        names += m_document.project().relativePath(written.path);
        m_migratedTo += written.path;
    }
    const QString done = names.isEmpty()
        ? Tr::tr("%n rule(s) cleared from this file.", nullptr, plan.leavingCount())
        : Tr::tr("%n rule(s) left this file. Written: %1.", nullptr, plan.leavingCount()).arg(names.join(", "_L1));
    m_bar->post(
        {migration->notes.isEmpty() ? Tone::Success : Tone::Warning,
         Tr::tr("Migrated"),
         (QStringList{done} + migration->notes).join(u' '),
         {{Tr::tr("Undo migration"), [this] { undo(); }}, {Tr::tr("Commit…"), [this] { emit commitRequested(); }}}});
}

void MigrationFlow::undo()
{
    const QString title = Tr::tr("Not undone");
    if (!canUndo() || refusesForUnsavedCanon(title, m_migration->plan))
        return;
    // Ctrl+Z alone brings the rules back into the editor, which is where this leads too.
    if (m_document.isModified() && m_document.file() != m_migration->plan.unmigrated) {
        m_bar->postError(title, Tr::tr("The capsule has been edited since the migration. Undo those edits first."));
        return;
    }
    const WriteResult<DiskFile> restored = undoMigration(*m_migration);
    if (!restored) {
        m_bar->postError(title, restored.error().message);
        return;
    }
    for (const DiskFile &written : std::as_const(m_migration->canon))
        m_migratedTo.removeOne(written.path);
    m_migration.reset();
    m_document.adoptWritten(*restored);
    m_bar->post(
        {Tone::Success, Tr::tr("Undone"), Tr::tr("The capsule and the canon are as they were before the migration.")});
}

} // namespace capsule
