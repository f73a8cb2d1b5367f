#pragma once

#include "model/git/walkedcommit.h"

#include <map>
#include <unordered_map>
#include <unordered_set>

namespace capsule::git {

/// The commits that a walk has reached but not examined, newest first, and the versions that must wait for them.
///
/// Dates alone can put a parent before its child: clocks are wrong, and a rebase gives many commits one date.
/// So while the walk is on several branches at once, versions are held back until the branches meet, and then
/// let out with every child before its parents. On a single line of history nothing waits.
class Frontier {
public:
    explicit Frontier(WalkedCommit start);

    bool isEmpty() const { return m_queue.empty(); }
    WalkedCommit takeNewest();
    /// Records what a taken commit turned out to be, and queues those of its parents that the walk follows.
    void settle(const WalkedCommit &commit, std::optional<FileRevision> version, std::vector<WalkedCommit> parents);
    /// Gives up on the queue, which lets out everything that is held.
    void abandon() { m_queue.clear(); }

    /// The next version whose place is certain.
    std::optional<FileRevision> takeVersion();

private:
    /// The negated time, then the order of arrival.
    using Rank = std::pair<qint64, qint64>;

    struct Held {
        Rank rank;
        int heldChildren = 0;
        bool isSettled = false;
        QVarLengthArray<ObjectId, 2> parents;
        std::optional<FileRevision> version;
    };

    void enqueue(WalkedCommit commit);
    bool mayRelease() const;

    std::map<Rank, WalkedCommit> m_queue;
    std::unordered_map<ObjectId, Held, ObjectIdHash> m_held; ///< Queued, or settled and not let out.
    std::map<Rank, ObjectId> m_childless; ///< Settled, and with no child among the held.
    std::unordered_set<ObjectId, ObjectIdHash> m_reached;
    int m_heldRoots = 0;
};

} // namespace capsule::git
