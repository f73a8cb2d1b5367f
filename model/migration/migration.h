#pragma once

#include "model/migration/plan.h"

namespace capsule {

/// What a migration wrote, and so what undoing it must find.
struct Migration {
    MigrationPlan plan;
    QList<DiskFile> canon;
    DiskFile capsule;
    QStringList notes; ///< Secrets that the canon held already.
};

/// Passes every text through the gate, then writes the canon, then the capsule. Whatever fails in between,
/// each rule is still in one file at least, and running it again adds nothing twice.
WriteResult<Migration> migrate(const MigrationPlan &plan);

/// All the checks of migrate(), and no write. Returns its notes.
WriteResult<QStringList> rehearse(const MigrationPlan &plan);

/// Restores the capsule, then the canon, if all still hold what the migration wrote. Returns the capsule.
WriteResult<DiskFile> undoMigration(const Migration &migration);

} // namespace capsule
