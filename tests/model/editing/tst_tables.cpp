#include "model/compare/merge.h"
#include "model/compare/rowdiff.h"
#include "model/editing/tableinput.h"
#include "model/formats/formats.h"
#include "model/lint/linter.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace capsule;

class tst_Tables : public QObject {
    Q_OBJECT

    static QString decisions(const QString &rows) { return "## Decisions\n\n| Decision | Why |\n|---|---|\n" + rows; }

private slots:
    void aTableThatAGridWouldCutStaysText()
    {
        QVERIFY(TableInput::of("a | b\n-|-:\nc \\| d |"));
        QVERIFY(!TableInput::of("| a | b |\n|---|\n| c | d |"));
        QVERIFY(!TableInput::of("| a | b |\n|---|---|\n| c | `d|e` |"));
        QVERIFY(!TableInput::of("| a | b |\n|---|---|\nA sentence."));
    }

    void typingInACellKeepsEveryOtherCellAndLine()
    {
        const QStringList tables{"| a | b | c |\n|:--|:-:|--:|\n| d |   | f |\n|g|h|i|",
                                 "a | b | c\n-|-|-\nd | e | f\ng | h",
                                 "  | a | b | c |  \n  |---|---|---|\n  | d \\| x |\n  ||||"};
        const QStringList values{"", " ", "x", "x ", "a|b", "\\", "\\|", "- x", "# x", "`y`", "😀", "---"};
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            const TableInput before = TableInput::of(tables[random.bounded(tables.size())]).value();
            TableInput input = before;
            const Cell typed{random.bounded(3), random.bounded(3)};
            input.moveTo(typed);
            for (int key = 0; key < 3; ++key)
                input.setValue(values[random.bounded(values.size())]);

            const Outline outline = parseOutline("## Notes\n\n" + input.text() + '\n');
            QVERIFY2(outline.sections.last().items.size() == 1 && tableOf(outline, {1, 0}), qPrintable(input.text()));
            const Table table = tableOf(outline, {1, 0}).value();
            for (qsizetype row = 0; row < 3; ++row) {
                QStringList expected = cellsOf(before.text(), before.table().rows[row]);
                QStringList cells = cellsOf(outline.text, table.rows[row]);
                expected.resize(3);
                cells.resize(3);
                if (row == typed.row)
                    expected[typed.column] = input.value().trimmed().replace("\\|", "|");
                else
                    QCOMPARE(outline.textOf(table.rows[row].line), before.table().rows[row].line.of(before.text()));
                QCOMPARE(cells, expected);
            }
        }
    }

    void aRowWithNoReasonIsFound()
    {
        const Outline outline =
            parseOutline(decisions("| Use CSV | banks export it |\n| Skip the header | — |\n|  |  |\n"));
        QStringList rows;
        for (const Finding &finding : lint(outline, Project(), nullptr)) {
            if (finding.rule == Rule::DecisionReason)
                rows += outline.textOf(finding.range).toString();
        }
        QCOMPARE(rows, {"| Skip the header | — |"});
    }

    void rowsAreComparedAndRestoredOneByOne()
    {
        const Outline old = parseOutline(
            decisions("| Use CSV | banks export it |\n| Skip headers | they vary |\n| One pass | size |\n"));
        const Outline now = parseOutline(decisions("| Use CSV | all banks export it |\n| One pass   | size |\n"));
        const QList<RowChange> rows = diffRows(old, now, diffItems(old, now).value(0));
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[1].kind, ItemChange::Kind::Edited);
        const Range lost = rows[0].before.value();
        QCOMPARE(wordsOfRow(old, lost), "Skip headers · they vary");
        QVERIFY(!holdsRow(now, old, lost));
        const QString restored = applied(now.text, restoreRow(now, old, lost));
        QCOMPARE(restored, now.text + "| Skip headers | they vary |\n");
        QVERIFY(holdsRow(parseOutline(restored), old, lost));
    }

    void changesToTwoRowsMerge()
    {
        const Merge merge(decisions("| Use CSV | a |\n| One pass | b |\n"),
                          decisions("| Use CSV | mine |\n| One pass | b |\n"),
                          decisions("| New row | c |\n| Use CSV | a |\n| One pass | theirs |\n"), {});
        QVERIFY(merge.conflicts().isEmpty());
        QCOMPARE(merge.text(), decisions("| New row | c |\n| Use CSV | mine |\n| One pass | theirs |\n"));
    }
};

CAPSULE_TEST(tst_Tables)
#include "tst_tables.moc"
