#pragma once

#include <QtGlobal>

#include <atomic>
#include <functional>
#include <memory>

namespace capsule {

/// One slot for background work. Starting new work cancels the old, whose result is then dropped; so does
/// destroying the job. The work must own all that it uses. Results arrive on the GUI thread.
class Job {
public:
    /// What the work holds, on its own thread.
    class Ticket {
    public:
        /// True once the work is no longer wanted.
        bool operator()() const { return *m_isCancelled; }
        /// Runs `step` on the GUI thread, unless the work is cancelled by then.
        void deliver(std::function<void()> step) const;

    private:
        friend class Job;
        std::shared_ptr<std::atomic_bool> m_isCancelled = std::make_shared<std::atomic_bool>(false);
    };

    Job() = default;
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([this, work = std::move(work), done = std::move(done)](const Ticket &ticket) {
            ticket.deliver([this, done, result = work(ticket)] {
                setRunning(false);
                done(result);
            });
        });
    }

    void cancel();
    bool isRunning() const { return m_isRunning; }
    /// Whether any job in the program has a result to come.
    static bool isAnyRunning();

private:
    void launch(std::function<void(const Ticket &)> work);
    void setRunning(bool isRunning);

    Ticket m_ticket;
    bool m_isRunning = false;
};

} // namespace capsule
