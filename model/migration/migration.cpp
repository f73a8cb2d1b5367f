#include "model/migration/migration.h"

#include "model/base/tr.h"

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
            .source = plan.unmigrated.text(),
            .toleratesOldSecrets = isCanon,
            .confinedTo = change.confinedTo,
            .makesFolders = isCanon};
}

/// A secret in a rule is reported in the capsule, where it can be mended.
WriteError errorAtSource(const WriteError &error, const MigrationPlan &plan)
{
    const WriteResult<ClearedWrite> source =
        passGate({.path = plan.capsule.before.path, .file = plan.unmigrated, .dismissed = plan.dismissed});
    const bool isInCapsule = !source && source.error().cause == WriteError::Cause::Secret;
    return error.cause == WriteError::Cause::Secret && isInCapsule ? source.error() : error;
}

/// The writes in their order: the canon, then the capsule.
WriteResult<QList<ClearedWrite>> clearWrites(const MigrationPlan &plan, QStringList &notes)
{
    const WriteResult<ClearedWrite> capsule = passGate(requestFor(plan.capsule, plan));
    if (!capsule)
        return std::unexpected(errorAtSource(capsule.error(), plan));
    QList<ClearedWrite> writes;
    for (const FileChange &change : plan.canon) {
        const WriteResult<ClearedWrite> cleared = passGate(requestFor(change, plan));
        if (!cleared)
            return std::unexpected(errorAtSource(cleared.error(), plan));
        writes += *cleared;
        for (const Secret &secret : cleared->oldSecrets()) {
            notes += Tr::tr("Line %1 of %2 already holds a secret (%3). Take it out, and rotate it.")
                         .arg(QString::number(Lines(change.after.text()).numberAt(secret.range.start)),
                              QFileInfo(change.before.path).fileName(), secret.kind);
        }
    }
    QList<DiskFile> read = plan.reliedOn + QList{plan.capsule.before};
    for (const FileChange &change : plan.canon)
        read += change.before;
    for (const DiskFile &diskFile : std::as_const(read)) {
        if (const WriteResult<> unchanged = checkUnchanged(diskFile.path, diskFile.bytes); !unchanged)
            return std::unexpected(unchanged.error());
    }
    return writes << *capsule;
}

WriteResult<> removeCreatedFiles(const Migration &migration)
{
    WriteResult<> removed;
    for (qsizetype i = 0; removed && i < migration.canon.size(); ++i) {
        const DiskFile &written = migration.canon[i];
        if (!migration.plan.canon[i].before.exists())
            removed = removeFile(resolvedPath(written.path), written.bytes.value_or(QByteArray()));
    }
    return removed;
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
        WriteResult<DiskFile> written = write.commit();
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

WriteResult<DiskFile> undoMigration(const Migration &migration)
{
    const MigrationPlan &plan = migration.plan;
    for (const DiskFile &written : migration.canon + QList{migration.capsule}) {
        if (WriteResult<> unchanged = checkUnchanged(written.path, written.bytes); !unchanged) {
            unchanged.error().message =
                Tr::tr("%1 has changed since the migration, and undoing it would overwrite that change.")
                    .arg(QFileInfo(written.path).fileName());
            return std::unexpected(unchanged.error());
        }
    }
    // All pass the gate first, so that a refusal leaves the migration whole.
    QList<ClearedWrite> restorations;
    for (qsizetype i = 0; i < migration.canon.size(); ++i) {
        if (!plan.canon[i].before.exists())
            continue;
        const WriteResult<ClearedWrite> cleared = passGate({.path = migration.canon[i].path,
                                                            .file = plan.canon[i].before.file,
                                                            .expected = migration.canon[i].bytes,
                                                            .dismissed = plan.dismissed,
                                                            .toleratesOldSecrets = true});
        if (!cleared)
            return std::unexpected(cleared.error());
        restorations += *cleared;
    }
    WriteResult<DiskFile> capsule = writeFile({.path = migration.capsule.path,
                                               .file = plan.unmigrated,
                                               .expected = migration.capsule.bytes,
                                               .dismissed = plan.dismissed});
    if (!capsule)
        return capsule;
    for (const ClearedWrite &restoration : std::as_const(restorations)) {
        if (const WriteResult<DiskFile> restored = restoration.commit(); !restored)
            return restored;
    }
    return removeCreatedFiles(migration).transform([&] { return *capsule; });
}

} // namespace capsule
