#pragma once

#include "model/formats/anchor.h"
#include "model/history/ages.h"
#include "model/verify/verification.h"

namespace capsule {

/// All that the repository is asked about a text. While this stays the same, so do the facts.
struct FactsQuery {
    explicit FactsQuery(const Outline &outline);
    FactsQuery() = default;

    Anchor::Kind anchorKind = Anchor::Kind::Commit;
    QString anchor;
    QStringList branches;
    QStringList statements; ///< Their fingerprints.

    friend bool operator==(const FactsQuery &, const FactsQuery &) = default;
};

/// What a repository says about a capsule.
struct RepoFacts {
    enum class AnchorState { None, InHistory, OutsideHistory, Unknown, BeyondShallowClone, NoSuchTag };

    FactsQuery query;
    QString problem; ///< Why the repository gave no answer. Little else can then be relied on.
    git::Head head;
    QDateTime written; ///< When the file was last written.
    git::FileState fileState = git::FileState::Untracked;
    /// The other files with uncommitted changes, where that was asked and can be known.
    std::optional<QStringList> dirtyFiles;
    QStringList dirtyCanon; ///< The canon is not among those.

    AnchorState anchorState = AnchorState::None;
    git::Commit anchorCommit; ///< With no id unless the repository has it.
    /// Where the anchor was rebased or squashed, the commit that has its content. It then counts as in the history.
    QString rewrittenAs;
    /// The commit that wrote the anchor, with the work that it holds too. No paths if it holds none.
    git::Change anchoringWork;
    /// The work done since the anchor or, with none, since the file last changed. Nothing where it is unknown.
    std::optional<QList<git::Change>> commitsBehind;
    QStringList missingBranches;
    qsizetype unreadCommits = 0; ///< Those of a very long range that were only counted. They are taken for work.
    Verification statements;

    Lineage lineage;
    bool canonChangedInNewestVersion = false;
    bool canonChangedSinceNewestVersion = false;
};

/// The rules need two versions. The window reads more, to tell ages.
constexpr int versionsForRules = 2;
constexpr int versionsForAges = 30;

/// Slow: call it off the GUI thread.
RepoFacts gatherFacts(const Project &project, const Outline &outline, int depth, const git::Cancelled &cancelled = {},
                      const Verification &previous = {});

/// The facts for an edited text whose anchor and branches are the same. It checks only the statements that changed.
RepoFacts withStatementsChecked(RepoFacts facts, const Project &project, const Outline &outline,
                                const git::Cancelled &cancelled = {});

} // namespace capsule
