#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "widgets/cards/tablegrid.h"

#include <QRandomGenerator>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Grid : public QObject {
    Q_OBJECT

    static QByteArray withRows(const QByteArray &rows)
    {
        return "## Notes\n\n| Part | State   |\n|------|---------|\n" + rows + "\nAfter.\n";
    }

    static QByteArray twoRows() { return withRows("| api  | **up**  |\n|web|down|\n"); }

private slots:
    void tabGoesThroughTheCellsAndTypingChangesOne()
    {
        Operator me;
        me.commitAndOpen(twoRows());
        QVERIFY(me.enterField("api"));
        me.press(Qt::Key_Tab);
        me.type(" a|b");
        me.press(Qt::Key_Tab);
        me.press(Qt::Key_Tab);
        me.type("!");
        QCOMPARE(me.text().toUtf8(), withRows("| api  | **up** a\\|b  |\n|web|down!|\n"));
        me.press(Qt::Key_Tab);
        QCOMPARE(me.focusedField()->value(), "After.");
    }

    void aClickGoesToItsCell()
    {
        Operator me;
        me.commitAndOpen(twoRows());
        auto *grid = me.visible<TableGrid>();
        const QRect row = grid->rectOfRowAt(grid->input().text().indexOf("web"));
        QTest::mouseClick(grid, Qt::LeftButton, {}, {row.right() - 20, row.center().y()});
        me.type("!");
        QVERIFY(me.text().contains("|web|down!|"));
    }

    void rowsAreAddedMovedAndDeleted()
    {
        Operator me;
        me.commitAndOpen(twoRows());
        QVERIFY(me.enterField("web"));
        me.press(Qt::Key_Return);
        me.type("db");
        me.press(Qt::ALT | Qt::Key_Up);
        me.type("2");
        QCOMPARE(me.text().toUtf8(), withRows("| api  | **up**  |\n| db2 |  |\n|web|down|\n"));
        for (int i = 0; i < 4; ++i)
            me.press(Qt::Key_Backspace);
        QCOMPARE(me.text().toUtf8(), twoRows());
        emit me.focusedField()->customContextMenuRequested({});
        QVERIFY(me.choose("Delete the row"));
        QCOMPARE(me.text().toUtf8(), withRows("| api  | **up**  |\n"));
    }

    void aMalformedTableStaysText()
    {
        Operator me;
        me.commitAndOpen(withRows("| a | b | c |\n"));
        QVERIFY(!me.visible<TableGrid>());
        me.press(Qt::CTRL | Qt::Key_End);
        for (int i = 0; i < 4; ++i)
            me.press(Qt::Key_Backspace);
        me.press(Qt::Key_Down);
        QVERIFY(me.visible<TableGrid>());
    }

    void typingInACellGoesOnWhileAnotherProgramRewritesTheTable()
    {
        Operator me;
        QStringList rows{"| alpha one | first |", "| beta two | mine |", "| gamma three | third |"};
        me.commitAndOpen(withRows(rows.join('\n').toUtf8() + '\n'));
        QVERIFY(me.enterField("mine"));
        const FieldEdit *editor = me.focusedField();
        QRandomGenerator random(1);
        QString typed = "mine";
        for (int turn = 0; turn < 24; ++turn) {
            const QString keys = turn % 2 == 0 ? " " : QString("w%1").arg(turn);
            me.type(keys);
            typed += keys;
            if (turn % 3 == 0)
                rows.insert(random.bounded(rows.size()), QString("| new%1 | row%1 |").arg(turn));
            else
                rows.move(random.bounded(rows.size()), random.bounded(rows.size()));
            me.project.write("CAPSULE.md",
                             QByteArray("## Top\n\n- a\n\n").repeated(turn % 2)
                                 + withRows(rows.join('\n').toUtf8() + '\n'));
            me.tab().document().checkDisk();
            me.settle();
            QCOMPARE(me.focusedField(), editor);
            QCOMPARE(editor->value(), typed);
        }
        QVERIFY(me.text().endsWith(withRows(rows.join('\n').replace("mine", typed).toUtf8() + '\n')));
    }

    void historyShowsAndRestoresOneRow()
    {
        Operator me;
        me.project.commitFile("CAPSULE.md", twoRows());
        me.commitAndOpen(withRows("| api  | **up**  |\n"));
        me.press(Qt::CTRL | Qt::Key_3);
        QTRY_VERIFY(me.shows("web · down"));
        QVERIFY(!me.shows("api"));
        QVERIFY(me.click("Restore"));
        QCOMPARE(me.text().toUtf8(), twoRows());
    }
};

CAPSULE_TEST(tst_Grid)
#include "tst_grid.moc"
