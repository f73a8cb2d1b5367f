#pragma once

#include "model/project/project.h"
#include "model/verify/doubt.h"

#include <memory>

namespace capsule {

namespace verify {
struct Cache;
}

/// How one statement compares with the work tree.
struct Judgement {
    /// In rising order of what the operator needs to know.
    enum class State {
        NothingToCheck,
        Unchanged,
        Touched, ///< What it names has changed, or a doubt is only a hint.
        Unknown,
        OutOfDate, ///< At least one doubt is more than a hint.
    };

    State state = State::NothingToCheck;
    QString then; ///< The commit that now is compared with.
    QList<Doubt> doubts;
    QStringList touchedPaths; ///< The first few changed files that it names, or that hold its names.
    QString whyUnknown;
};

/// The commit at which the operator found a statement still true, by fingerprint.
using StillTrue = QHash<QString, QString>;

/// A value that holds no offsets, so it stays valid while other text is edited. Any thread may read it.
struct Verification {
    QHash<QString, Judgement> judgements; ///< By fingerprint.
    QString head;
    /// Why the repository gave no answer at all. Each statement that it could have judged is then unknown.
    QString problem;
    QStringList leftUnchecked; ///< A sentence for each bound that was reached.
    qsizetype checkedAnew = 0; ///< How many judgements were not taken from the previous result.
    std::shared_ptr<const verify::Cache> cache;

    /// Null for a statement that was written or changed since.
    const Judgement *find(const Statement &statement) const;
    /// Statements with the same fingerprint count once.
    qsizetype count(Judgement::State state) const;
};

/// Compares each statement's then with now. Slow: call it off the GUI thread.
/// While HEAD and the work tree stay the same, it takes from `previous` all that still holds.
/// When cancelled, it returns no judgements.
Verification verifyStatements(const Project &project, const Outline &outline, const StillTrue &stillTrue = {},
                              const Verification &previous = {}, const git::Cancelled &cancelled = {});

} // namespace capsule
