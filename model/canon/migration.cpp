#include "model/canon/migration.h"

#include "model/text/tr.h"

#include <QFileInfo>

namespace capsule {
namespace {

WriteRequest requestFor(const FileChange &change, const MigrationPlan &plan)
{
    const bool isCanon = &change != &plan.capsule;
    return {.path = change.before.path,
            .file = change.after,
            .expected = change.before.bytes,
            .dismissed = plan.dismissed,
            .toleratesOldSecrets = isCanon,
            .confinedTo = change.confinedTo,
            .makesFolders = isCanon};
}

/// The writes in their order: the canon, then the capsule.
WriteResult<QList<ClearedWrite>> clearWrites(const MigrationPlan &plan, QStringList &notes)
{
    // The capsule is checked first, so that a secret in a rule is reported where it can be mended.
    const WriteResult<ClearedWrite> capsule = passGate(requestFor(plan.capsule, plan));
    if (!capsule)
        return std::unexpected(capsule.error());
    QList<ClearedWrite> writes;
    for (const FileChange &change : plan.canon) {
        const WriteResult<ClearedWrite> cleared = passGate(requestFor(change, plan));
        if (!cleared)
            return std::unexpected(cleared.error());
        writes += *cleared;
        for (const Secret &secret : cleared->oldSecrets()) {
            notes += Tr::tr("Line %1 of %2 already holds a secret (%3). Take it out, and rotate it.")
                         .arg(QString::number(Lines(change.after.text()).numberAt(secret.range.start)),
                              QFileInfo(change.before.path).fileName(), secret.kind);
        }
    }
    for (const FileChange &change : plan.canon + QList{plan.capsule}) {
        if (const WriteResult<> unchanged = checkUnchanged(change.before.path, change.before.bytes); !unchanged)
            return std::unexpected(unchanged.error());
    }

    return writes << *capsule;
}

} // namespace

WriteResult<QStringList> rehearse(const MigrationPlan &plan)
{
    QStringList notes;
    return clearWrites(plan, notes).transform([&](const auto &) { return notes; });
}

WriteResult<Migration> migrate(const MigrationPlan &plan)
{
    Migration migration{.plan = plan};
    const WriteResult<QList<ClearedWrite>> writes = clearWrites(plan, migration.notes);
    if (!writes)
        return std::unexpected(writes.error());
    for (const ClearedWrite &write : *writes) {
        WriteResult<Snapshot> written = write.commit();
        if (!written) {
            if (!migration.canon.isEmpty())
                written.error().message +=
                    u' ' + Tr::tr("The rules are still in the capsule; migrating again adds none twice.");
            return std::unexpected(written.error());
        }
        migration.canon += *written;
    }
    migration.capsule = migration.canon.takeLast();
    return migration;
}

WriteResult<Snapshot> undoMigration(const Migration &migration)
{
    const MigrationPlan &plan = migration.plan;
    for (const Snapshot &written : migration.canon + QList{migration.capsule}) {
        if (WriteResult<> unchanged = checkUnchanged(written.path, written.bytes); !unchanged) {
            unchanged.error().message =
                Tr::tr("%1 has changed since the migration, and undoing it would overwrite that change.")
                    .arg(QFileInfo(written.path).fileName());
            return std::unexpected(unchanged.error());
        }
    }
    WriteResult<Snapshot> capsule = writeFile({.path = migration.capsule.path,
                                               .file = plan.unmigrated,
                                               .expected = migration.capsule.bytes,
                                               .dismissed = plan.dismissed});
    for (qsizetype i = 0; capsule && i < migration.canon.size(); ++i) {
        const Snapshot &before = plan.canon[i].before;
        const Snapshot &written = migration.canon[i];
        const WriteResult<> restored = !before.exists() ? removeFile(resolvedPath(written.path), *written.bytes)
                                                        : writeFile({.path = written.path,
                                                                     .file = before.file,
                                                                     .expected = written.bytes,
                                                                     .dismissed = plan.dismissed,
                                                                     .toleratesOldSecrets = true})
                                                              .transform([](const Snapshot &) {});
        if (!restored)
            return std::unexpected(restored.error());
    }
    return capsule;
}

} // namespace capsule
