#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "widgets/migration/migrationview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTest>
#include <QTreeWidget>

using namespace capsule;
using namespace capsule::test;

class tst_MigrationView : public QObject {
    Q_OBJECT

    static void stage(Operator &me, const QByteArray &delta)
    {
        me.project.write("CLAUDE.md", "# Rules\n\n## Conventions\n\n* Always use npm for installs.\n");
        me.commitAndOpen(sampleCapsule(me.firstCommit).replace("deltas\n\nNone.", "deltas\n\n- " + delta));
        me.press(Qt::CTRL | Qt::Key_4);
    }

private slots:
    void aContradictionWaitsForAChoiceAndCanBeUndone()
    {
        Operator me;
        stage(me, "Never use npm for installs; use pnpm.");
        const QByteArray capsule = me.project.read("CAPSULE.md");
        const QByteArray canon = me.project.read("CLAUDE.md");
        QVERIFY(me.shows("May contradict CLAUDE.md, line 5"));
        QVERIFY(!me.click("Migrate 1 rule"));
        QVERIFY(me.click("Replace that rule"));
        QVERIFY(me.click("Migrate 1 rule"));
        QCOMPARE(me.project.read("CLAUDE.md"),
                 "# Rules\n\n## Conventions\n\n* Never use npm for installs; use pnpm.\n");
        QCOMPARE(me.project.read("CAPSULE.md"), sampleCapsule(me.firstCommit));

        QVERIFY(me.click("Undo migration"));
        QCOMPARE(me.project.read("CLAUDE.md"), canon);
        QCOMPARE(me.project.read("CAPSULE.md"), capsule);
    }

    void aRuleIsRewordedIntoANewScopedFile()
    {
        Operator me;
        stage(me, "Handlers are idempotent.");
        me.visible<FieldEdit>("wording")->setFocus();
        me.press(Qt::CTRL | Qt::Key_Home);
        me.type("API ");
        QTest::keyClick(me.visible<QComboBox>("target"), Qt::Key_End);
        me.settle();
        me.type("api");
        me.press(Qt::Key_Tab);
        me.type("src/api/**");
        me.press(Qt::Key_Return);
        QVERIFY(me.click("Migrate 1 rule"));
        QCOMPARE(me.project.read(".claude/rules/api.md"),
                 "---\npaths:\n  - \"src/api/**\"\n---\n\n## Conventions\n\n- API Handlers are idempotent.\n");
    }

    void anyItemCanBeSent()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.enterField("Staging is stubbed."));
        emit me.focusedField()->customContextMenuRequested({});
        QVERIFY(me.choose("Send to the canon…"));
        QVERIFY(me.click("Migrate 1 rule"));
        QVERIFY(me.project.read("CLAUDE.md").contains("- Staging is stubbed."));
    }

    void aCanonWithUnsavedEditsInAnotherTabComesFirst()
    {
        Operator me;
        stage(me, "Handlers are idempotent.");
        me.open("CLAUDE.md");
        QCOMPARE(me.rules(), QStringList());
        me.type("Mine: ");
        me.open("CAPSULE.md");
        QVERIFY(me.click("Migrate 1 rule"));
        QVERIFY(me.bar("notice").contains("CLAUDE.md has unsaved edits"));
        QVERIFY(!me.project.read("CLAUDE.md").contains("idempotent"));
    }

    void aCanonThatChangedSinceThePreviewIsPlannedAgain()
    {
        Operator me;
        stage(me, "Handlers are idempotent.");
        me.project.write("CLAUDE.md", "## Rules\n\n- Theirs.\n");
        QVERIFY(me.click("Migrate 1 rule"));
        QVERIFY(me.bar("notice").contains("planned again"));
        QVERIFY(me.click("Migrate 1 rule"));
        QCOMPARE(me.project.read("CLAUDE.md"), "## Rules\n\n- Theirs.\n- Handlers are idempotent.\n");
    }

    void scrollingOverACardChangesNoChoice()
    {
        Operator me;
        stage(me, "Handlers are idempotent.");
        me.scrollOver(me.visible<QComboBox>("target"));
        QCOMPARE(me.visible<QComboBox>("target")->currentText(), "CLAUDE.md");
    }

    void undoBringsTheCardBackAsItWasFilledIn()
    {
        Operator me;
        stage(me, "Handlers are idempotent.");
        me.visible<FieldEdit>("wording")->setFocus();
        me.press(Qt::CTRL | Qt::Key_Home);
        me.type("API ");
        QVERIFY(me.click("Migrate 1 rule"));
        QVERIFY(me.page().migration()->isAncestorOf(QApplication::focusWidget()));
        QVERIFY(me.click("Undo migration"));
        QCOMPARE(me.visible<FieldEdit>("wording")->value(), "API Handlers are idempotent.");
        QVERIFY(me.tab().migrations().migratedTo().isEmpty());
    }

    void migratingRightAfterAChangeShowsThatChangeFirst()
    {
        Operator me;
        stage(me, "Handlers are idempotent.");
        QTest::keyClicks(me.visible<FieldEdit>("wording"), "!");
        QVERIFY(me.click("Migrate 1 rule"));
        QVERIFY(!me.project.read("CLAUDE.md").contains("idempotent"));
        // A new plan that comes to the same does not swallow the click.
        me.page().migration()->refresh();
        QVERIFY(me.click("Migrate 1 rule"));
        QVERIFY(me.project.read("CLAUDE.md").contains("idempotent"));
    }

    void foundRulesWaitUntickedAndReachEveryAgent()
    {
        Operator me;
        me.project.write("CLAUDE.md", "- Be kind.\n");
        me.project.write("AGENTS.md", "- Be kind.\n");
        me.commitAndOpen(
            "# Notes\n\n## Constraints\n\n- Euros only.\n- Be kind.\n\n## Status\n\n- Never skip the replay.\n",
            "HANDOFF.md");
        me.press(Qt::CTRL | Qt::Key_4);
        QVERIFY(me.shows("worded as a rule"));
        QVERIFY(me.shows("already in AGENTS.md:1"));
        QVERIFY(!me.click("Migrate 0 rules"));
        me.visible<QCheckBox>("tickSection")->click();
        me.settle();
        QVERIFY(me.shows("Codex does not load CLAUDE.md"));
        QCOMPARE(me.visible<QTreeWidget>("loaded")->topLevelItem(0)->text(3), "no");
        QVERIFY(me.click("Reach all agents"));
        QVERIFY(me.click("Migrate 2 rules"));
        QCOMPARE(me.project.read("AGENTS.md"), "- Be kind.\n- Euros only.\n");
        QCOMPARE(me.project.read("CLAUDE.md"), "@AGENTS.md\n\n- Be kind.\n");
        QCOMPARE(me.project.read("HANDOFF.md"), "# Notes\n\n## Status\n\n- Never skip the replay.\n");
    }

    void aWholeSectionOrOneRowMoves()
    {
        Operator me;
        me.commitAndOpen("# Notes\n\n## Constraints\n\n- Euros only.\n\n## Status\n\n| A | B |\n|---|---|\n| Web | "
                         "Fast |\n| API | Slow |\n",
                         "HANDOFF.md");
        me.page().sendToCanon({me.text().indexOf("Fast")});
        me.settle();
        QVERIFY(me.click("Whole section"));
        QVERIFY(me.click("Migrate 2 rules"));
        QCOMPARE(me.project.read("CLAUDE.md"),
                 "## Constraints\n\n- Euros only.\n\n## Conventions\n\n- Web — B: Fast\n");
    }

    void theAgentsInUseCanBeChosen()
    {
        Operator me;
        stage(me, "Handlers are idempotent.");
        QVERIFY(me.click("Agents…"));
        QVERIFY(me.choose("Gemini CLI"));
        QVERIFY(me.shows("Gemini CLI does not load CLAUDE.md"));
    }

    void aCanonOffersItsSections()
    {
        Operator me;
        me.commitAndOpen("# App\n\n## Releases\n\n- Sign tags.\n", "CLAUDE.md");
        me.press(Qt::CTRL | Qt::Key_4);
        me.visible<QCheckBox>("tick")->click();
        me.settle();
        QVERIFY(me.click("Migrate 1 rule"));
        QCOMPARE(me.project.read(".claude/rules/releases.md"), "## Releases\n\n- Sign tags.\n");
    }
};

CAPSULE_TEST(tst_MigrationView)
#include "tst_migrationview.moc"
