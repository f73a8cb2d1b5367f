#include "model/document/document.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QProcess>
#include <QTest>
#include <QThread>

#include <future>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace capsule;
using namespace capsule::test;

class tst_Saving : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    QString m_path;

    static QString driver() { return QCoreApplication::applicationDirPath() + "/save-driver"; }
    std::unique_ptr<Document> edited(const QString &path)
    {
        auto document = std::make_unique<Document>(readExisting(path).value());
        document->setText("new\n");
        return document;
    }

private slots:
    void init()
    {
        m_project.emplace(ScratchProject::Git::No);
        m_path = m_project->path("CAPSULE.md");
        writeBytes(m_path, "old\n");
    }

    void aRefusalToOpenNamesItsCause()
    {
        const auto cause = [&](const QString &name) { return readExisting(m_project->path(name)).error().message; };
        m_project->write("binary", QByteArray("\x89PNG\0\0\0\1", 8));
        m_project->write("large", QByteArray(maxFileSize + 1, 'a'));
        QVERIFY(cause("missing").contains("no such file"));
        QVERIFY(cause("binary").contains("binary"));
        m_project->write("table", QByteArray("\0\1\2\3", 4).repeated(64));
        QVERIFY(cause("table").contains("binary"));
        QVERIFY(cause("large").contains("8 MiB"));
        QVERIFY(cause(".").contains("folder"));
#ifdef Q_OS_UNIX
        QCOMPARE(mkfifo(QFile::encodeName(m_project->path("fifo")).constData(), 0600), 0);
        QVERIFY(cause("fifo").contains("a pipe"));
#endif
    }

    void untouchedLinesKeepTheirBytes()
    {
        writeBytes(m_path,
                   "\xEF\xBB\xBF"
                   "one  \r\ntwo\nthree \xFF\r\n");
        Document document(readExisting(m_path).value());
        document.setText(QString(document.text()).replace("two", "2"));
        QVERIFY(document.save());
        QCOMPARE(readBytes(m_path),
                 "\xEF\xBB\xBF"
                 "one  \r\n2\nthree \xFF\r\n");
    }

    void theModeIsKept()
    {
        QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner | QFile::ReadGroup);
        const QFile::Permissions before = QFile::permissions(m_path);
        QVERIFY(edited(m_path)->save());
        QCOMPARE(QFile::permissions(m_path), before);
    }

    void aLinkIsWrittenThrough()
    {
        if (!makeLink("CAPSULE.md", m_project->path("link.md")))
            QSKIP(noLinks);
        QVERIFY(edited(m_project->path("link.md"))->save());
        QVERIFY(QFileInfo(m_project->path("link.md")).isSymLink());
        QCOMPARE(readBytes(m_path), "new\n");
    }

    void aLinkOutOfTheProjectIsShownFirst()
    {
        m_project->write("../outside.md", "old\n");
        if (!makeLink("../outside.md", m_project->path("link.md")))
            QSKIP(noLinks);
        const auto document = edited(m_project->path("link.md"));
        QCOMPARE(document->save().error().cause, WriteError::Cause::LeadsOutside);
        QCOMPARE(m_project->read("../outside.md"), "old\n");
        document->allowLeavingProject();
        QVERIFY(document->save());
        QCOMPARE(m_project->read("../outside.md"), "new\n");
    }

    void aReadOnlyFileStays()
    {
        QFile::setPermissions(m_path, QFile::ReadOwner);
        const auto document = edited(m_path);
        QVERIFY(document->save().error().message.contains("read-only"));
        QCOMPARE(readBytes(m_path), "old\n");
        QVERIFY(document->saveAs(m_project->path("copy.md")));
        QCOMPARE(m_project->read("copy.md"), "new\n");
        QVERIFY(!document->isModified());
    }

    void aSaveOutlastsAPassingReader()
    {
#ifndef Q_OS_WIN
        QSKIP("An open file can be replaced here.");
#endif
        QFile reader(m_path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const auto document = edited(m_path);
        const std::future<void> closing = std::async(std::launch::async, [&] {
            QThread::msleep(100); // How long the reader holds the file, while the save keeps trying.
            reader.close();
        });
        QVERIFY(document->save());
        closing.wait();
        QCOMPARE(readBytes(m_path), "new\n");
    }

    void aFileThatStaysOpenOnWindowsIsLeftWhole()
    {
#ifndef Q_OS_WIN
        QSKIP("An open file can be replaced here.");
#endif
        QFile reader(m_path);
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const auto document = edited(m_path);
        const WriteResult<> refused = document->save();
        QVERIFY(!refused && !refused.error().message.endsWith(".."));
        QCOMPARE(readBytes(m_path), "old\n");
        QCOMPARE(QDir(m_project->root()).entryList(QDir::Files), QStringList{"CAPSULE.md"});
        reader.close();
        QVERIFY(document->save());
    }

    void aVanishedFolderIsNamed()
    {
        // Before the document watches it: on Windows a watched folder may linger.
        const DiskFile disk = readExisting(m_path).value();
        QVERIFY(QDir(m_project->root()).removeRecursively());
        const auto document = std::make_unique<Document>(disk);
        document->setText("new\n");
        QVERIFY(document->save().error().message.contains("folder does not exist"));
        QCOMPARE(document->text(), "new\n");
    }

    void aNewDocumentMakesItsFolderAndOverwritesNothing()
    {
        const QString path = m_project->path(".agent/handoff.md");
        Document first(readDiskFile(path).value());
        Document second(readDiskFile(path).value());
        first.setText("first\n");
        second.setText("second\n");
        QVERIFY(first.save());
        QCOMPARE(second.save().error().cause, WriteError::Cause::ChangedOnDisk);
        QCOMPARE(readBytes(path), "first\n");
    }

    void aWriteThatFailsHalfWayLeavesTheOldFile()
    {
#ifndef Q_OS_UNIX
        QSKIP("There is no file-size limit here.");
#endif
        QProcess saver;
        saver.start(driver(), {"limit", m_path, "5000"});
        QVERIFY(saver.waitForFinished());
        QVERIFY(saver.readAllStandardOutput().startsWith("Cannot write"));
        QCOMPARE(saver.exitCode(), 1);
        QCOMPARE(readBytes(m_path), "old\n");
        QCOMPARE(QDir(m_project->root()).entryList(QDir::Files), QStringList{"CAPSULE.md"});
    }

    void aKilledSaveLeavesAWholeFile() { QCOMPARE(QProcess::execute(driver(), {"kill", m_project->root(), "10"}), 0); }
};

CAPSULE_TEST(tst_Saving)
#include "tst_saving.moc"
