#include "model/document/draftkeeper.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QThread>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace capsule;

namespace {

/// Two texts of different lengths, so that a mixture or a stump is neither. They are mostly rules, which the
/// gate scans quickly, so that most of the time goes into writing.
QString textNumber(int number)
{
    const QString line = QString(99, number == 0 ? u'-' : u'=') + u'\n';
    return line.repeated(number == 0 ? 100 : 170);
}

void say(const QString &line)
{
    std::puts(qPrintable(line));
    std::fflush(stdout);
}

DiskFile opened(const QString &path)
{
    const Result<DiskFile> snapshot = readDiskFile(path);
    if (!snapshot)
        qFatal("%s", qPrintable(snapshot.error().message));
    return *snapshot;
}

int saveForever(const QString &path)
{
    Document document(opened(path));
    for (int round = 0;; ++round) {
        document.setText(textNumber(document.text() == textNumber(0) ? 1 : 0));
        if (const WriteResult<> saved = document.save(); !saved)
            qFatal("%s", qPrintable(saved.error().message));
        if (round == 0)
            say("saving");
    }
}

/// Writes then fail beyond this size, as on a full disk.
void limitFileSize([[maybe_unused]] int bytes)
{
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit limit{rlim_t(bytes), rlim_t(bytes)};
    setrlimit(RLIMIT_FSIZE, &limit);
#endif
}

int countDraftsOnFullDisk()
{
    limitFileSize(0);
    return int(abandonedDrafts().size());
}

int saveWithinLimit(const QString &path, int bytes)
{
    limitFileSize(bytes);
    Document document(opened(path));
    document.setText(textNumber(1));
    const WriteResult<> saved = document.save();
    say(saved ? "saved" : saved.error().message);
    return document.isModified() ? 1 : 0;
}

int editAndWait(const QString &path, const QString &text)
{
    Document document(opened(path));
    const Inspector inspector(document);
    const DraftKeeper keeper(document, inspector);
    document.setText(text);
    return QCoreApplication::exec();
}

int killSavers(const QString &parent, int kills)
{
    const QTemporaryDir folder(QDir(parent).absoluteFilePath("kills-XXXXXX"));
    const QString path = folder.filePath("CAPSULE.md");
    QRandomGenerator random(1);
    QList<int> found(2);
    int damaged = 0;
    for (int round = 0; round < kills; ++round) {
        QProcess saver;
        saver.start(QCoreApplication::applicationFilePath(), {"save", path});
        if (!saver.waitForReadyRead())
            qFatal("The saver did not start: %s", saver.readAllStandardError().constData());
        QThread::usleep(random.bounded(20'000));
        saver.kill();
        saver.waitForFinished();
        const qsizetype which = QStringList{textNumber(0), textNumber(1)}.indexOf(opened(path).file.text());
        ++(which < 0 ? damaged : found[which]);
    }
    say(QString("%1 kills: %2 left one text whole, %3 the other, %4 neither. Temporary files left behind: %5.")
            .arg(kills)
            .arg(found[0])
            .arg(found[1])
            .arg(damaged)
            .arg(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() - 1));
    return damaged == 0 ? 0 : 1;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString command = arguments.value(1);
    if (command == "save" && arguments.size() == 3)
        return saveForever(arguments[2]);
    if (command == "limit" && arguments.size() == 4)
        return saveWithinLimit(arguments[2], arguments[3].toInt());
    if (command == "edit" && arguments.size() == 4)
        return editAndWait(arguments[2], arguments[3]);
    if (command == "drafts")
        return countDraftsOnFullDisk();
    if (command == "kill" && arguments.size() == 4)
        return killSavers(arguments[2], arguments[3].toInt());
    qCritical("Usage: save-driver save FILE | limit FILE BYTES | edit FILE TEXT | drafts | kill FOLDER COUNT");
    return 2;
}
