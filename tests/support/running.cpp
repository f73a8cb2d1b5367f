#include "tests/support/running.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QSignalSpy>

namespace capsule::test {

QJsonValue Run::operator[](const char *key) const
{
    return QJsonDocument::fromJson(out).object().value(key);
}

Run runProgram(const QString &program, const QStringList &arguments, const QString &folder, const QByteArray &input)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    // Only through the event loop does Qt read the pipes once more after the program has ended.
    const bool hasExited = process.waitForStarted() && QSignalSpy(&process, &QProcess::finished).wait(30'000)
        && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Run runCapsule(const QString &command, const QString &folder, const QByteArray &input)
{
    return runProgram(QCoreApplication::applicationDirPath() + "/capsule", QProcess::splitCommand(command), folder,
                      input);
}

} // namespace capsule::test
