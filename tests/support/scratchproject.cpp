#include "tests/support/scratchproject.h"

#include <QProcess>

namespace capsule::test {

QByteArray readBytes(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeBytes(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

ScratchProject::ScratchProject(Git useGit)
    : m_root(QFileInfo(m_folder.path()).canonicalFilePath() + "/project")
{
    QDir().mkpath(m_root);
    if (useGit == Git::Yes)
        git({"init", "--quiet", "--initial-branch=main"});
}

QString ScratchProject::git(const QStringList &arguments)
{
    m_clock += 60;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString role : {"GIT_AUTHOR", "GIT_COMMITTER"}) {
        environment.insert(role + "_NAME", "Test");
        environment.insert(role + "_EMAIL", "test@example.invalid");
        environment.insert(role + "_DATE", QString::number(m_clock) + " +0000");
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_root);
    process.start("git", arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("git %s: %s", qPrintable(arguments.join(u' ')), process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput()).trimmed();
}

QString ScratchProject::commit(const QString &subject)
{
    git({"add", "--all"});
    git({"commit", "--quiet", "--allow-empty", "--message", subject});
    return git({"rev-parse", "HEAD"});
}

void ScratchProject::setIdentity()
{
    git({"config", "user.name", "Test"});
    git({"config", "user.email", "test@example.invalid"});
}

void ScratchProject::addHook(const QString &name, const QByteArray &shellCommands) const
{
    write(".git/hooks/" + name, "#!/bin/sh\n" + shellCommands + '\n');
    QFile::setPermissions(path(".git/hooks/" + name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

QString ScratchProject::commitFile(const QString &name, const QByteArray &bytes, const QString &subject)
{
    write(name, bytes);
    return commit(subject);
}

} // namespace capsule::test
