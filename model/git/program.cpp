#include "model/git/program.h"

#include "model/base/tr.h"

#include <QEventLoop>
#include <QProcess>
#include <QStandardPaths>
#include <QTimer>

#include <future>

#ifdef Q_OS_UNIX
#include <csignal>
#endif

using namespace Qt::StringLiterals;

namespace capsule::git {
namespace {

constexpr qsizetype longestOutput = 20'000;
constexpr int msecsBetweenChecks = 50;

/// On Unix this reaches the hooks too, and lets git remove its lock files.
void stopWithHooks(QProcess &process)
{
#ifdef Q_OS_UNIX
    if (process.processId() > 0 && ::kill(-pid_t(process.processId()), SIGTERM) == 0 && process.waitForFinished(2000))
        return;
#endif
    process.kill();
    process.waitForFinished();
}

struct Ending {
    enum class Kind { Exited, NotStarted, Stopped, Crashed };

    Kind kind = Kind::Exited;
    Exit exit;
};

/// In an event loop: on Unix, QProcess::waitForFinished() drops what a program writes between Qt's last look at the
/// pipes and its look at the process, and an empty list of staged files would let a secret pass.
Ending runToEnd(const QString &program, const Invocation &invocation, const Cancelled &cancelled)
{
    QEventLoop loop;
    QByteArray errors;
    QProcess process;
    process.setProcessEnvironment(invocation.environment);
    process.setWorkingDirectory(invocation.folder);
#ifdef Q_OS_UNIX
    // With no terminal, a hook that asks a question fails instead of waiting unseen.
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
#endif
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    QObject::connect(&process, &QProcess::readyReadStandardError, &loop, [&] {
        errors += process.readAllStandardError();
        // Whole lines go, so that no secret loses the part that it is known by.
        if (errors.size() > longestOutput)
            errors.remove(0, errors.indexOf('\n', errors.size() - longestOutput) + 1);
    });
    process.start(program, invocation.arguments);
    if (!process.waitForStarted())
        return {Ending::Kind::NotStarted, {.errors = process.errorString()}};
    process.write(invocation.input);
    process.closeWriteChannel();

    QTimer check;
    check.callOnTimeout(&loop, &QEventLoop::quit);
    check.start(msecsBetweenChecks);
    while (process.state() != QProcess::NotRunning) {
        if (isCancelled(cancelled)) {
            stopWithHooks(process);
            return {Ending::Kind::Stopped};
        }
        loop.exec();
    }
    return {process.exitStatus() == QProcess::CrashExit ? Ending::Kind::Crashed : Ending::Kind::Exited,
            {process.exitCode(), process.readAllStandardOutput(), QString::fromUtf8(errors).trimmed()}};
}

} // namespace

QProcessEnvironment usualEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &name : {u"GIT_DIR"_s, u"GIT_WORK_TREE"_s, u"GIT_INDEX_FILE"_s, u"GIT_COMMON_DIR"_s})
        environment.remove(name);
    return environment;
}

Result<Exit> run(const Invocation &invocation, const Cancelled &cancelled)
{
    // By its full path, because Windows would look in the project's folder first.
    const QString program = QStandardPaths::findExecutable(u"git"_s);
    if (program.isEmpty())
        return failure(Tr::tr("Git is not installed, or is not on the PATH."));
    // On a thread of its own, so that its event loop is nested in no other.
    const Ending ending =
        std::async(std::launch::async, [&] { return runToEnd(program, invocation, cancelled); }).get();
    switch (ending.kind) {
    case Ending::Kind::NotStarted:
        return failure(Tr::tr("Git cannot be started: %1.").arg(ending.exit.errors));
    case Ending::Kind::Stopped:
        return failure(Tr::tr("Git was stopped."));
    case Ending::Kind::Crashed:
        return failure(Tr::tr("Git crashed."));
    case Ending::Kind::Exited:
        break;
    }
    return ending.exit;
}

Result<QByteArray> outputOf(const Invocation &invocation)
{
    return run(invocation).and_then([](const Exit &exit) -> Result<QByteArray> {
        if (exit.status != 0)
            return failure(Tr::tr("Git failed: %1").arg(exit.errors.simplified()));
        return exit.output;
    });
}

} // namespace capsule::git
