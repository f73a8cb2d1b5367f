#pragma once

#include "model/verify/facts.h"

namespace capsule {

/// Whether a capsule can be trusted.
struct Verdict {
    enum class State { Unverifiable, Unanchored, Contradicted, Drifted, Current };

    State state = State::Unverifiable;
    std::optional<qsizetype> commitsBehind;
    QString summary; ///< The discrepancy, in one line.
};

Verdict verdictOf(const RepoFacts &facts);
/// The same, masked, since the summary quotes names from the file.
Verdict shownVerdict(const RepoFacts &facts, const Project &project);

/// False only where git shows that the file has seen all the work. Otherwise nothing may anchor it unasked.
bool mayHaveUnreviewedWork(const RepoFacts &facts);

QString idOf(Verdict::State state);
QString nameOf(Verdict::State state);

/// The items that name a file which a commit touched: those to read again before re-anchoring.
QList<ItemRef> itemsTouchedBy(const Outline &outline, const QList<git::Change> &changes);

} // namespace capsule
