#pragma once

#include "model/lint/linter.h"
#include "model/project/opening.h"
#include "model/verdict/verdict.h"

namespace capsule {

/// Asks git and the disk for all that the rules need. Slow: the window calls it off the GUI thread.
Surroundings gatherSurroundings(const Project &project, const Outline &outline, int depth,
                                const git::Cancelled &cancelled = {}, const Verification &previous = {});

struct Report {
    Verdict verdict;
    QList<Finding> findings;
};

Report reportOn(const OpenedCapsule &capsule);
/// For one of the files of a canon, as the agents load it from that canon's start folder.
Report reportOnCanonFile(const OpenedCapsule &file, Canon canon);

/// The verdict, then `file:line:col: severity: message [rule]` for each finding.
QStringList reportLines(const QString &name, const Outline &outline, const Report &report);

} // namespace capsule
