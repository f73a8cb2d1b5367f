#pragma once

#include "model/canon/canon.h"
#include "model/migration/passage.h"

// The files that rules can move to.

namespace capsule {

/// The file that rules move from, if it is itself a canon file that an agent in use loads. Else null.
const CanonFile *sourceInCanon(const Canon &canon);

/// Where a passage goes unless the operator picks otherwise.
QString defaultTargetFor(const Outline &source, Passage passage, const Canon &canon);
/// The files that the operator can pick, existing or not.
QStringList possibleTargets(const Outline &source, const Canon &canon);
/// The file in `.claude/rules/` with a name, which may lack its ".md".
QString ruleFileOf(const QString &root, const QString &name);
/// The file from which a generated canon file is made, if it names one that exists.
QString generatorInputOf(const Outline &generated, const QString &path, const Canon &canon);

} // namespace capsule
