#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"
#include "widgets/controls/rowlist.h"
#include "widgets/diff/diffview.h"
#include "widgets/history/lifechart.h"

#include <QLineEdit>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_HistoryView : public QObject {
    Q_OBJECT

private slots:
    void aSearchScrollsToItsItem()
    {
        Operator me;
        QByteArray text = "## Notes\n\n";
        for (int i = 0; i < 60; ++i)
            text += "- note number " + QByteArray::number(i) + '\n';
        me.project.commitFile("CAPSULE.md", text + "- the emulator hangs\n");
        me.commitAndOpen("## Notes\n\n- all new\n");
        me.press(Qt::CTRL | Qt::Key_3);
        me.press(Qt::CTRL | Qt::Key_F);
        me.type("emulator");
        QTRY_VERIFY(std::ranges::any_of(me.window.findChildren<QLabel *>(), [](const QLabel *label) {
            return label->text() == "the emulator hangs" && !label->visibleRegion().isEmpty();
        }));
    }

    void aLostDeadEndIsFoundAndRestored()
    {
        Operator me;
        const QByteArray whole = sampleCapsule(me.firstCommit);
        const QString came = me.project.commitFile("CAPSULE.md", whole);
        QByteArray thinned = QByteArray(whole).replace("- SQLite as a buffer — writes took 40 s", "None.");
        const QString went = me.project.commitFile("CAPSULE.md", thinned);
        me.commitAndOpen(thinned.replace("Staging", "Billing"));

        me.press(Qt::CTRL | Qt::Key_3);
        me.press(Qt::CTRL | Qt::Key_F);
        me.type("sqlite");
        QTRY_VERIFY(me.shows("A lost dead end gets tried again"));
        const QString hit = me.visible<RowList>("hits")->currentIndex().data().toString();
        QVERIFY(hit.contains("came in " + came.left(7) + ", went in " + went.left(7)));
        QVERIFY(me.click("Restore"));
        QCOMPARE(me.text().toUtf8(), QByteArray(whole).replace("Staging", "Billing"));
        QTRY_COMPARE(me.visible<RowList>("hits")->count(), 2);
        me.settle();
        QVERIFY(me.shows(went.left(7) + ", compared with"));
        QVERIFY(!me.shows("A lost dead end gets tried again"));
        QVERIFY(!me.click("Restore"));

        me.tab().document().undo();
        QVERIFY(!me.tab().document().isModified());
        QTRY_VERIFY(me.shows("A lost dead end gets tried again"));
        QTRY_COMPARE(me.bar("notice"), "");
        QVERIFY(me.click("Restore"));
    }

    void theSameSearchLeadsToItsItemAgain()
    {
        Operator me;
        me.project.commitFile("CAPSULE.md", "## Dead ends\n\n- SQLite locks\n");
        me.project.commitFile("CAPSULE.md", "## Dead ends\n\n- Polling is slow\n");
        me.commitAndOpen("## Dead ends\n\n- Polling is slow\n- Cron drifts\n");
        me.press(Qt::CTRL | Qt::Key_3);
        for (int round = 0; round < 2; ++round) {
            QTRY_VERIFY(!me.shows("SQLite locks"));
            me.press(Qt::CTRL | Qt::Key_F);
            me.type("sqlite");
            QTRY_VERIFY(me.shows("SQLite locks"));
            me.visible<QLineEdit>("search")->clear();
            QTRY_VERIFY(me.visible<RowList>("versions"));
            me.visible<RowList>("versions")->setFocus();
            me.press(Qt::Key_Home);
        }
    }

    void theChartSelectsAVersionWhichCanBeRestored()
    {
        Operator me;
        me.project.commitFile("CAPSULE.md", sampleCapsule(me.firstCommit));
        me.commitAndOpen(sampleCapsule(me.firstCommit).replace("importer", "exporter"));
        me.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(me.shows("The mission changed"));
        QTest::mouseClick(me.visible<LifeChart>(), Qt::LeftButton, {}, {3, 30});
        me.settle();
        QVERIFY(me.click("Restore this version"));
        QCOMPARE(me.text().toUtf8(), sampleCapsule(me.firstCommit));
    }

    void anItemsAgeLeadsToItsVersion()
    {
        Operator me;
        me.project.commitFile("CAPSULE.md", sampleCapsule(me.firstCommit), "Rule out SQLite");
        me.commitAndOpen(sampleCapsule(me.firstCommit) + "3. Rest.\n");
        QVERIFY(me.enterField("SQLite as a buffer"));
        QVERIFY(me.click("since " + dayOf(QDateTime::fromSecsSinceEpoch(1'700'000'000))));
        QVERIFY(me.visible<RowList>("versions")->currentIndex().data().toString().startsWith("Rule out SQLite"));
    }

    void secretsInOldVersionsAreMaskedInEveryMode()
    {
        Operator me;
        me.project.commitFile("CAPSULE.md", "## State\n\n- CI uses " + githubToken().toUtf8() + "\n");
        me.commitAndOpen("## State\n\n- Nothing private\n");
        me.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(me.shows("CI uses •••"));
        QVERIFY(!me.shows(githubToken()));
        for (const char *mode : {"Side by side", "Unified"}) {
            QVERIFY(me.click(mode));
            QVERIFY(me.visible<DiffView>()->toPlainText().contains("CI uses •••"));
        }
    }

    void unchangedRunsFoldAndUnfold()
    {
        Operator me;
        me.project.commitFile("CAPSULE.md", sampleCapsule(me.firstCommit));
        me.commitAndOpen(sampleCapsule(me.firstCommit) + "3. Rest.\n");
        me.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(me.click("Unified"));
        auto *diff = me.visible<DiffView>();
        QVERIFY(!diff->toPlainText().contains("Ship the importer"));
        emit diff->anchorClicked(QUrl("#0"));
        QVERIFY(diff->toPlainText().contains("Ship the importer"));
        me.press(Qt::ALT | Qt::Key_Down);
        QTRY_VERIFY(diff->textCursor().selectedText().contains("34"));
    }

    void eachSubHeadingHasItsOwnCard()
    {
        Operator me;
        me.project.commitFile("CAPSULE.md", "## Decisions\n\n### Parser\n\n- One pass\n\n### Config\n\n- In TOML\n");
        me.commitAndOpen(
            "## Decisions\n\n### Parser\n\n- One pass\n- No regex\n\n### Config\n\n- In TOML\n- Typed keys\n");
        me.press(Qt::CTRL | Qt::Key_3);
        QTRY_VERIFY(me.shows("Typed keys"));
        QVERIFY(me.shows("Parser"));
        QVERIFY(me.shows("Config"));
        QVERIFY(me.shows("1 section unchanged"));
    }
};

CAPSULE_TEST(tst_HistoryView)
#include "tst_historyview.moc"
