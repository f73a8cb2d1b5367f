#include "model/git/program.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QScopeGuard>
#include <QTest>

#include <atomic>

#ifdef Q_OS_LINUX
#include <dlfcn.h>
#include <poll.h>
#endif

using namespace capsule;
using namespace capsule::test;

namespace {

std::atomic_bool pollsStall = false;

} // namespace

#ifdef Q_OS_LINUX
/// Takes the place of ppoll(). If told to, it pauses before the last descriptor, as a descheduled core may.
extern "C" int stallingPoll(pollfd *files, nfds_t count, const timespec *timeout,
                            const sigset_t *mask) __asm__("ppoll");

int stallingPoll(pollfd *files, nfds_t count, const timespec *timeout, const sigset_t *mask)
{
    static const auto real = reinterpret_cast<decltype(&stallingPoll)>(dlsym(RTLD_NEXT, "ppoll"));
    if (!pollsStall || count < 2)
        return real(files, count, timeout, mask);
    const timespec atOnce{};
    const timespec pause{.tv_nsec = 300'000'000};
    const int early = real(files, count - 1, &atOnce, mask);
    return early + real(files + count - 1, 1, &pause, mask);
}
#endif

class tst_Program : public QObject {
    Q_OBJECT

    static git::Invocation runningInShell(const ScratchProject &project, const QString &commands)
    {
        return {project.root(), {"-c", "alias.script=!" + commands, "script"}};
    }

private slots:
    void theLastWordsArriveOnABusyMachine()
    {
        const ScratchProject project;
        pollsStall = true;
        const auto restore = qScopeGuard([] { pollsStall = false; });
        const Result<git::Exit> exit =
            git::run(runningInShell(project, "sleep 0.05; echo out; echo error >&2; exit 3"));
        QVERIFY(exit);
        QCOMPARE(exit->status, 3);
        QCOMPARE(exit->output, "out\n");
        QCOMPARE(exit->errors, "error");
    }

    void aLongInputComesBackWhole()
    {
        const ScratchProject project;
        git::Invocation invocation = runningInShell(project, "cat");
        invocation.input = QByteArray("A line of text.\n").repeated(50'000);
        const Result<QByteArray> output = git::outputOf(invocation);
        QVERIFY2(output, output ? "" : qPrintable(output.error().message));
        QCOMPARE(*output, invocation.input);
    }
};

CAPSULE_TEST(tst_Program)
#include "tst_program.moc"
