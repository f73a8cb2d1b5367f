#include "model/text/diff.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace capsule;

class tst_TextDiff : public QObject {
    Q_OBJECT

private slots:
    void changedWordsAreMarked_data()
    {
        for (const char *column : {"before", "after", "marks"})
            QTest::addColumn<QString>(column);
        QTest::newRow("a word") << "use npm here" << "use pnpm here" << "npm>pnpm";
        QTest::newRow("wrapping") << "one two three" << "one\n  two three" << "";
        QTest::newRow("an addition") << "one three" << "one two three" << ">two";
        QTest::newRow("Chinese") << "使用数据库保存会话" << "使用缓存保存会话" << "数据库>缓存";
        QTest::newRow("Japanese") << "テストは失敗しました" << "テストは成功しました" << "失敗>成功";
        QTest::newRow("emoji") << "state 😀" << "state 😁" << "😀>😁";
    }

    void changedWordsAreMarked()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QStringList marks;
        for (const Hunk &hunk : diffWords(before, after))
            marks += hunk.before.of(before).toString() + u'>' + hunk.after.of(after).toString();
        QTEST(marks.join(u' '), "marks");
    }

    void aUnifiedDiffFoldsWhatIsFarFromAChange()
    {
        QString shown;
        for (const DiffLine &line : unifiedDiff(u"a\nb\nc\nd\ne\nf\n", u"A\nb\nc\nd\ne\n", 1))
            shown += QStringView(u" -+~")[int(line.kind)] + line.text;
        QCOMPARE(shown, "-a+A b~ e-f");
    }

    void editsBetweenTurnsAnyTextIntoAnother()
    {
        const QStringList pieces{"a", "b", "\n", "\n", "\n\n", "a\n", " ", "😀", "😁", "中"};
        QRandomGenerator random(1);
        const auto randomText = [&] {
            QString text;
            for (int n = random.bounded(12); n > 0; --n)
                text += pieces[random.bounded(pieces.size())];
            return text;
        };
        for (int round = 0; round < 5000; ++round) {
            const QString before = randomText();
            const QString after = randomText();
            QCOMPARE(applied(before, editsBetween(before, after)), after);
        }
    }

    void editsBetweenLeavesEqualLinesAlone()
    {
        QCOMPARE(editsBetween(u"a\nkeep\nb", u"x\nkeep\ny"), (Edits{{{0, 1}, "x"}, {{7, 8}, "y"}}));
    }
};

CAPSULE_TEST(tst_TextDiff)
#include "tst_textdiff.moc"
