#pragma once

#include "model/verdict/facts.h"

namespace capsule {

/// Whether a capsule can be trusted.
struct Verdict {
    enum class State { Unverifiable, Unanchored, Contradicted, Drifted, Current };

    State state = State::Unverifiable;
    std::optional<qsizetype> commitsBehind;
    QString summary; ///< The discrepancy, in one line.
    qsizetype outOfDate = 0; ///< How many statements look out of date.
    qsizetype unchecked = 0; ///< How many could be judged by git, had it answered.
    QDateTime written; ///< When the file was last written.

    bool isBehind() const { return outOfDate > 0 || commitsBehind > 0; }
};

Verdict verdictOf(const RepoFacts &facts);
/// The same, masked, since the summary quotes names from the file.
Verdict shownVerdict(const RepoFacts &facts, const Project &project);

/// "4 statements look out of date", or else the name of the state.
QString headlineOf(const Verdict &verdict);
/// The summary, led by the count of statements that look out of date.
QString fullSummaryOf(const Verdict &verdict);

/// False only where git shows that the file has seen all the work. Otherwise nothing may anchor it unasked.
bool mayHaveUnreviewedWork(const RepoFacts &facts);

QString idOf(Verdict::State state);
QString nameOf(Verdict::State state);

} // namespace capsule
