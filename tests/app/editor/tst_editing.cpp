#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "widgets/cards/cardstack.h"

#include <QApplication>
#include <QClipboard>
#include <QDrag>
#include <QListView>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// The keys and menus that make the form edit like a text editor.
class tst_Editing : public QObject {
    Q_OBJECT

    static QByteArray twoSections() { return "## Fruit\n\n- [ ] apple\n- [ ] pear\n- [ ] plum\n\n## Trees\n\n- oak\n"; }

    static bool chooseInMenu(Operator &me, const QString &label)
    {
        emit me.focusedField()->customContextMenuRequested({});
        return me.choose(label);
    }

private slots:
    void enterSplitsAndBackspaceJoins()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- one two\n");
        me.page().reveal(cursorAt(me.text().indexOf("two")));
        me.press(Qt::Key_Return);
        QCOMPARE(me.text(), "## Notes\n\n- one\n- two\n");
        me.press(Qt::Key_Backspace);
        me.type("and ");
        QCOMPARE(me.text(), "## Notes\n\n- one and two\n");
    }

    void itemsAreNestedAndANestedListGoesOn()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- one\n- two\n");
        QVERIFY(me.enterField("two"));
        me.press(Qt::CTRL | Qt::Key_BracketRight);
        me.press(Qt::Key_Return);
        me.type("three");
        QCOMPARE(me.text(), "## Notes\n\n- one\n  - two\n  - three\n");
        me.press(Qt::Key_Return);
        me.press(Qt::Key_Return);
        me.type("four");
        QCOMPARE(me.text(), "## Notes\n\n- one\n  - two\n  - three\n- four\n");
        me.press(Qt::Key_Up);
        me.press(Qt::CTRL | Qt::Key_BracketLeft);
        me.press(Qt::CTRL | Qt::Key_B);
        QCOMPARE(me.text(), "## Notes\n\n- one\n  - two\n- **three**\n- four\n");
    }

    void aPastedListBecomesItems()
    {
        Operator me;
        me.commitAndOpen(twoSections());
        QVERIFY(me.enterField("apple"));
        me.press(Qt::Key_Return);
        me.paste("* [ ] a\n* [x] b\n  - inner\n* [ ] c\n");
        me.type("!");
        QCOMPARE(me.text().toUtf8(),
                 twoSections().replace("apple\n", "apple\n- [ ] a\n- [x] b\n  - inner\n- [ ] c!\n"));
    }

    void severalItemsAreTickedMovedCutAndPasted()
    {
        Operator me;
        me.commitAndOpen(twoSections());
        me.press(Qt::SHIFT | Qt::Key_Down);
        me.press(Qt::Key_Space);
        me.press(Qt::ALT | Qt::Key_Down);
        QVERIFY(me.text().contains("- [ ] plum\n- [x] apple\n- [x] pear\n\n"));
        me.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(QApplication::clipboard()->text(), "- [x] apple\n- [x] pear\n");
        QVERIFY(me.enterField("oak"));
        me.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(me.text(), "## Fruit\n\n- [ ] plum\n\n## Trees\n\n- oak\n- [x] apple\n- [x] pear\n");
    }

    void theMouseSelectsItemsAcrossSections()
    {
        for (const bool drags : {false, true}) {
            Operator me;
            me.commitAndOpen(twoSections());
            const QList<ItemRow *> rows = me.visible<CardStack>()->rows();
            const auto pointOf = [&](qsizetype row) {
                return rows[row]->mapTo(&me.window, rows[row]->rect().center());
            };
            QWindow *window = me.window.windowHandle();
            QTest::mousePress(window, Qt::LeftButton, {}, pointOf(2));
            QTest::mouseMove(window, pointOf(drags ? 3 : 2));
            QTest::mouseRelease(window, Qt::LeftButton, {}, pointOf(drags ? 3 : 2));
            if (!drags)
                QTest::mouseClick(window, Qt::LeftButton, Qt::ShiftModifier, pointOf(3));
            me.settle();
            me.press(Qt::Key_Delete);
            QCOMPARE(me.text().trimmed(), "## Fruit\n\n- [ ] apple\n- [ ] pear\n\n## Trees");
        }
    }

    void anItemIsDraggedByItsHandle_data()
    {
        QTest::addColumn<bool>("changesMeanwhile");
        QTest::addColumn<QString>("expected");
        QTest::newRow("dropped") << false << "## Fruit\n\n- [ ] pear\n- [ ] plum\n\n## Trees\n\n- [ ] apple\n- oak\n";
        QTest::newRow("stale") << true << QString(twoSections() + "- elm\n");
    }

    void anItemIsDraggedByItsHandle()
    {
        QFETCH(bool, changesMeanwhile);
        Operator me;
        me.commitAndOpen(twoSections());
        QWidget *handle = me.visible<ItemChips>()->findChildren<Button *>().last();
        QMouseEvent press(QEvent::MouseButtonPress, QPointF(2, 2), QPointF(), Qt::LeftButton, Qt::LeftButton, {});
        QMouseEvent move(QEvent::MouseMove, QPointF(2, 60), QPointF(), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(handle, &press);
        QApplication::sendEvent(handle, &move);
        // With no screen, Qt ends a drag at once. So the test carries its load the rest of the way.
        const QDrag *drag = me.window.findChild<QDrag *>();
        QVERIFY(drag);
        if (changesMeanwhile)
            me.tab().document().setText(me.text() + "- elm\n");
        SectionCard *trees = me.visible<CardStack>()->card(2);
        QDragEnterEvent enter(QPoint(30, 5), Qt::MoveAction, drag->mimeData(), Qt::LeftButton, {});
        QDropEvent drop({30, 5}, Qt::MoveAction, drag->mimeData(), Qt::LeftButton, {});
        QApplication::sendEvent(trees, &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(trees, &drop);
        QTEST(me.text(), "expected");
    }

    void theHandleOfASelectedItemIsThatOfThemAll()
    {
        Operator me;
        me.commitAndOpen(twoSections());
        me.press(Qt::SHIFT | Qt::Key_Down);
        const QWidget *handle = me.visible<ItemChips>()->findChildren<Button *>().last();
        const QPoint point = handle->mapTo(&me.window, handle->rect().center());
        QTest::mouseMove(me.window.windowHandle(), point);
        QTest::mouseClick(me.window.windowHandle(), Qt::LeftButton, {}, point);
        me.settle();
        QVERIFY(me.choose("Trees"));
        QVERIFY(me.text().endsWith("- oak\n- [ ] apple\n- [ ] pear\n"));
    }

    void anOutsideWriteEndsTheSelection()
    {
        Operator me;
        me.commitAndOpen(twoSections());
        me.press(Qt::SHIFT | Qt::Key_Down);
        me.project.write("CAPSULE.md", twoSections().replace("- [ ] apple", "- theirs\n- [ ] apple"));
        me.tab().document().checkDisk();
        me.press(Qt::Key_Delete);
        QVERIFY(me.text().contains("- theirs\n") && me.text().contains("pear"));
    }

    void sectionsAreRenamedAddedMovedAndDeleted()
    {
        Operator me;
        me.commitAndOpen(twoSections());
        me.press(Qt::Key_F2);
        me.type("Food");
        me.press(Qt::Key_Return);
        QVERIFY(chooseInMenu(me, "Add a section below…"));
        me.type("Roots");
        me.press(Qt::Key_Return);
        me.type("beet");
        QVERIFY(chooseInMenu(me, "Move the section down"));
        QVERIFY(me.text().startsWith("## Food\n"));
        QVERIFY(me.text().endsWith("plum\n\n## Trees\n\n- oak\n\n## Roots\n\n- beet\n"));
        auto *outline = me.visible<QListView>("sections");
        outline->setCurrentIndex(outline->model()->index(0, 0));
        emit outline->customContextMenuRequested({});
        QVERIFY(me.choose("Delete the section"));
        QCOMPARE(me.text(), "## Trees\n\n- oak\n\n## Roots\n\n- beet\n");
    }

    void aFoldStaysWithItsSectionUntilSomethingInItIsShown()
    {
        Operator me;
        me.commitAndOpen(twoSections());
        QVERIFY(chooseInMenu(me, "Fold"));
        me.tab().document().setText("## New\n\n- top\n\n" + me.text());
        me.settle();
        QVERIFY(me.shows("3 items"));
        QCOMPARE(me.visible<CardStack>()->rows().size(), 2);
        QVERIFY(me.enterField("plum"));
        QCOMPARE(me.visible<CardStack>()->rows().size(), 5);
    }

    void findAndReplaceStayInTheForm()
    {
        Operator me;
        me.commitAndOpen(twoSections());
        me.press(Qt::CTRL | Qt::Key_H);
        me.type("p");
        me.type("l");
        me.press(Qt::Key_Return);
        QVERIFY(me.shows("2 of 2"));
        me.press(Qt::Key_Tab);
        me.type("dr");
        me.press(Qt::Key_Return);
        me.press(Qt::Key_Escape);
        QCOMPARE(me.page().view(), View::Form);
        me.type("-");
        QCOMPARE(me.text().toUtf8(), twoSections().replace("plum", "drum").replace("apple", "ap-e"));
    }

    void theSourceContinuesAndNestsListsAndEscapeLetsTabLeave()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n1. one");
        me.press(Qt::CTRL | Qt::Key_2);
        me.press(Qt::CTRL | Qt::Key_End);
        me.press(Qt::Key_Return);
        me.type("two");
        me.press(Qt::Key_Return);
        me.press(Qt::Key_Tab);
        me.type("inner");
        const QWidget *source = QApplication::focusWidget();
        me.press(Qt::Key_Escape);
        me.press(Qt::Key_Tab);
        QCOMPARE(me.text(), "## Notes\n\n1. one\n2. two\n   1. inner");
        QVERIFY(QApplication::focusWidget() != source);
    }

    void thePaletteReachesSectionsCommandsAndFiles()
    {
        Operator me;
        me.project.write("HANDOFF.md", "- other\n");
        me.open("HANDOFF.md");
        me.commitAndOpen(twoSections());
        const auto go = [&](const QString &words) {
            me.press(Qt::CTRL | Qt::Key_P);
            me.type(words);
            me.press(Qt::Key_Return);
        };
        go("trees");
        QCOMPARE(me.focusedField()->value(), "oak");
        go("view source");
        QCOMPARE(me.page().view(), View::Source);
        go("handoff.md");
        QCOMPARE(me.text(), "- other\n");
    }
};

CAPSULE_TEST(tst_Editing)
#include "tst_editing.moc"
