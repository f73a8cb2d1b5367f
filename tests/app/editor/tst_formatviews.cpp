#include "model/creation/newfiles.h"
#include "model/formats/formats.h"
#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "widgets/controls/rowlist.h"

#include <QScrollBar>
#include <QSpinBox>
#include <QTest>
#include <QTreeWidget>

using namespace capsule;
using namespace capsule::test;

class tst_FormatViews : public QObject {
    Q_OBJECT

    static void openNew(Operator &me, const QString &id)
    {
        const Format &format = *formatById(id);
        QVERIFY(createCapsule(format, me.project.path(format.usualPath)).has_value());
        me.open(format.usualPath);
    }

private slots:
    void theCounterStepsAndStartsTheNextFile()
    {
        Operator me;
        openNew(me, "task-chain");
        me.page().reveal(Range{0, 0}.shifted(me.text().size() - 1));
        me.visible<QSpinBox>()->setFocus();
        me.press(Qt::Key_Up);
        me.press(Qt::Key_Up);
        me.scrollOver(me.visible<QSpinBox>());
        QVERIFY(me.shows("One more change"));
        QVERIFY(me.click("Start next file"));
        QVERIFY(me.project.read("TASK-handoff-1.md").contains("\nturns_on_file: 2\n"));
        QVERIFY(me.project.read("TASK-handoff-2.md").contains("\nturns_on_file: 0\n"));
        QVERIFY(me.window.windowTitle().contains("TASK-handoff-2.md"));
    }

    void aResumeAnchorIsFilledFromGitAndHasItsStatusTable()
    {
        Operator me;
        openNew(me, "resume-anchor");
        me.project.write("src/main.c", "changed");
        me.tab().inspector().verify();
        me.settle();
        QVERIFY(me.rules().contains("working-tree"));
        QVERIFY(me.choose("Fill from git"));
        QVERIFY(me.text().contains("`src/main.c`"));
        QVERIFY(me.shows("1 changed file"));
    }

    void aMarkIsSetFromTheMenuAndSurvivesRetyping()
    {
        Operator me;
        openNew(me, "agent-handoff");
        me.tab().document().setText(me.text().replace("Questions\n\nNone.", "Questions\n\n- Ready to deploy"));
        QVERIFY(me.enterField("Ready to deploy"));
        emit me.focusedField()->customContextMenuRequested({});
        QVERIFY(me.choose("Observation"));
        me.press(Qt::CTRL | Qt::Key_A);
        me.type("[authorization] Deploy");
        const Outline &outline = me.tab().document().outline();
        QCOMPARE(outline.item(outline.entries(Concept::Questions).first()).mark, Mark::Observation);
    }

    void aHeadingsMeaningIsRemembered()
    {
        Operator me;
        me.commitAndOpen("## Graveyard\n\n- Polling — HTTP 429\n", "HANDOFF.md");
        emit me.focusedField()->customContextMenuRequested({});
        QVERIFY(me.choose("Dead ends"));
        QVERIFY(me.project.read(".capsule.json").contains(R"("Graveyard": "dead-ends")"));
        QCOMPARE(me.visible<FieldEdit>("dead-ends.Evidence")->value(), "HTTP 429");
    }

    void conversionDropsOnlyWhatIsChosen_data()
    {
        QTest::addColumn<bool>("drops");
        QTest::newRow("undecided") << false;
        QTest::newRow("dropped") << true;
    }

    void conversionDropsOnlyWhatIsChosen()
    {
        QFETCH(bool, drops);
        Operator me;
        me.commitAndOpen(
            "# Notes\n\n## Goal\n\nShip it.\n\n## Trivia\n\n- The logo is blue\n\n## Next steps\n\n- Run `make`\n",
            "HANDOFF.md");
        QVERIFY(me.choose("Convert to capsule…"));
        QVERIFY(!drops || me.click("Drop these"));
        QVERIFY(me.click("Convert"));
        QCOMPARE(me.tab().document().outline().format->id, "capsule");
        QCOMPARE(me.text().contains("The logo is blue"), !drops);
    }

    void catchingUpListsTheItemsToReadAgain()
    {
        Operator me;
        me.commitAndOpen(
            sampleCapsule(me.firstCommit).replace("the bank exports nothing else", "`src/main.c` reads it"));
        me.project.commitFile("src/main.c", "int main();\n", "Declare main");
        QTRY_VERIFY(me.bar("verdict").contains("1 commit since"));
        QVERIFY(me.click("Catch up"));
        QVERIFY(!me.shows("Read it again"));
        QVERIFY(me.click("▸ 1 more to read again"));
        QVERIFY(me.shows("Changed since it was written: src/main.c"));
    }

    void aLongFileIsTrimmed()
    {
        Operator me;
        me.project.write(".capsule.json", R"({"version": 1, "screen": {"lines": 32}})");
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.shows("33 of 32 lines"));
        me.press(Qt::CTRL | Qt::Key_Period);
        me.press(Qt::Key_Return);
        me.visible<QTreeWidget>()->topLevelItem(1)->setCheckState(3, Qt::Checked);
        me.settle();
        QVERIFY(me.click("Trim"));
        QVERIFY(!me.text().contains("Use CSV"));
        QVERIFY(me.text().contains("## Decision ledger"));
        QVERIFY(!me.rules().contains("too-long"));
    }

    void trimProposesFinishedWorkOldEntriesAndRules()
    {
        Operator me;
        const QByteArray kept =
            "## Next steps\n\n- [ ] Ship the export\n- [x] Write the import\n  - [ ] and its test\n";
        const QByteArray lesson =
            "## Session 2026-03-01\n\n### Dead ends\n\n- Regular expressions, which failed on quotes\n\n";
        me.commitAndOpen("# Notes\n\n" + kept + "- [x] Pick a name\n\n## Completed\n\n- The parser\n\n"
                             + "## Session 2026-03-02\n\nThe queue is fast.\n\n" + lesson
                             + "## Session 2026-02-27\n\nSet things up.\n\n## Setup\n\n- Never edit `gen/` by hand.\n",
                         "HANDOFF.md");
        QVERIFY(me.choose("Trim…"));
        QVERIFY(me.shows("From 30 lines to 17."));
        QVERIFY(me.click("Trim"));
        QCOMPARE(me.text(),
                 "# Notes\n\n" + kept + "\n## Session 2026-03-02\n\nThe queue is fast.\n\n" + lesson
                     + "## Setup\n\n- Never edit `gen/` by hand.\n");
        QCOMPARE(me.page().view(), View::Migrate);
        QVERIFY(me.click("Save and migrate 1 rule"));
        QVERIFY(me.project.read("CLAUDE.md").contains("Never edit `gen/` by hand."));
        QVERIFY(!me.text().contains("Setup"));
    }

    void aNewCapsuleStartsAtItsTop()
    {
        for (const QString id : {"capsule", "continuity"}) {
            Operator me;
            me.window.area().create(*formatById(id), me.project.path(formatById(id)->usualPath));
            me.settle();
            QCOMPARE(me.visible<QWidget>("form")->findChild<QScrollArea *>()->verticalScrollBar()->value(), 0);
        }
    }
};

CAPSULE_TEST(tst_FormatViews)
#include "tst_formatviews.moc"
