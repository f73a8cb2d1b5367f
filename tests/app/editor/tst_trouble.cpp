#include "model/storage/userfolders.h"
#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"

#include <QDir>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Trouble : public QObject {
    Q_OBJECT

private slots:
    void aFileThatCannotBeOpenedSaysWhy_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << QByteArray() << "no such file";
        QTest::newRow("binary") << QByteArray("PK\3\4\0\0\1\2\0\0zip data follows", 26) << "binary";
        QTest::newRow("oversized") << QByteArray(maxFileSize + 1, 'a') << "8 MiB";
    }

    void aFileThatCannotBeOpenedSaysWhy()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        Operator me;
        if (!bytes.isEmpty())
            me.project.write("bad.md", bytes);
        QVERIFY(!me.window.area().open(me.project.path("bad.md")).has_value());
        QVERIFY(me.bar("windowNotice").contains(cause));
    }

    void closingWithUnsavedEditsAsks()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        me.type("Now ");
        QVERIFY(!me.window.close());
        QVERIFY(me.click("Cancel"));
        QCOMPARE(me.window.area().tabs().size(), 1);
        me.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(me.click("Save"));
        QVERIFY(me.window.area().tabs().isEmpty());
        QVERIFY(me.project.read("CAPSULE.md").contains("Now Ship"));
    }

    void anOutsideWriteIsMergedAndTheCursorKeepsItsItem()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.enterField("Parse in one pass"));
        me.type(" on");
        const QByteArray theirs =
            sampleCapsule(me.firstCommit).replace("- Use CSV", "- Skip headers — they vary\n- Use CSV");
        me.project.write("CAPSULE.md", theirs);
        QTRY_VERIFY(me.bar("notice").contains("Merged"));
        me.type("ly");
        QVERIFY(me.click("Show what changed"));
        QTRY_VERIFY(me.shows("Skip headers"));
        QVERIFY(me.click("Close"));
        me.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(me.project.read("CAPSULE.md"), QByteArray(theirs).replace("one pass", "one pass only"));
    }

    void aConflictBlocksTheSaveUntilASideIsChosen()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.enterField("Staging is stubbed."));
        me.type(" Mine.");
        const QByteArray theirs = sampleCapsule(me.firstCommit).replace("stubbed.", "stubbed. Theirs.");
        me.project.write("CAPSULE.md", theirs);
        me.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(me.project.read("CAPSULE.md"), theirs);
        QVERIFY(me.click("Choose…"));
        QVERIFY(me.click("Both"));
        QVERIFY(me.click("Merge"));
        me.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(me.project.read("CAPSULE.md").contains("- Staging is stubbed. Mine.\n- Staging is stubbed. Theirs.\n"));
    }

    void aLikelySecretCanBeDismissedOrRedactedWithItsHolder()
    {
        Operator me;
        const QByteArray value = QByteArray("Tr0ub4") + "dor&3";
        me.commitAndOpen("## State\n\n- The admin password is " + value + "\n- CI uses " + githubToken().toUtf8()
                         + "\n");
        QVERIFY(me.shows("must be rotated"));
        QVERIFY(me.click("Not a secret"));
        QCOMPARE(me.rules().count("secret"), 1);
        QVERIFY(!me.click("Not a secret"));
        QVERIFY(!me.project.read(".capsule.json").contains(value));
        QVERIFY(me.click("Redact and name the holder…"));
        me.type("the operator");
        me.press(Qt::Key_Return);
        me.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(me.project.read("CAPSULE.md")
                    .endsWith(value + "\n- CI uses [redacted GitHub token, held by the operator]\n"));
    }

    void aCharacterThatTheEncodingLacksOffersUtf8()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- caf\xE9\n");
        me.paste("→");
        me.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(me.project.read("CAPSULE.md"), "## Notes\n\n- caf\xE9\n");
        QVERIFY(me.click("Convert to UTF-8 and save"));
        QCOMPARE(me.project.read("CAPSULE.md"), "## Notes\n\n- →café\n");
    }

    void aLinkOutOfTheProjectIsShownBeforeItIsFollowed()
    {
        Operator me;
        me.project.write("../elsewhere.md", "## Notes\n\n- one\n");
        if (!makeLink(me.project.path("../elsewhere.md"), me.project.path("CAPSULE.md")))
            QSKIP(noLinks);
        me.open("CAPSULE.md");
        me.type("x");
        me.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(me.bar("notice").contains("elsewhere.md"));
        QVERIFY(me.click("Write there"));
        QCOMPARE(me.project.read("../elsewhere.md"), "## Notes\n\n- xone\n");
    }

    void aBarDoesNotMoveTheField()
    {
        Operator me;
        me.window.resize(900, 600);
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.enterField("Use CSV"));
        const auto place = [&] { return me.focusedField()->mapTo(&me.window, QPoint()); };
        const QPoint before = place();
        QVERIFY(me.click("Copy brief"));
        QVERIFY(me.bar("notice").contains("Copied"));
        QCOMPARE(place(), before);
        me.page().noticeBar()->hide();
        me.settle();
        QCOMPARE(place(), before);
    }

    void anEndlessLineIsRefusedWithItsNumber()
    {
        Operator me;
        me.project.write("HANDOFF.md", "# Notes\n" + QByteArray(1'100'000, 'x'));
        QVERIFY(!me.window.area().open(me.project.path("HANDOFF.md")));
        QVERIFY(me.bar("windowNotice").contains("Line 2 of HANDOFF.md"));
    }

    void endlessLinesAreRefusedAlsoWhenAnotherProgramWritesThem()
    {
        Operator me;
        me.commitAndOpen("# Notes\n");
        me.project.write("CAPSULE.md", QByteArray(400'002, '\n'));
        QTRY_VERIFY(me.bar("notice").contains("lines, which the window cannot show"));
        QCOMPARE(me.text(), "# Notes\n");
        QVERIFY(!readForEditing(me.project.path("CAPSULE.md")));
    }

    void aDraftIsOfferedAndMergedWithTheFileAsItIsNow()
    {
        Operator me;
        const QString base = sampleCapsule(me.firstCommit);
        const QString mine = QString(base).replace("is stubbed.", "uses " + githubToken());
        QVERIFY(keepCopy({draftsFolder() + "/left.txt", me.project.path("CAPSULE.md"), mine, base,
                          QDateTime::currentDateTime()},
                         {})
                    .has_value());
        me.commitAndOpen(base.toUtf8() + "3. Rest.\n");
        QVERIFY(me.click("Recover"));
        QVERIFY(me.bar("notice").contains("left out of the recovery copy: GitHub token"));
        QVERIFY(me.text().contains("Staging uses [redacted GitHub token]"));
        QVERIFY(me.text().endsWith("3. Rest.\n"));
        QTRY_VERIFY(!QFile::exists(draftsFolder() + "/left.txt"));
    }

    void aDiscardedDraftCanStillBeRecovered()
    {
        QVERIFY(keepCopy({draftsFolder() + "/left.txt",
                          dataFolder() + "/gone/CAPSULE.md",
                          "Mine\n",
                          {},
                          QDateTime::currentDateTime()},
                         {}));
        Operator me;
        QVERIFY(me.click("Discard"));
        QVERIFY(abandonedDrafts().isEmpty());
        QVERIFY(me.click("Recover"));
        QCOMPARE(me.text(), "Mine\n");
    }

    void aFailureToOpenOutlastsTheNextFile()
    {
        Operator me;
        me.project.write("good.md", "# Notes\n");
        QVERIFY(!me.window.area().openEach({me.project.path("missing.md"), me.project.path("good.md")}));
        QCOMPARE(me.window.area().tabs().size(), 1);
        QVERIFY(me.bar("windowNotice").contains("missing.md"));
    }

    void savingOverAFileInAnotherTabLeavesOneTab()
    {
        Operator me;
        me.commitAndOpen("# Old\n", "old.md");
        me.commitAndOpen("# New\n", "new.md");
        QVERIFY(me.tab().document().saveAs(me.project.path("old.md")));
        QCOMPARE(me.window.area().tabs().size(), 1);
        QCOMPARE(me.text(), "# New\n");
    }

    void aLargeFileIsLeftToGitToCommit()
    {
        Operator me;
        me.commitAndOpen(QByteArray(999, '.').append('\n').repeated(1100));
        me.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(me.bar("notice").contains("Commit it with git"));
    }

    void choosingTheirsByKeysLeavesNothingToSave()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.enterField("Staging is stubbed."));
        me.type(" Mine.");
        me.project.write("CAPSULE.md", sampleCapsule(me.firstCommit).replace("stubbed.", "stubbed. Theirs."));
        QTRY_VERIFY(me.bar("notice").contains("Conflict"));
        QVERIFY(me.click("Choose…"));
        me.press(Qt::Key_Right);
        me.press(Qt::Key_Return);
        QVERIFY(!me.tab().document().isModified());
        QVERIFY(me.bar("notice").contains("Reloaded"));
    }

    void aBarLeavesTheCursorOfTheSourceInSight()
    {
        Operator me;
        me.commitAndOpen(QByteArray("- An item\n").repeated(200));
        me.press(Qt::CTRL | Qt::Key_2);
        me.press(Qt::CTRL | Qt::Key_End);
        QVERIFY(me.click("Copy brief"));
        const auto *source = me.visible<QPlainTextEdit>("source");
        QVERIFY(source->viewport()->rect().contains(source->cursorRect().center()));
    }
};

CAPSULE_TEST(tst_Trouble)
#include "tst_trouble.moc"
