#pragma once

#include "model/canon/overlap.h"
#include "model/migration/passage.h"

namespace capsule {

/// The wish to send one passage to the canon.
struct Move {
    /// What to do if the canon has a rule close to it.
    enum class Resolution { Undecided, KeepBoth, Replace, Drop };

    Passage passage;
    QString wording; ///< Empty for its own words. For a section, its title.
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
    QStringList reaches; ///< The ids of the agents that will find it in the canon, in use or not.

    bool leavesCapsule() const { return kind != Kind::Undecided && kind != Kind::Refused; }
    bool changesCanon() const { return kind == Kind::Moved || kind == Kind::Replaced; }
};

struct FileChange {
    DiskFile before;
    FileText after;
    QString confinedTo; ///< Empty where the operator picked a file outside the project.
};

} // namespace capsule
