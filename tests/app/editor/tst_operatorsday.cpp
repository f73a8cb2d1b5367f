#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"
#include "widgets/board/boardtable.h"
#include "widgets/controls/rowlist.h"
#include "widgets/diff/diffview.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_OperatorsDay : public QObject {
    Q_OBJECT

    static QStringList column(const Operator &me, BoardColumn which)
    {
        QStringList cells;
        const auto *table = me.visible<BoardTable>();
        for (int row = 0; table && row < table->rows().rowCount(); ++row)
            cells += table->rows().index(row, int(which)).data().toString().section(u'\n', 0, 0);
        return cells;
    }

private slots:
    void fromTheBoardToACommit()
    {
        Operator me;
        me.project.setIdentity();
        QByteArray capsule = sampleCapsule(me.firstCommit);
        me.project.commitFile("CAPSULE.md",
                              capsule.replace("deltas\n\nNone.", "deltas\n\n- Amounts are integer cents."));
        me.project.commitFile("src/main.c", "int main();\n");
        me.project.write("src/other.c", "staged\n");
        me.project.git({"add", "src/other.c"});
        ScratchProject other;
        other.commitFile("HANDOFF.md", "# Notes\n\n## Next steps\n\n- Finish the sync.\n");
        QVERIFY(me.shows("Add the folder that holds your repositories"));

        me.window.area().boardFlow().addFolder(other.root());
        me.window.area().boardFlow().addFolder(me.project.root());
        QTRY_COMPARE(column(me, BoardColumn::Verdict), QStringList({"Drifted", "Unanchored"}));
        me.press(Qt::CTRL | Qt::Key_F);
        me.type("sync");
        QCOMPARE(column(me, BoardColumn::NextAction), QStringList{"Finish the sync."});
        me.press(Qt::Key_Escape);
        me.press(Qt::Key_Return);
        QCOMPARE(me.tab().document().path(), me.project.path("CAPSULE.md"));

        me.press(Qt::CTRL | Qt::Key_4);
        me.press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(me.bar("notice").contains("Migrated"));
        me.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(me.visible<QCheckBox>("include.CLAUDE.md")->isChecked());
        QVERIFY(me.shows("1 commit since"));
        me.type(" by hand");
        me.visible<QCheckBox>("anchors")->click();
        me.press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(me.bar("notice").contains("Committed"));
        QCOMPARE(me.project.git({"show", "--format=%s", "--name-only"}),
                 "Move rules from CAPSULE.md to CLAUDE.md by hand\n\nCAPSULE.md\nCLAUDE.md");
        QCOMPARE(me.project.git({"status", "--porcelain"}), "A  src/other.c");
        QTRY_COMPARE(me.tab().inspector().verdict().value_or(Verdict()).commitsBehind, 0);

        me.press(Qt::ALT | Qt::Key_Home);
        QTRY_COMPARE(column(me, BoardColumn::Verdict), QStringList({"Unanchored", "Current"}));
    }

    void aFileThatIsBehindIsNotAnchoredUnasked()
    {
        Operator me;
        me.project.setIdentity();
        me.project.commitFile("HANDOFF.md", "# Notes\n\n## Next steps\n\n- Finish the sync.\n");
        me.project.commitFile("src/sync.c", "done\n");
        me.open("HANDOFF.md");
        me.tab().document().setText(me.text() + "- Announce it.\n");
        me.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(!me.visible<QCheckBox>("anchors")->isChecked());
        QVERIFY(me.shows("1 commit since it was last committed. Anchoring is off"));
        me.press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(me.bar("notice").contains("Committed"));
        QVERIFY(!me.project.git({"show", "HEAD:HANDOFF.md"}).contains("Current as of"));
    }

    void theVerdictFollowsANamedFileThatGoesAndComesBack()
    {
        Operator me;
        const QString head = me.project.commitFile("src/deep/reader.c", "1");
        me.commitAndOpen(sampleCapsule(head) + "3. Extend `src/deep/reader.c`.\n");
        const auto state = [&] { return idOf(me.tab().inspector().verdict().value_or(Verdict()).state); };
        QCOMPARE(state(), "current");
        QVERIFY(QFile::remove(me.project.path("src/deep/reader.c")));
        QTRY_COMPARE(state(), "drifted");
        me.project.write("src/deep/reader.c", "1");
        QTRY_COMPARE(state(), "current");
        QVERIFY(QDir().rename(me.project.path("src/deep"), me.project.path("src/other")));
        QTRY_COMPARE(state(), "drifted");
    }

    void aVerificationEndsUnderSteadyRequestsAndRunsAgain()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        Inspector &inspector = me.tab().inspector();
        const QSignalSpy verified(&inspector, &Inspector::verified);
        // No result can arrive between these two.
        inspector.verify();
        inspector.verify();
        QTRY_VERIFY(verified.size() >= 2);
    }

    void aRejectedCommitKeepsItsMessageAndTheWindowGoesOn()
    {
        Operator me;
        me.project.setIdentity();
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        me.project.addHook(
            "pre-commit", "until [ -e .git/go ]; do sleep 0.05; done; [ -e .git/ok ] || { echo '<b>no</b>'; exit 1; }");
        me.type("Now: ");
        me.press(Qt::CTRL | Qt::Key_K);
        me.type(" today");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(me.shows("hooks are running"));
        me.project.write(".git/go", "");
        QTRY_VERIFY(me.shows("A git hook rejected the commit."));
        QCOMPARE(me.visible<QPlainTextEdit>("gitOutput")->toPlainText(), "<b>no</b>");
        me.settle();

        me.project.write(".git/ok", "");
        QVERIFY(me.click("Commit"));
        QCOMPARE(me.project.git({"log", "-1", "--format=%s"}), "Update CAPSULE.md today");
        QVERIFY(me.project.git({"show", "HEAD:CAPSULE.md"}).contains("Now: Ship"));
    }

    void anOutsideWriteShowsInTheOpenPreview()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        me.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(me.shows("Nothing differs"));
        me.project.write("CAPSULE.md", sampleCapsule(me.firstCommit) + "3. Announce it.\n");
        QTRY_VERIFY(me.visible<DiffView>("preview.CAPSULE.md"));
        QVERIFY(me.visible<DiffView>("preview.CAPSULE.md")->toPlainText().contains("Announce it."));
    }

    void aStalePreviewOverwritesNothing()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        me.type("Now: ");
        me.press(Qt::CTRL | Qt::Key_S);
        me.press(Qt::CTRL | Qt::Key_K);
        me.project.write(".git/MERGE_HEAD", me.firstCommit.toUtf8() + '\n');
        me.project.write("CAPSULE.md", "# Merged\n");
        QTRY_VERIFY(me.shows("git merge"));
        QVERIFY(me.click("Commit"));
        QCOMPARE(me.project.read("CAPSULE.md"), "# Merged\n");
    }

    void aSecretStopsTheCommitAndIsMaskedInTheBrief()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        me.paste(githubToken() + ' ');
        me.press(Qt::CTRL | Qt::Key_K);
        QVERIFY(me.bar("notice").contains("Not committed Line 7 holds a secret"));
        QVERIFY(me.click("Copy brief"));
        QVERIFY(QApplication::clipboard()->text().contains("Ship the importer."));
        QVERIFY(!QApplication::clipboard()->text().contains(githubToken()));

        // The notice on the secret has gone, and must not come back over the new one.
        me.type("x");
        QVERIFY(me.bar("notice").contains("Copied"));
    }

    void guardsAreShownThenSetUpThenRemoved()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.choose("Set up guards…"));
        QVERIFY(me.visible<DiffView>("preview..claude/settings.json")->toPlainText().contains("PreToolUse"));
        QVERIFY(!QFile::exists(me.project.path(".claude/settings.json")));
        QVERIFY(me.click("Set up"));
        QVERIFY(me.project.read(".claude/settings.json").contains("PreToolUse"));
        QVERIFY(me.project.read(".git/hooks/pre-commit").contains("--staged"));

        QVERIFY(me.choose("Set up guards…"));
        QVERIFY(me.shows("already"));
        QVERIFY(me.click("Remove the guards"));
        QVERIFY(me.click("Remove"));
        QVERIFY(!QFile::exists(me.project.path(".git/hooks/pre-commit")));
    }

    void theListOfShortcutsComesFromTheMenus()
    {
        Operator me;
        me.press(Qt::Key_F1);
        const QAbstractItemModel *list = me.visible<RowList>("shortcuts")->model();
        const QString keys = QKeySequence(Qt::CTRL | Qt::Key_K).toString(QKeySequence::NativeText);
        QCOMPARE(list->match(list->index(0, 0), Qt::DisplayRole, "Commit  " + keys).size(), 1);
    }
};

CAPSULE_TEST(tst_OperatorsDay)
#include "tst_operatorsday.moc"
