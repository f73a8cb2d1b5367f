#include "tests/support/scratchproject.h"

#include "model/storage/files.h"

#include <QProcess>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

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

bool makeLink(const QString &target, const QString &path)
{
#ifdef Q_OS_WIN
    const bool isFolder = QFileInfo(QFileInfo(path).dir(), target).isDir();
    CreateSymbolicLinkW(qUtf16Printable(QDir::toNativeSeparators(path)),
                        qUtf16Printable(QDir::toNativeSeparators(target)),
                        SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE | (isFolder ? SYMBOLIC_LINK_FLAG_DIRECTORY : 0));
    return QFileInfo(path).isSymbolicLink();
#else
    if (!QFile::link(target, path))
        qFatal("Cannot link %s", qPrintable(path));
    return true;
#endif
}

ScratchProject::ScratchProject(Git useGit)
    : m_root(resolvedPath(m_folder.path()) + "/project")
{
    QDir().mkpath(m_root);
    if (useGit == Git::Yes)
        git({"init", "--quiet", "--initial-branch=main"});
}

void ScratchProject::writeProgram(const QString &name, const QByteArray &script) const
{
    write(name, script);
    QFile::setPermissions(path(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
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
    writeProgram(".git/hooks/" + name, "#!/bin/sh\n" + shellCommands + '\n');
}

QString ScratchProject::commitFile(const QString &name, const QByteArray &bytes, const QString &subject)
{
    write(name, bytes);
    return commit(subject);
}

} // namespace capsule::test
