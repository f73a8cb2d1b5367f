#include "model/storage/userfolders.h"
#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"
#include "widgets/board/boardtable.h"
#include "widgets/cards/cardstack.h"
#include "widgets/controls/rowlist.h"
#include "widgets/history/lifechart.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QTest>
#include <QTextBrowser>

using namespace capsule;
using namespace capsule::test;

/// Seeing what agents did to the state: on the board, beside the file and in History.
class tst_Review : public QObject {
    Q_OBJECT

    static QByteArray first()
    {
        return "## Dead ends\n\n- Glue lets go in the rain\n- Nails split the post\n\n## Decisions\n\n"
               "| Choice | Why |\n|-|-|\n| Brass hinges | They do not rust |\n| Oak boards | We have some |\n\n"
               "## Rules\n\n- Always wear gloves when sanding.\n\n## Next steps\n\n- Paint the gate\n- Buy a latch\n";
    }

    static QString cell(const Operator &me, BoardColumn column)
    {
        return me.visible<BoardTable>()->rows().index(0, int(column)).data().toString();
    }

    static void showBoard(Operator &me)
    {
        me.window.area().boardFlow().addFolder(me.project.root());
        me.window.area().showBoard();
        me.settle();
    }

private slots:
    void whatChangedSinceTheLastLookOpensOnWhatWasDropped()
    {
        Operator me;
        me.commitAndOpen(first() + "\nThe key is " + githubToken().toUtf8() + '\n', "HANDOFF.md");
        showBoard(me);
        QCOMPARE(cell(me, BoardColumn::SinceLastLook), "No change");
        for (QDirIterator kept(dataFolder(), QDir::Files, QDirIterator::Subdirectories); kept.hasNext();)
            QVERIFY(!readBytes(kept.next()).contains(githubToken().toUtf8()));

        me.project.commitFile("HANDOFF.md", "## Notes\n\n- Halfway there\n");
        me.project.commitFile("HANDOFF.md", "## Notes\n\n- Everything is new\n");
        QTRY_VERIFY(cell(me, BoardColumn::SinceLastLook).startsWith("2 dead ends dropped\n2 decisions dropped"));
        me.open("HANDOFF.md");
        QVERIFY(me.bar("notice").contains("2 dead ends dropped"));
        QVERIFY(me.click("Review"));
        QTRY_VERIFY(me.shows("Glue lets go in the rain"));
        QVERIFY(!me.shows("Everything is new"));
        QVERIFY(me.click("Added · 1"));
        QVERIFY(me.shows("Everything is new"));
        QVERIFY(!me.shows("Glue lets go in the rain"));
        showBoard(me);
        QCOMPARE(cell(me, BoardColumn::SinceLastLook), "No change");
    }

    void droppedListsWhatIsInNeitherTheFileNorTheCanon()
    {
        Operator me;
        me.project.commitFile("HANDOFF.md", first());
        me.project.commitFile("HANDOFF.md",
                              first()
                                  .replace("| Oak boards | We have some |\n", "")
                                  .replace("Nails split the post", "Long nails split the post"));
        me.project.write("CLAUDE.md", "- Always wear gloves when sanding.\n");
        me.commitAndOpen("## Dead ends\n\n- Long nails split the post\n\n## Decisions\n\n| Choice | Why |\n|-|-|\n"
                         "| Brass hinges | They do not rust |\n",
                         "HANDOFF.md");
        me.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(me.click("Dropped"));
        me.settle();
        QVERIFY(me.shows("Glue lets go in the rain") && me.shows("Oak boards"));
        QVERIFY(!me.shows("split the post") && !me.shows("gloves") && !me.shows("Buy a latch"));
        QVERIFY(me.visible<LifeLegend>()->accessibleDescription().contains("Dead ends"));
        for (int item = 0; item < 2; ++item) {
            QVERIFY(me.click("Restore"));
            me.settle();
        }
        QVERIFY(!me.click("Restore"));
        QVERIFY(me.text().contains("- Glue lets go in the rain\n- Long nails"));
        QVERIFY(me.text().endsWith("rust |\n| Oak boards | We have some |\n"));
    }

    void aBranchATagOrAWorktreeIsCompared_data()
    {
        QTest::addColumn<QString>("onlyThere");
        QTest::newRow("branch fence") << "Dig the holes";
        QTest::newRow("tag v1") << "Dig the holes";
        QTest::newRow("worktree") << "Mix the concrete";
    }

    void aBranchATagOrAWorktreeIsCompared()
    {
        QFETCH(QString, onlyThere);
        Operator me;
        const ScratchProject other(ScratchProject::Git::No);
        me.project.commitFile("HANDOFF.md", "## Next steps\n\n- Dig the holes\n");
        me.project.git({"tag", "v1"});
        me.project.git({"worktree", "add", "--quiet", "-b", "fence", other.path("posts")});
        other.write("posts/HANDOFF.md", "## Next steps\n\n- Mix the concrete\n");
        me.project.commitFile("HANDOFF.md", "## Next steps\n\n- Oil it\n");
        me.commitAndOpen("## Next steps\n\n- Paint the gate\n", "HANDOFF.md");
        me.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(!me.shows(onlyThere));
        emit me.visible<QComboBox>("comparedWith")->activated(2);
        me.settle();
        me.type(QTest::currentDataTag());
        me.press(Qt::Key_Return);
        QTRY_VERIFY(me.shows(onlyThere));
    }

    void companionsOpenInAClickAndAnotherCapsuleCanBePinned()
    {
        Operator me;
        me.project.commitFile("NEXT_SESSION.md", first());
        me.project.write("memory-bank/techContext.md", "Oak and brass.\n");
        me.project.commitFile("memory-bank/activeContext.md", first());
        me.open(".");
        QVERIFY(me.bar("notice").contains("since it was written last"));
        emit me.visible<RowList>("companions")->opened(0);
        me.settle();
        QCOMPARE(me.text(), "Oak and brass.\n");
        QCOMPARE(me.rules(), QStringList());
        emit me.visible<RowList>("candidates")->opened(1);
        me.settle();
        QVERIFY(me.choose("Pin as the project's capsule"));
        QVERIFY(me.project.read(".capsule.json").contains(R"("capsule": "NEXT_SESSION.md")"));
    }

    void theBoardOffersToRecoverADeletedCapsule()
    {
        Operator me;
        me.project.commitFile("docs/HANDOFF.md", first());
        me.project.git({"rm", "--quiet", "docs/HANDOFF.md"});
        me.project.commit("Tidy");
        showBoard(me);
        QVERIFY(cell(me, BoardColumn::Verdict).startsWith("No capsule\nDeleted"));
        me.visible<BoardTable>()->setFocus();
        me.press(Qt::Key_Return);
        me.settle();
        QVERIFY(me.click("Recover it"));
        me.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(me.project.read("docs/HANDOFF.md"), first());
        me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
        QTRY_VERIFY(cell(me, BoardColumn::Verdict).contains("Unanchored"));
        QTRY_COMPARE(me.visible<BoardTable>()->model()->rowCount(), 1);
    }

    void aRuleAmongFinishedWorkCountsAsDropped()
    {
        Operator me;
        me.project.commitFile("HANDOFF.md", "## Done\n\n- The gate\n- Never use glue outdoors.\n");
        me.commitAndOpen("## Done\n\n- The pier\n", "HANDOFF.md");
        me.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(me.click("Dropped"));
        me.settle();
        QVERIFY(me.shows("Never use glue") && !me.shows("The gate"));
    }

    void anOutsideWriteSaysWhatItCostAndOneItemCanBeRestored()
    {
        Operator me;
        me.commitAndOpen("## Dead ends\n\n- Glue lets go\n- Nails split it\n", "HANDOFF.md");
        me.project.write("HANDOFF.md", "## Dead ends\n\n- Nails split it\n- Key " + githubToken().toUtf8() + '\n');
        QTRY_VERIFY(me.bar("notice").contains("1 dead end dropped"));
        QVERIFY(me.bar("notice").contains("Line 4 holds a secret"));
        QVERIFY(me.click("Show what changed") && me.click("Restore"));
        QVERIFY(me.text().startsWith("## Dead ends\n\n- Glue lets go\n- Nails split it\n- Key"));
    }

    void theBoardSearchesCapsuleAndCanonButNoSecret()
    {
        Operator me;
        me.project.write("CLAUDE.md", "- Always sand along the grain.\n- Always sand along the grain.\n");
        me.project.commitFile(".planning/STATE.md", first() + "\nThe key is " + githubToken().toUtf8() + '\n');
        showBoard(me);
        QCOMPARE(cell(me, BoardColumn::Canon), "1 problem in the canon");
        BoardModel &rows = me.visible<BoardTable>()->rows();
        const BoardRow row = rows.rowAt(rows.index(0, 0));
        for (const auto &[words, count] :
             {std::pair(QString("GLUE grain"), 1), {"varnish", 0}, {githubToken().right(8), 0}}) {
            rows.setFilter(words);
            QCOMPARE(rows.rowCount(), count);
        }
        QCOMPARE(bestLineFor(row, {"grain"}), "CLAUDE.md:1\n- Always sand along the grain.");
        emit me.visible<BoardTable>()->menuRequested(row, {});
        QVERIFY(me.choose("Copy the path"));
        QCOMPARE(QApplication::clipboard()->text(), QDir::toNativeSeparators(me.project.path(".planning/STATE.md")));
    }

    void helpOpensTheFirstStepsWithTheirPictures()
    {
        Operator me;
        QVERIFY(me.choose("First steps"));
        auto *page = me.visible<QTextBrowser>();
        QVERIFY(page->toPlainText().contains("Review what was dropped"));
        const QVariant picture = page->document()->resource(QTextDocument::ImageResource, QUrl("images/board.png"));
        QVERIFY(!picture.value<QImage>().isNull());
    }

    void aLogOpensWithItsNewestEntryInSight()
    {
        const ScratchProject project(ScratchProject::Git::No);
        QByteArray log;
        for (int day = 10; day < 20; ++day)
            log += "## 2026-03-" + QByteArray::number(day) + "\n\n"
                + ("- " + QByteArray("A long line about the gate. ").repeated(3) + '\n').repeated(day == 19 ? 40 : 6)
                + '\n';
        project.write("HANDOFF.md", log);
        Preferences preferences;
        MainWindow window(preferences);
        QVERIFY(window.area().open(project.root()));
        window.show();
        const auto *stack = window.findChild<CardStack *>();
        QTRY_VERIFY(stack->focusWidget());
        QVERIFY(stack->isInSight(stack->focusWidget()));
    }
};

CAPSULE_TEST(tst_Review)
#include "tst_review.moc"
