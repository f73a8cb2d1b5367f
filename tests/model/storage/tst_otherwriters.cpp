#include "model/document/document.h"
#include "model/storage/keptcopies.h"
#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QTest>

#include <filesystem>
#include <future>

using namespace capsule;
using namespace capsule::test;

/// Writes that meet another process, or another program that has the file open.
class tst_OtherWriters : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    QString m_path;
    const QByteArray m_head = "## Decisions\n\n- Use Redis for locks\n";
    const QByteArray m_tail = "\n## State\n\n- Staging is up\n";

private slots:
    void init()
    {
        m_project.emplace(ScratchProject::Git::No);
        m_path = m_project->path("CAPSULE.md");
        writeBytes(m_path, m_head + m_tail);
    }

    void ofManyWritersThatReadTheSameTextOnlyOneWins()
    {
        for (int round = 0; round < 20; ++round) {
            const QByteArray before = readBytes(m_path);
            std::array<std::future<bool>, 4> writers;
            for (int i = 0; std::future<bool> & writer : writers) {
                writer = std::async(std::launch::async, [=, this, text = QString("%1.%2\n").arg(round).arg(i++)] {
                    return writeFile({.path = m_path, .file = FileText(text), .expected = before}).has_value();
                });
            }
            QCOMPARE(std::ranges::count_if(writers, &std::future<bool>::get), 1);
        }
        QVERIFY(overwrittenVersions(m_path).isEmpty());
    }

    void aSaveInASlowWritersPauseKeepsBothSides()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux tells whether a file is open for writing.");
#endif
        Document document(readExisting(m_path).value());
        document.setText(m_head + "- Mine\n" + m_tail);
        QFile agent(m_path);
        QVERIFY(agent.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        agent.write(m_head);
        document.checkDisk();
        QCOMPARE(document.save().error().cause, WriteError::Cause::Busy);
        agent.write(m_tail + "- Theirs\n");
        agent.close();
        document.checkDisk();
        QVERIFY(document.save());
        QCOMPARE(readBytes(m_path), m_head + "- Mine\n" + m_tail + "- Theirs\n");
    }

    void aMigrationLeavesACanonThatIsBeingWritten()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux tells whether a file is open for writing.");
#endif
        writeBytes(m_path, capsuleStaging("- Lint first.\n"));
        QFile agent(m_project->path("CLAUDE.md"));
        QVERIFY(agent.open(QIODevice::WriteOnly));
        QCOMPARE(migrate(planFor(m_path)).error().cause, WriteError::Cause::Busy);
        QVERIFY(readBytes(m_path).contains("Lint first."));
    }

    void aWriteThatLandsInTheReplacedFileIsMergedAndKept()
    {
#ifdef Q_OS_WIN
        QSKIP("An open file cannot be replaced here.");
#endif
        // A second name reaches the replaced file, as the handle of a program that had it open would.
        const QString oldFile = m_project->path("old");
        std::filesystem::create_hard_link(QFileInfo(m_path).filesystemFilePath(),
                                          QFileInfo(oldFile).filesystemFilePath());
        Document document(readExisting(m_path).value());
        document.setText(m_head + "- Mine\n" + m_tail);
        QVERIFY(document.save());
        const QSignalSpy changes(&document, &Document::changedOutside);
        const QSignalSpy kept(&document, &Document::overwritten);
        writeBytes(oldFile, m_head + m_tail + "- Theirs\n");
        QTRY_COMPARE(document.text(), m_head + "- Mine\n" + m_tail + "- Theirs\n");
        QCOMPARE(changes.size(), 1);
        QCOMPARE(kept.last().first().toString(), m_head + m_tail + "- Theirs\n");
        QVERIFY(document.isModified());
    }
};

CAPSULE_TEST(tst_OtherWriters)
#include "tst_otherwriters.moc"
