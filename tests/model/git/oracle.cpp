#include "tests/model/git/oracle.h"

#include <QProcess>

namespace capsule::test {

git::Repository opened(const QString &workTree)
{
    Result<git::Repository> repository = git::Repository::open(workTree);
    if (!repository)
        qFatal("%s", qPrintable(repository.error().message));
    return std::move(*repository);
}

QList<git::FileRevision> versionsOf(const QString &workTree, const QString &path)
{
    QList<git::FileRevision> versions;
    const Result<> walked = opened(workTree).walkVersions(path, [&](const git::FileRevision &version) {
        versions.append(version);
        return true;
    });
    if (!walked)
        qFatal("%s", qPrintable(walked.error().message));
    return versions;
}

QStringList commitsOf(const QList<git::FileRevision> &versions)
{
    QStringList commits;
    for (const git::FileRevision &version : versions)
        commits.append(version.commit.id);
    return commits;
}

QString kindsOf(const QList<git::FileRevision> &versions)
{
    QString letters;
    for (const git::FileRevision &version : versions)
        letters += QStringView(u"AMRD").at(qToUnderlying(version.kind));
    return letters;
}

QStringList gitLog(ScratchProject &project, const QStringList &arguments)
{
    return project.git(QStringList{"--literal-pathspecs", "log", "--format=%H"} + arguments)
        .split(u'\n', Qt::SkipEmptyParts);
}

QByteArray notes(int edited)
{
    QByteArray text;
    for (int line = 0; line < 20; ++line)
        text += (line < edited ? "- rewritten item " : "- the first item ") + QByteArray::number(10 + line) + '\n';
    return text;
}

void importHistory(const ScratchProject &project, const QList<PlannedCommit> &plan)
{
    const auto data = [](const QByteArray &bytes) {
        return "data " + QByteArray::number(bytes.size()) + '\n' + bytes + '\n';
    };
    QByteArray stream;
    for (int position = 0; position < plan.size(); ++position) {
        const PlannedCommit &commit = plan[position];
        stream += "reset refs/heads/main\ncommit refs/heads/main\nmark :" + QByteArray::number(position + 1);
        stream += "\ncommitter Test <test@example.invalid> " + QByteArray::number(1'700'000'000 + commit.time);
        stream += " +0000\n" + data(QByteArray::number(position));
        for (const int parent : commit.parents)
            stream += (parent == commit.parents.first() ? "from :" : "merge :") + QByteArray::number(parent + 1) + '\n';
        stream += "M 100644 inline docs/other.txt\n" + data(QByteArray::number(position));
        stream += commit.capsule.isEmpty() ? QByteArray("D docs/CAPSULE.md\n")
                                           : QByteArray("M 100644 inline docs/CAPSULE.md\n" + data(commit.capsule));
    }
    QProcess importer;
    importer.start("git", {"-C", project.root(), "fast-import", "--quiet"});
    importer.write(stream);
    importer.closeWriteChannel();
    if (!importer.waitForFinished() || importer.exitCode() != 0)
        qFatal("git fast-import: %s", importer.readAllStandardError().constData());
}

} // namespace capsule::test
