#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "widgets/cards/cardstack.h"
#include "widgets/catchup/commitviewer.h"

#include <QApplication>
#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// How the form draws a file, and what its links open.
class tst_Reading : public QObject {
    Q_OBJECT

    static QPoint pointOf(const FieldEdit *field, const QString &words)
    {
        QTextCursor cursor = field->textCursor();
        cursor.setPosition(int(field->value().indexOf(words)));
        return field->cursorRect(cursor).center() + QPoint(1, 0);
    }

    static FieldEdit *fieldOfRow(const Operator &me, qsizetype row)
    {
        return me.visible<CardStack>()->rows().at(row)->field(FieldRole::Lead);
    }

    static QString viewedLine(const Operator &me)
    {
        const auto *view = me.visible<QPlainTextEdit>("viewedFile");
        return view && view->isReadOnly() ? view->textCursor().block().text() : QString();
    }

    QList<QUrl> m_browsed;

public slots:
    void browse(const QUrl &url) { m_browsed += url; }

private slots:
    void markersShowOnlyAtTheCursorAndAClickLandsOnItsCharacter()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- first\n- see [it](docs/a-very-long-name.md) now\n- see it now\n");
        FieldEdit *linked = fieldOfRow(me, 1);
        const QPoint hidden = pointOf(linked, "now");
        QCOMPARE_LE(qAbs(hidden.x() - pointOf(fieldOfRow(me, 2), "now").x()), 2);
        QTest::mouseClick(linked->viewport(), Qt::LeftButton, {}, hidden);
        me.settle();
        QCOMPARE_GT(pointOf(linked, "now").x(), hidden.x() + 60);
        me.type("!");
        QVERIFY(me.text().contains(".md) !now"));
        me.press(Qt::Key_Down);
        QCOMPARE(pointOf(linked, "!now"), hidden);
    }

    void listsKeepTheirOwnMarkers()
    {
        Operator me;
        me.commitAndOpen("## Style\n\n7) seventh\n\n## Next actions\n\n- Run `make`.\n");
        QVERIFY(me.shows("7)") && me.shows("•") && !me.shows("1."));
    }

    void aClickInAnActionMovesNoRow()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- a\n\n## Next actions\n\n1. Run `make`.\n2. Tag `v1`.\n");
        const int top = fieldOfRow(me, 2)->mapToGlobal(QPoint()).y();
        QTest::mouseClick(fieldOfRow(me, 1)->viewport(), Qt::LeftButton);
        me.settle();
        QCOMPARE(fieldOfRow(me, 2)->mapToGlobal(QPoint()).y(), top);
        me.press(Qt::Key_Tab);
        me.type("the review");
        QVERIFY(me.text().contains("(blocked: the review)"));
    }

    void aNestedBoxIsTickedByAClick()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- first\n- second\n  - [ ] inner\n");
        QTest::mouseClick(fieldOfRow(me, 1)->viewport(), Qt::LeftButton, {}, pointOf(fieldOfRow(me, 1), "] inner"));
        QVERIFY(me.text().endsWith("- [x] inner\n"));
    }

    void aFenceHasTheColoursOfItsLanguage()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n```sh\nmake # all\n```\n");
        const auto isComment = [](const QTextLayout::FormatRange &range) {
            return range.start == 5 && range.format.foreground() == colorOf(Tone::Muted);
        };
        QTRY_VERIFY(
            std::ranges::any_of(fieldOfRow(me, 0)->document()->findBlockByNumber(1).layout()->formats(), isComment));
    }

    void theBoardStaysInReachOfManyTabs()
    {
        Operator me;
        for (int i = 0; i < 12; ++i) {
            me.project.write(QString("a-handoff-with-a-long-name-%1.md").arg(i), "- a\n");
            me.open(QString("a-handoff-with-a-long-name-%1.md").arg(i));
        }
        QVERIFY(me.click("⌂"));
        QVERIFY(!me.window.area().currentTab());
    }

    void aFindingAboutTheSizeIsOnTheFile()
    {
        Operator me;
        me.commitAndOpen("# Notes\n\n## One\n\n" + QByteArray("- a\n").repeated(150) + "\n## Two\n\n"
                         + QByteArray("- b\n").repeated(150));
        const QList<Finding> findings = me.tab().inspector().inspection().findings;
        const auto tooLong = std::ranges::find(findings, Rule::TooLong, &Finding::rule);
        QVERIFY(tooLong != findings.end());
        QCOMPARE(tooLong->range, Range());
    }

    void noDecisionsAreNothingToCheck()
    {
        Operator me;
        me.commitAndOpen(
            QString(sampleCapsule(me.firstCommit)).replace(QRegularExpression("- Use CSV.*\n.*"), "None.").toUtf8());
        const QList<Answer> answers = me.tab().inspector().inspection().checklist;
        const auto answer = std::ranges::find(answers, "Decisions carry reasons", &Answer::question);
        QVERIFY(answer != answers.end());
        QCOMPARE(answer->state, Answer::State::NotCheckable);
    }

    void aPathOpensInTheViewerAtItsLineWithSecretsMasked()
    {
        Operator me;
        const QByteArray value = QByteArray("ghp_") + QByteArray("aB3dE6gH9jK2mN5pQ8").repeated(2);
        me.project.write("src/run.py", "import os\nkey = '" + value + "'\n");
        me.commitAndOpen("## Notes\n\n- first\n- It is in `src/run.py:2` now\n");
        QTest::mouseClick(fieldOfRow(me, 1)->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          pointOf(fieldOfRow(me, 1), "run"));
        QTRY_VERIFY(viewedLine(me).startsWith("key = "));
        QVERIFY(!viewedLine(me).contains(value.right(12)));
    }

    void aPathOutsideTheProjectIsNotOpened()
    {
        const ScratchProject other(ScratchProject::Git::No);
        other.write("notes.txt", "private\n");
        Operator me;
        const QString item = "[notes](" + QDir(me.project.root()).relativeFilePath(other.path("notes.txt")) + ")";
        me.commitAndOpen("## Notes\n\n- " + item.toUtf8() + '\n');
        me.page().reveal(cursorAt(me.text().indexOf("otes]")));
        me.press(Qt::ALT | Qt::Key_Return);
        QVERIFY(me.bar("notice").contains("The project has no file"));
    }

    void anAddressGoesToTheBrowserAndAHashToItsCommit()
    {
        QDesktopServices::setUrlHandler("https", this, "browse");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("https"); });
        Operator me;
        me.commitAndOpen("## Notes\n\n- https://a.test/b\n- " + me.firstCommit.left(30).toUtf8() + '\n');
        me.press(Qt::ALT | Qt::Key_Return);
        QCOMPARE(m_browsed, {QUrl("https://a.test/b")});
        me.press(Qt::Key_Down);
        me.press(Qt::ALT | Qt::Key_Return);
        QVERIFY(me.visible<CommitViewer>());
    }

    void aPathIsCompletedAfterABacktick()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- See\n");
        QVERIFY(me.enterField("See"));
        me.type(" `sr");
        QVERIFY(QApplication::activePopupWidget());
        me.press(Qt::Key_Tab);
        me.press(Qt::Key_Tab);
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(me.text().endsWith("- See `src/main.c\n"));
    }

    void changedItemsCarryAMark()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- one\n- two\n- three\n");
        const auto markOfRow = [&](qsizetype index) {
            ItemRow *row = me.visible<CardStack>()->rows().at(index);
            const QImage image = row->grab().toImage();
            return image.pixelColor(1, image.height() / 2);
        };
        me.type("my ");
        me.project.write("CAPSULE.md", "## Notes\n\n- one\n- two\n- three of theirs\n");
        me.tab().document().checkDisk();
        me.settle();
        QCOMPARE(markOfRow(0), colorOf(Tone::Success));
        QVERIFY(markOfRow(1) != markOfRow(0) && markOfRow(1) != markOfRow(2));
        QCOMPARE(markOfRow(2), colorOf(Tone::Accent));
        me.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(markOfRow(2), colorOf(Tone::Success));
    }

    void zoomKeepsTheCursor()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- one\n- two\n");
        QVERIFY(me.enterField("two"));
        const qreal size = me.focusedField()->font().pointSizeF();
        me.press(Qt::CTRL | Qt::Key_Equal);
        QCOMPARE(me.focusedField()->font().pointSizeF(), size + 1);
        me.press(Qt::CTRL | Qt::Key_0);
        QCOMPARE(me.focusedField()->font().pointSizeF(), size);
        me.type("!");
        QVERIFY(me.text().endsWith("- two!\n"));
    }
};

CAPSULE_TEST(tst_Reading)
#include "tst_reading.moc"
