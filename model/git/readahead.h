#pragma once

#include "model/git/walkedcommit.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <unordered_map>

namespace capsule::git {

/// Reads the line of first parents on a second thread, a little ahead of a walk, which mostly follows that line.
/// It is only a short cut: whatever it lacks or fails to read, the walk reads itself.
class ReadAhead {
public:
    ReadAhead(const QByteArray &commonFolder, const WalkedCommit &start);
    ~ReadAhead();
    Q_DISABLE_COPY_MOVE(ReadAhead)

    /// A parent of `child`, perhaps with the file looked up already.
    std::optional<WalkedCommit> parentOf(const WalkedCommit &child, const ObjectId &parent);

private:
    using Batch = std::vector<WalkedCommit>;
    using ById = std::unordered_map<ObjectId, WalkedCommit, ObjectIdHash>;

    void readLine(const QByteArray &commonFolder, ObjectId next);
    QByteArray pathIfAhead();
    bool handOver(Batch batch);
    bool receive(const QByteArray &path);

    // The walk's own.
    ById m_latest;
    ById m_previous;
    ObjectId m_nextOnLine;
    qint64 m_oldestTime;

    // Shared, under the mutex.
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Batch> m_batches;
    QByteArray m_path;
    bool m_isOver = false;

    std::thread m_thread;
};

} // namespace capsule::git
