#include "model/base/job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace capsule {
namespace {

int &runningJobs()
{
    static int count = 0;
    return count;
}

} // namespace

void Job::Ticket::deliver(std::function<void()> step) const
{
    if (*m_isCancelled)
        return;
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [isCancelled = m_isCancelled, step = std::move(step)] {
            if (!*isCancelled)
                step();
        },
        Qt::QueuedConnection);
}

void Job::cancel()
{
    *m_ticket.m_isCancelled = true;
    setRunning(false);
}

bool Job::isAnyRunning()
{
    return runningJobs() > 0;
}

void Job::launch(std::function<void(const Ticket &)> work)
{
    cancel();
    m_ticket = {};
    setRunning(true);
    // With one thread for each core, two long walks through git would hold up the findings.
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(std::max(pool->maxThreadCount(), 12));
    pool->start([ticket = m_ticket, work = std::move(work)] {
        if (!ticket())
            work(ticket);
    });
}

void Job::setRunning(bool isRunning)
{
    runningJobs() += int(isRunning) - int(std::exchange(m_isRunning, isRunning));
}

} // namespace capsule
