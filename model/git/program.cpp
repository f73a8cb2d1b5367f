#include "model/git/program.h"

#include "model/text/tr.h"

#include <QProcess>
#include <QStandardPaths>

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
    QProcess process;
    process.setProcessEnvironment(invocation.environment);
    process.setWorkingDirectory(invocation.folder);

#ifdef Q_OS_UNIX
    // With no terminal, a hook that asks a question fails instead of waiting unseen.
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
#endif
    process.start(program, invocation.arguments);
    if (!process.waitForStarted())
        return failure(Tr::tr("Git cannot be started: %1.").arg(process.errorString()));
    process.write(invocation.input);
    process.closeWriteChannel();

    QByteArray errors;
    while (process.state() != QProcess::NotRunning) {
        if (isCancelled(cancelled)) {
            stopWithHooks(process);
            return failure(Tr::tr("Git was stopped."));
        }
        process.waitForFinished(msecsBetweenChecks);
        errors += process.readAllStandardError();
        // Whole lines go, so that no secret loses the part that it is known by.
        if (errors.size() > longestOutput)
            errors.remove(0, errors.indexOf('\n', errors.size() - longestOutput) + 1);
    }
    if (process.exitStatus() == QProcess::CrashExit)
        return failure(Tr::tr("Git crashed."));
    return Exit{process.exitCode(), process.readAllStandardOutput(), QString::fromUtf8(errors).trimmed()};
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
