// ThreadSanitizer cannot see the locks inside a Qt that was built without it, so it would report every hand-over
// between threads. The linker sends those calls through here, which tells it the order that Qt guarantees.

#include <QEvent>
#include <QThreadPool>

namespace capsule::test {

// Under the names that the sanitizer and the linker give them.
void acquireOrder(void *token) __asm__("__tsan_acquire");
void releaseOrder(void *token) __asm__("__tsan_release");
void qtStart(QThreadPool *pool, QRunnable *work, int priority) __asm__("__real_" START);
void orderedStart(QThreadPool *pool, QRunnable *work, int priority) __asm__("__wrap_" START);
bool qtWait(QThreadPool *pool, QDeadlineTimer deadline) __asm__("__real_" WAIT);
bool orderedWait(QThreadPool *pool, QDeadlineTimer deadline) __asm__("__wrap_" WAIT);
bool qtInvoke(QObject *object, void *call, Qt::ConnectionType type, qsizetype count, void *values, void *names,
              void *types) __asm__("__real_" INVOKE);
bool orderedInvoke(QObject *object, void *call, Qt::ConnectionType type, qsizetype count, void *values, void *names,
                   void *types) __asm__("__wrap_" INVOKE);

namespace {

class OrderedWork : public QRunnable {
public:
    OrderedWork(QRunnable *work, QThreadPool *pool)
        : m_work(work)
        , m_pool(pool)
    {
    }

    void run() override
    {
        acquireOrder(this);
        // A pool of one runs its work in turn, though not always on the same thread.
        if (m_pool->maxThreadCount() == 1)
            acquireOrder(m_pool);
        m_work->run();
        m_work.reset();
        releaseOrder(m_pool);
    }

private:
    std::unique_ptr<QRunnable> m_work;
    QThreadPool *m_pool;
};

/// A posted call is ordered after all that were posted to its receiver.
bool beforeEvent(void **receiverAndEvent)
{
    if (static_cast<QEvent *>(receiverAndEvent[1])->type() == QEvent::MetaCall)
        acquireOrder(receiverAndEvent[0]);
    return false;
}

[[maybe_unused]] const bool isListening = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

void orderedStart(QThreadPool *pool, QRunnable *work, int priority)
{
    auto *ordered = new OrderedWork(work, pool);
    releaseOrder(ordered);
    qtStart(pool, ordered, priority);
}

bool orderedWait(QThreadPool *pool, QDeadlineTimer deadline)
{
    const bool isDone = qtWait(pool, deadline);
    acquireOrder(pool);
    return isDone;
}

bool orderedInvoke(QObject *object, void *call, Qt::ConnectionType type, qsizetype count, void *values, void *names,
                   void *types)
{
    releaseOrder(object);
    return qtInvoke(object, call, type, count, values, names, types);
}

} // namespace capsule::test
