#include "model/document/document.h"
#include "model/document/inspector.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QSaveFile>
#include <QSignalSpy>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Document : public QObject {
    Q_OBJECT

    using Change = Document::OutsideChange;

    std::optional<ScratchProject> m_project;
    std::optional<Document> m_document;
    QList<Change> m_changes;
    QString m_path;
    const QByteArray m_base = "## Decisions\n\n- Use Redis for locks\n";

    void replaceByRename(const QByteArray &bytes)
    {
        QSaveFile file(m_path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.commit());
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_path = m_project->path("docs/HANDOFF.md");
        writeBytes(m_path, m_base);
        m_changes.clear();
        m_document.emplace(readExisting(m_path).value());
        connect(&*m_document, &Document::changedOutside, this, [this](Change change) { m_changes += change; });
        // The first look at the disk is then over, and only the watcher can notice a write.
        QCoreApplication::processEvents();
    }

    void cleanup() { m_document.reset(); }

    void aFileIsNotAmongItsOtherCapsules()
    {
        m_project->write("NEXT_SESSION.md", m_base);
        Inspector inspector(*m_document);
        inspector.verify(); // Its answer may come before the first inspection.
        QTRY_VERIFY(inspector.surroundings());
        QCOMPARE(inspector.surroundings()->candidates, QStringList{m_project->path("NEXT_SESSION.md")});
    }

    void aWriteInPlaceReloads()
    {
        writeBytes(m_path, "Top\n" + m_base + "- End\n");
        QTRY_COMPARE(m_changes, QList{Change::Reloaded});
        QVERIFY(!m_document->isModified());
        QCOMPARE(m_document->text(), "Top\n" + m_base + "- End\n");
    }

    void everyRenameIsNoticed()
    {
        for (const QByteArray text : {"one\n", "two\n", "three\n"}) {
            replaceByRename(text);
            QTRY_COMPARE(m_document->text(), text);
        }
    }

    void aWriteBeforeTheWatchBeganIsNoticed()
    {
        const DiskFile stale = readExisting(m_path).value();
        writeBytes(m_path, "theirs\n");
        const Document late(stale);
        QTRY_COMPARE(late.text(), "theirs\n");
    }

    void aDeletedFileKeepsItsTextAndCanBeSavedAgain()
    {
        QVERIFY(QFile::remove(m_path));
        QTRY_COMPARE(m_changes, QList{Change::Deleted});
        QVERIFY(m_document->isModified());
        QVERIFY(m_document->save());
        QCOMPARE(readBytes(m_path), m_base);
    }

    void branchSwitchesAreFollowedThroughAMissingFolder()
    {
        m_project->commit("Start");
        m_project->git({"switch", "--quiet", "--create", "other"});
        m_project->commitFile("docs/HANDOFF.md", "other\n");
        QTRY_COMPARE(m_document->text(), "other\n");
        m_project->git({"switch", "--quiet", "--orphan", "empty"});
        QTRY_COMPARE(m_changes.last(), Change::Deleted);
        m_project->git({"switch", "--quiet", "main"});
        QTRY_COMPARE(m_document->text(), m_base);
        QVERIFY(!m_document->isModified());
    }

    void editsAreMergedInTheirLineEndings()
    {
        m_document->setText(m_base + "- Mine\n");
        replaceByRename((m_base + "- Theirs\n").replace("\n", "\r\n"));
        QTRY_COMPARE(m_changes, QList{Change::Merged});
        QVERIFY(m_document->save());
        QCOMPARE(readBytes(m_path), (m_base + "- Theirs\n- Mine\n").replace("\n", "\r\n"));
    }

    void aSlowWriterThatEmptiesTheFileFirstIsMergedOnce()
    {
        m_document->setText(m_base + "- Mine\n");
        writeBytes(m_path, "");
        QTRY_COMPARE(m_changes, QList{Change::Deleted});
        writeBytes(m_path, m_base + "- Theirs\n");
        QTRY_COMPARE(m_document->text(), m_base + "- Theirs\n- Mine\n");
    }

    void aConflictBlocksSavingUntilItIsResolved()
    {
        m_document->setText(m_base.chopped(1) + ", mine\n");
        writeBytes(m_path, m_base.chopped(1) + ", theirs\n");
        // At once, before the watcher has spoken.
        QCOMPARE(m_document->save().error().cause, WriteError::Cause::ChangedOnDisk);
        QCOMPARE(m_changes, QList{Change::Conflicting});
        QVERIFY(!m_document->save());
        QCOMPARE(m_document->pendingMerge().conflicts().size(), 1);

        const QSignalSpy overwritten(&*m_document, &Document::overwritten);
        m_document->resolveConflict({Merge::Choice::Mine});
        QVERIFY(m_document->save());
        QCOMPARE(readBytes(m_path), m_base.chopped(1) + ", mine\n");
        QCOMPARE(overwritten.last().first().toString(), m_base.chopped(1) + ", theirs\n");
    }

    void anUnreadableFileLeavesTheText()
    {
        writeBytes(m_path, QByteArray("\1\0\0\0", 4));
        QTRY_COMPARE(m_changes, QList{Change::Unreadable});
        QCOMPARE(m_document->text(), m_base);
        QVERIFY(!m_document->save());
        writeBytes(m_path, m_base);
        QTRY_COMPARE(m_changes.last(), Change::Reloaded);
    }

    void ownSavesAreNoOutsideChange()
    {
        m_document->setText("mine\n");
        QVERIFY(m_document->save());
        m_document->checkDisk();
        QVERIFY(m_changes.isEmpty());
        m_document->undo();
        QCOMPARE(readBytes(m_path), "mine\n");
    }

    void typingInOnePlaceIsOneStep()
    {
        for (qsizetype i = 0; i < 3; ++i)
            m_document->apply({{{i, i}, QString::number(i)}}, Document::Grouping::Typing);
        m_document->undo();
        QVERIFY(!m_document->isModified());
        m_document->redo();
        QCOMPARE(m_document->text(), "012" + m_base);
    }
};

CAPSULE_TEST(tst_Document)
#include "tst_document.moc"
