#pragma once

#include "model/canon/overlap.h"
#include "model/secrets/knownsecrets.h"

namespace capsule {

/// The wish to send one item to the canon.
struct Move {
    /// What to do if the canon has a rule close to it.
    enum class Resolution { Undecided, KeepBoth, Replace, Drop };

    ItemRef item;
    QString wording; ///< Empty for the item's own words.
    QString target; ///< A file, or the folder of decision records. Empty for the default.
    QString heading; ///< Empty for the suggested one.
    QStringList scopes; ///< The `paths` of a rule file that has to be made.
    Resolution resolution = Resolution::Undecided;
};

/// What will come of a move.
struct Outcome {
    enum class Kind { Moved, Replaced, Duplicate, Dropped, Undecided, Refused };

    Kind kind = Kind::Moved;
    QString rule;
    QString target;
    QString heading;
    QStringList otherHeadings; ///< All that the target offers.
    std::optional<Overlap> overlap; ///< Its text is masked.
    QString reason; ///< Why it stays in the capsule.

    bool leavesCapsule() const { return kind != Kind::Undecided && kind != Kind::Refused; }
};

struct FileChange {
    DiskFile before;
    FileText after;
    QString confinedTo; ///< Empty where the operator picked a file outside the project.
};

/// Exactly what a migration will write.
struct MigrationPlan {
    QList<Outcome> outcomes; ///< One for each move.
    QList<FileChange> canon;
    FileChange capsule;
    FileText unmigrated; ///< The capsule as it is in the editor, which undoing the migration brings back.
    Fingerprints dismissed;
    KnownSecrets secrets; ///< Those of the capsule. Whatever is shown of the plan is masked with them.
    QStringList warnings;
    /// The files that hold a duplicate. It is cleared from the capsule only while they are unchanged.
    QList<DiskFile> reliedOn;

    qsizetype leavingCount() const;
    Masked<TextDiff> previewOf(const FileChange &change) const;
};

/// The capsule to migrate from. `file` and `outline` may hold unsaved edits.
struct MigrationSource {
    DiskFile disk;
    FileText file;
    Outline outline;
    Project project;
};

/// Reads the target files, and writes nothing.
MigrationPlan planMigration(const MigrationSource &source, const Canon &canon, const QList<Move> &moves);

/// The files that the operator can pick, existing or not.
QStringList possibleTargets(const Outline &capsule, const Canon &canon);
/// The file in `.claude/rules/` with a name, which may lack its ".md".
QString ruleFileOf(const QString &root, const QString &name);

} // namespace capsule
