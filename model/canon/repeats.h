#pragma once

#include "model/canon/overlap.h"

namespace capsule {

/// A rule that says again, or speaks against, one that the same agent has read before it.
struct Repeat {
    RulePlace rule;
    Overlap earlier;
};

/// Those in `file`, which is one of the canon's, perhaps with unsaved edits. `others` are the rules in force.
QList<Repeat> findRepeats(const CanonFile &file, const Canon &canon, const CanonRules &others);

} // namespace capsule
