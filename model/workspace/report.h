#pragma once

#include "model/history/verdict.h"
#include "model/lint/linter.h"

namespace capsule {

/// Asks git and the disk for all that the rules need. Slow: the window calls it off the GUI thread.
Surroundings gatherSurroundings(const Project &project, const Outline &outline, int depth,
                                const git::Cancelled &cancelled = {});

/// A capsule as it is on disk.
struct OpenedCapsule {
    Project project;
    Snapshot disk;
    Outline outline;
};

/// `format`, if given, outranks both detection and the project's settings.
Result<OpenedCapsule> openCapsule(const QString &path, const Format *format = nullptr);

/// The same, with the content that is staged in git. Nothing if the file is not in the index.
Result<std::optional<OpenedCapsule>> openStaged(const QString &path, const Format *format = nullptr);

/// The first action that is neither ticked off nor only the words that lead into a list.
std::optional<ItemRef> nextActionOf(const Outline &outline);

struct Report {
    Verdict verdict;
    QList<Finding> findings;
};

Report reportOn(const OpenedCapsule &capsule);

} // namespace capsule
