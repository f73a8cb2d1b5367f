#include "model/document/document.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

#include <cstdio>
#include <filesystem>
#include <future>

using namespace capsule;
using namespace capsule::test;

namespace {

int report(const QString &line, int lost)
{
    std::puts(qPrintable(line));
    return lost == 0 ? 0 : 1;
}

/// Two `capsule migrate` at once, from two capsules into one canon.
int raceMigrations(int rounds)
{
    const ScratchProject project(ScratchProject::Git::No);
    const QByteArrayList rules{"Keep amounts in cents.", "Name each test after its behaviour."};
    int moved = 0;
    int lost = 0;
    for (int round = 0; round < rounds; ++round) {
        project.write("CLAUDE.md", "# Rules\n\n## Conventions\n\n- Lint first.\n");
        std::array<QProcess, 2> migrations;
        for (const int i : {0, 1})
            project.write(QString("%1.md").arg(i), "## Convention deltas\n\n- " + rules[i] + '\n');
        for (const int i : {0, 1})
            migrations.at(i).start(QCoreApplication::applicationDirPath() + "/capsule",
                                   {"migrate", project.path(QString("%1.md").arg(i))});
        for (QProcess &migration : migrations)
            migration.waitForFinished();
        for (const int i : {0, 1}) {
            if (project.read("CLAUDE.md").contains(rules[i]))
                ++moved;
            else if (!project.read(QString("%1.md").arg(i)).contains(rules[i]))
                ++lost;
        }
    }
    return report(QString("%1 pairs of migrations: %2 rules moved, %3 stayed staged, %4 were lost.")
                      .arg(rounds)
                      .arg(moved)
                      .arg(2 * rounds - moved - lost)
                      .arg(lost),
                  moved == 0 ? 1 : lost);
}

enum class Manner { Append, InPlace, InPlaceWithPause, ByRename };

void writeAsAgent(const QString &path, const QByteArray &line, Manner manner)
{
    const QByteArray bytes = manner == Manner::Append ? line : readBytes(path) + line;
    QFile file(manner == Manner::ByRename ? path + ".agent" : path);
    if (!file.open(QIODevice::Unbuffered | (manner == Manner::Append ? QIODevice::Append : QIODevice::WriteOnly)))
        qFatal("The agent cannot write %s", qPrintable(path));
    const qsizetype head = manner == Manner::InPlaceWithPause ? bytes.indexOf("## State") : bytes.size();
    file.write(bytes.first(head));
    if (head < bytes.size())
        QThread::usleep(500);
    file.write(bytes.sliced(head));
    file.close();
    if (manner == Manner::ByRename)
        std::filesystem::rename(file.filesystemFileName(), QFileInfo(path).filesystemFilePath());
}

/// An agent writes at a random moment of a save. Then the operator saves what the editor holds.
int raceSaves(int rounds)
{
    const ScratchProject project(ScratchProject::Git::No);
    const QString path = project.path("CAPSULE.md");
    QRandomGenerator random(1);
    qint64 microsecondsToSave = 1000;
    int interrupted = 0;
    int mineInHistory = 0;
    int lost = 0;
    for (int round = 0; round < rounds; ++round) {
        writeBytes(path, "## Decisions\n\n- Use Redis\n\n## State\n\n- Staging is up\n");
        Document document(readExisting(path).value());
        QString history;
        QObject::connect(&document, &Document::overwritten, &document, [&](const QString &text) { history += text; });
        document.setText(QString(document.text()).replace("Redis\n", "Redis\n- Mine\n"));

        const std::future<void> agent = std::async(std::launch::async, [&, delay = random.bounded(microsecondsToSave)] {
            QThread::usleep(delay);
            writeAsAgent(path, "- Theirs\n", Manner(round % 4));
        });
        QElapsedTimer clock;
        clock.start();
        if (document.save())
            microsecondsToSave = clock.nsecsElapsed() / 1000;
        else
            ++interrupted;
        agent.wait();
        document.checkDisk();
        if (document.isModified())
            std::ignore = document.save();

        // An agent that read the file before the save writes it back without the operator's line.
        const QByteArray result = readBytes(path);
        mineInHistory += !result.contains("- Mine") && history.contains("- Mine") ? 1 : 0;
        const bool keepsMine = result.contains("- Mine") || history.contains("- Mine");
        lost += keepsMine && result.contains("- Theirs") && result.contains("- Staging is up") ? 0 : 1;
    }
    return report(QString("%1 writes of an agent against saves: %2 stopped the save and were merged, %3 overwrote a "
                          "finished save, which was kept in History, and %4 lost a line.")
                      .arg(rounds)
                      .arg(interrupted)
                      .arg(mineInHistory)
                      .arg(lost),
                  lost);
}

} // namespace

int main(int argc, char *argv[])
{
    const ScratchHome home;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "migrations")
        return raceMigrations(arguments.value(2).toInt());
    if (arguments.value(1) == "saves")
        return raceSaves(arguments.value(2).toInt());
    qCritical("Usage: race-driver migrations ROUNDS | saves ROUNDS");
    return 2;
}
