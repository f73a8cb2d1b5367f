#pragma once

#include "model/migration/move.h"
#include "model/secrets/knownsecrets.h"

namespace capsule {

/// Each move is shown and compared on its own, so one migration takes only so many.
constexpr qsizetype mostMoves = 200;

/// Exactly what a migration will write.
struct MigrationPlan {
    QList<Outcome> outcomes; ///< One for each move.
    QList<FileChange> canon;
    FileChange capsule;
    FileText unmigrated; ///< The capsule as it is in the editor, which undoing the migration brings back.
    Fingerprints dismissed;
    KnownSecrets secrets; ///< Those of the capsule. Whatever is shown of the plan is masked with them.
    QStringList warnings;
    QStringList misses; ///< A sentence for each agent in use that will not see a rule.
    QList<FoundFile> loadedAfter;
    /// Files that must still be as they were read, such as one that holds a duplicate.
    QList<DiskFile> reliedOn;

    qsizetype leavingCount() const;
    /// The canon files, then the capsule. None if no rule leaves it.
    QList<FileChange> changes() const;
    Masked<TextDiff> previewOf(const FileChange &change) const;
};

/// The capsule, or the canon file, to migrate from. `file` and `outline` may hold unsaved edits.
struct MigrationSource {
    DiskFile disk;
    FileText file;
    Outline outline;
    Project project;
};

enum class Reach {
    AsItIs,
    AllAgents, ///< Rules go to AGENTS.md by default, and the agents' own files import it.
};

/// Reads the target files, and writes nothing.
MigrationPlan planMigration(const MigrationSource &source, const Canon &canon, const QList<Move> &moves,
                            Reach reach = Reach::AsItIs);

} // namespace capsule
