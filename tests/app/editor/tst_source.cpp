#include "model/formats/formats.h"
#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "widgets/source/sourceview.h"

#include <QTest>
#include <QTextBlock>

using namespace capsule;
using namespace capsule::test;

class tst_Source : public QObject {
    Q_OBJECT

private slots:
    void charactersThatQtWouldChangeSurviveAnEdit()
    {
        Operator me;
        const QByteArray original = QString("a\u00A0b\r\nc\u2028d\u2029e\rlast").toUtf8();
        me.commitAndOpen(original);
        me.press(Qt::CTRL | Qt::Key_2);
        me.press(Qt::CTRL | Qt::Key_End);
        me.press(Qt::SHIFT | Qt::Key_Return);
        me.type("x");
        me.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(me.project.read("CAPSULE.md"), original + "\rx");
    }

    void replaceAllIsOneUndoStep()
    {
        Operator me;
        me.commitAndOpen("cat\nCat and cat\n");
        me.press(Qt::CTRL | Qt::Key_2);
        me.press(Qt::CTRL | Qt::Key_H);
        me.type("cat");
        QVERIFY(me.shows("1 of 3"));
        me.press(Qt::Key_Tab);
        me.type("dog");
        QVERIFY(me.click("Replace all"));
        QCOMPARE(me.text(), "dog\ndog and dog\n");
        QVERIFY(me.shows("3 replaced"));
        me.press(Qt::Key_Escape);
        me.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(me.page().source()->edit()->toPlainText(), "cat\nCat and cat\n");
    }

    void aLineIsReachedHighlightedUnderlinedAndFixed()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule("abc1234"));
        me.press(Qt::CTRL | Qt::Key_L);
        me.type("3");
        me.press(Qt::Key_Return);
        const SourceEdit *edit = me.page().source()->edit();
        QCOMPARE(edit->textCursor().blockNumber(), 2);
        QCOMPARE(edit->document()->firstBlock().layout()->formats().last().format.fontWeight(), QFont::Bold);
        QCOMPARE(edit->extraSelections().first().cursor.selectedText(), "abc1234");
        me.press(Qt::CTRL | Qt::Key_Period);
        me.press(Qt::Key_Return);
        QVERIFY(me.text().contains(me.project.git({"rev-parse", "--short=7", "HEAD"})));
    }

    void aLargeFileOpensAsSourceOnly()
    {
        Operator me;
        me.project.write("big.md", QByteArray("- a line of a long log, again and again and again\n").repeated(22'000));
        me.open("big.md");
        me.press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(me.page().view(), View::Source);
        QVERIFY(me.bar("notice").contains("1 MiB"));
    }

    void theLinesBelowFollowAFenceThatIsPastedAndUndone()
    {
        Operator me;
        me.commitAndOpen("One two\nThree\n\n## Heading\n");
        me.press(Qt::CTRL | Qt::Key_2);
        const auto isHeadingBold = [&] {
            const auto formats = me.page().source()->edit()->document()->lastBlock().previous().layout()->formats();
            return !formats.isEmpty() && formats.last().format.fontWeight() == QFont::Bold;
        };
        QTRY_VERIFY(isHeadingBold());
        me.page().reveal({3, 3});
        me.paste("\n\n```\ncode\n");
        QTRY_VERIFY(!isHeadingBold());
        me.press(Qt::CTRL | Qt::Key_Z);
        QTRY_VERIFY(isHeadingBold());
    }
};

CAPSULE_TEST(tst_Source)
#include "tst_source.moc"
