#include "model/git/frontier.h"

namespace capsule::git {
namespace {

/// Branches that stay apart for longer than this are ordered by date, so that the first rows never wait long.
constexpr size_t maxHeldCommits = 4096;

} // namespace

Frontier::Frontier(WalkedCommit start)
{
    enqueue(std::move(start));
}

WalkedCommit Frontier::takeNewest()
{
    WalkedCommit newest = std::move(m_queue.begin()->second);
    m_queue.erase(m_queue.begin());
    return newest;
}

void Frontier::enqueue(WalkedCommit commit)
{
    if (m_reached.insert(commit.commit).second) {
        const Rank rank{-std::max<qint64>(commit.time, 0), m_reached.size()};
        m_held[commit.commit].rank = rank;
        m_queue.emplace(rank, std::move(commit));
        return;
    }
    // Two branches can know the file by different names. The one that exists here is right.
    const auto held = m_held.find(commit.commit);
    const auto queued = held == m_held.end() ? m_queue.end() : m_queue.find(held->second.rank);
    if (queued != m_queue.end() && !queued->second.file.exists() && commit.file.exists())
        queued->second = std::move(commit);
}

void Frontier::settle(const WalkedCommit &commit, std::optional<FileRevision> version,
                      std::vector<WalkedCommit> parents)
{
    Held &settled = m_held[commit.commit];
    settled.isSettled = true;
    settled.version = std::move(version);
    for (WalkedCommit &parent : parents) {
        const ObjectId id = parent.commit;
        enqueue(std::move(parent));
        if (const auto held = m_held.find(id); held != m_held.end()) {
            ++held->second.heldChildren;
            m_childless.erase(held->second.rank);
            settled.parents.append(id);
        }
    }
    if (settled.parents.isEmpty())
        ++m_heldRoots;
    if (settled.heldChildren == 0)
        m_childless.emplace(settled.rank, commit.commit);
}

bool Frontier::mayRelease() const
{
    // If every held line leads to the one queued commit, nothing still to come can be a child of theirs.
    const bool haveBranchesMet = m_queue.size() == 1 && m_heldRoots == 0;
    return m_queue.empty() || haveBranchesMet || m_held.size() > maxHeldCommits;
}

std::optional<FileRevision> Frontier::takeVersion()
{
    while (!m_childless.empty() && mayRelease()) {
        auto node = m_held.extract(m_childless.begin()->second);
        m_childless.erase(m_childless.begin());
        Held &released = node.mapped();
        if (released.parents.isEmpty())
            --m_heldRoots;
        for (const ObjectId &id : released.parents) {
            Held &parent = m_held[id];
            if (--parent.heldChildren == 0 && parent.isSettled)
                m_childless.emplace(parent.rank, id);
        }
        if (released.version)
            return std::move(released.version);
    }
    return std::nullopt;
}

} // namespace capsule::git
