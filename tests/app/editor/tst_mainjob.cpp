#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"
#include "widgets/controls/rowlist.h"
#include "widgets/diff/diffview.h"

#include <QComboBox>
#include <QDropEvent>
#include <QMimeData>
#include <QTest>
#include <QTreeView>

using namespace capsule;
using namespace capsule::test;

class tst_MainJob : public QObject {
    Q_OBJECT

private slots:
    void fromANewCapsuleToABlockedSave()
    {
        Operator me;

        // Create a capsule.
        me.press(Qt::CTRL | Qt::Key_N);
        me.paste(me.project.root());
        me.press(Qt::Key_Return);
        QVERIFY(me.window.area().currentTab());
        QVERIFY(me.window.windowTitle().contains("CAPSULE.md"));

        // Fill in the form, and see findings come and go.
        me.type("Ship the importer. Then rest.");
        QVERIFY(me.rules().contains("mission-sentence"));
        QVERIFY(me.shows("Say it in one sentence"));
        for (int i = 0; i < 11; ++i)
            me.press(Qt::Key_Backspace);
        QVERIFY(!me.rules().contains("mission-sentence"));
        me.press(Qt::Key_Tab);
        me.type("Use CSV");
        QVERIFY(me.shows("Add the reason"));
        me.press(Qt::Key_Tab);
        me.type("the bank exports nothing else");
        QVERIFY(!me.shows("Add the reason"));
        const auto isAtRule = [&] { return me.focusedField() && me.focusedField()->objectName() == "deltas.Rule"; };
        for (int presses = 0; presses < 20 && !isAtRule(); ++presses)
            me.press(Qt::Key_Tab);
        QVERIFY(isAtRule());
        me.type("Amounts are integer cents.");
        me.press(Qt::Key_Down);
        me.press(Qt::Key_Down);
        me.type("Run `make check`.");
        me.press(Qt::CTRL | Qt::Key_S);
        QByteArray expected = "# Capsule: project\n\nCurrent as of commit " + me.firstCommit.left(7).toUtf8()
            + ".\n\n## Mission line\n\nShip the importer.\n\n## Decision ledger\n\n- Use CSV — the bank exports "
              "nothing else\n\n"
              "## Open loops\n\nNone.\n\n## Dead ends\n\nNone.\n\n## Convention deltas\n\n- Amounts are integer "
              "cents.\n\n"
              "## State facts\n\nNone.\n\n## Next actions\n\n1. Run `make check`.\n";
        QCOMPARE(me.project.read("CAPSULE.md"), expected);

        // The source shares the text and the undo stack.
        me.project.commit("Start the capsule");
        me.press(Qt::CTRL | Qt::Key_2);
        me.press(Qt::CTRL | Qt::Key_End);
        me.type("2. Tag it.");
        me.press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(me.focusedField()->value(), "Tag it.");
        me.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(me.text().toUtf8(), expected);

        // Work moves on, and the capsule is anchored again.
        const QString head = me.project.commitFile("src/main.c", "int main();\n", "Declare main");
        QTRY_VERIFY(me.bar("verdict").contains("Drifted"));
        me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_H);
        QTRY_VERIFY(me.bar("verdict").contains("Current"));
        QVERIFY(me.focusedField());
        QVERIFY(me.rules().contains("delta-overdue"));
        expected.replace(me.firstCommit.left(7).toUtf8(), head.left(7).toUtf8());

        // A committed version beside the present text.
        me.press(Qt::CTRL | Qt::Key_3);
        me.press(Qt::Key_End);
        QVERIFY(me.visible<RowList>("versions")->currentIndex().data().toString().startsWith("Start the capsule"));
        QTest::keyClick(me.visible<QComboBox>("comparedWith"), Qt::Key_Down);
        QVERIFY(me.click("Side by side"));
        QVERIFY(me.visible<DiffView>()->toPlainText().contains(me.firstCommit.left(7)));
        QVERIFY(me.visible<DiffView>()->toPlainText().contains(head.left(7)));

        // Migrate the delta into a new CLAUDE.md.
        me.press(Qt::CTRL | Qt::Key_4);
        QVERIFY(me.visible<DiffView>("preview.CLAUDE.md")->toPlainText().contains("Amounts are integer cents."));
        QVERIFY(me.visible<DiffView>("preview.CAPSULE.md"));
        me.press(Qt::CTRL | Qt::Key_Return);
        QTRY_COMPARE(me.project.read("CLAUDE.md"), "## Conventions\n\n- Amounts are integer cents.\n");
        QCOMPARE(me.project.read("CAPSULE.md"), expected.replace("- Amounts are integer cents.", "None."));

        // A token stops the save, is shown, and is redacted in one step.
        me.press(Qt::CTRL | Qt::Key_1);
        QVERIFY(me.enterField("Run `make check`."));
        me.press(Qt::Key_Up);
        me.paste("CI uses " + githubToken());
        me.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(me.bar("notice").contains("Line 27 holds a secret"));
        QCOMPARE(me.project.read("CAPSULE.md"), expected);
        QVERIFY(me.click("Show"));
        QCOMPARE(me.focusedField()->textCursor().selectedText(), githubToken());
        me.press(Qt::Key_F6);
        me.press(Qt::Key_Space);
        QCOMPARE(me.project.read("CAPSULE.md"),
                 expected.replace("facts\n\nNone.", "facts\n\n- CI uses [redacted GitHub token]"));
        QCOMPARE(me.bar("notice"), "");
    }

    void aDroppedFolderOpensItsCapsuleAndIsRemembered()
    {
        Operator me;
        me.project.write(".agent/handoff.md", "# Notes\n");
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(me.project.root())});
        QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&me.window, &enter);
        QCoreApplication::sendEvent(&me.window, &drop);
        QCOMPARE(me.tab().document().path(), me.project.path(".agent/handoff.md"));

        me.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(me.window.area().tabs().isEmpty());
        QTest::mouseClick(me.visible<QTreeView>("board")->viewport(), Qt::LeftButton, {}, {20, 10});
        QTRY_COMPARE(me.window.area().tabs().size(), 1);
    }

    void theDemoHasVersionsAndFaultsToMend()
    {
        Operator me;
        QVERIFY(me.window.area().openDemo().has_value());
        me.settle();
        QCOMPARE(me.rules(),
                 QStringList({"anchor-stale", "decision-reason", "path-missing", "delta-overdue", "name-gone",
                              "version-stale", "probably-done"}));
        QVERIFY(me.click("Update"));
        QVERIFY(me.text().contains("`src/billing/retry.ts`"));
    }
};

CAPSULE_TEST(tst_MainJob)
#include "tst_mainjob.moc"
