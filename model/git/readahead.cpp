#include "model/git/readahead.h"

#include <git2/sys/repository.h>

namespace capsule::git {
namespace {

// Small enough that stopping wastes little, and large enough that the threads rarely meet.
constexpr size_t batchSize = 256;
constexpr size_t maxWaitingBatches = 4;

/// libgit2 shares a pack, with its locks, among all who open it by the same path, and two threads on one pack are
/// no faster than one. Another spelling of the path gives this thread its own.
Owned<git_repository> openUnshared(const QByteArray &commonFolder)
{
    Owned<git_repository> repository = openHistory(commonFolder.constData());
    const QByteArray objectFolder = commonFolder + "./objects";
    if (const auto database = acquire(git_odb_open, objectFolder.constData()); database && repository)
        git_repository_set_odb(repository.get(), database.get());
    return repository;
}

} // namespace

ReadAhead::ReadAhead(const QByteArray &commonFolder, const WalkedCommit &start)
    : m_nextOnLine(start.parents.value(0))
    , m_oldestTime(start.time)
    , m_path(start.path)
    , m_thread([this, commonFolder, first = m_nextOnLine] {
        readLine(commonFolder, first);
        const std::scoped_lock lock(m_mutex);
        m_isOver = true;
        m_changed.notify_all();
    })
{
}

ReadAhead::~ReadAhead()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_isOver = true;
    }
    m_changed.notify_all();
    m_thread.join();
}

void ReadAhead::readLine(const QByteArray &commonFolder, ObjectId next)
{
    const auto repository = openUnshared(commonFolder);
    if (!repository)
        return;
    TreeReader trees(repository.get());
    while (!next.isNull()) {
        const QByteArray path = pathIfAhead();
        Batch batch;
        batch.reserve(batchSize);
        while (batch.size() < batchSize && !next.isNull()) {
            Result<WalkedCommit> walked = readWalkedCommit(repository.get(), next);
            if (!walked || !lookUpFile(trees, *walked, path))
                return;
            next = walked->parents.value(0);
            batch.push_back(std::move(*walked));
        }
        if (!handOver(std::move(batch)))
            return;
    }
}

/// The trees are read by whichever thread has time to spare, which keeps both busy.
QByteArray ReadAhead::pathIfAhead()
{
    const std::scoped_lock lock(m_mutex);
    return m_batches.size() >= maxWaitingBatches / 2 ? m_path : QByteArray();
}

bool ReadAhead::handOver(Batch batch)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_isOver || m_batches.size() < maxWaitingBatches; });
    m_batches.push_back(std::move(batch));
    m_changed.notify_all();
    return !m_isOver;
}

bool ReadAhead::receive(const QByteArray &path)
{
    std::unique_lock lock(m_mutex);
    m_path = path;
    m_changed.wait(lock, [this] { return m_isOver || !m_batches.empty(); });
    if (m_batches.empty())
        return false;
    Batch batch = std::move(m_batches.front());
    m_batches.pop_front();
    lock.unlock();
    m_changed.notify_all();

    m_nextOnLine = batch.back().parents.value(0);
    m_oldestTime = batch.back().time;
    m_previous.swap(m_latest);
    m_latest.clear();
    for (WalkedCommit &walked : batch) {
        const ObjectId id = walked.commit;
        m_latest.emplace(id, std::move(walked));
    }
    return true;
}

std::optional<WalkedCommit> ReadAhead::parentOf(const WalkedCommit &child, const ObjectId &parent)
{
    for (;;) {
        for (const ById *received : {&m_latest, &m_previous}) {
            if (const auto found = received->find(parent); found != received->end())
                return found->second;
        }
        // On a side branch the line is drawn level by date, so that it is at hand where the two meet.
        const bool isLineBehind = parent == m_nextOnLine || child.time < m_oldestTime;
        if (!isLineBehind || !receive(child.path))
            return std::nullopt;
    }
}

} // namespace capsule::git
