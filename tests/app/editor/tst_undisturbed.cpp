#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "widgets/cards/cardstack.h"
#include "widgets/source/sourceview.h"

#include <QApplication>
#include <QListView>
#include <QScrollBar>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

namespace {

const QByteArray notesAndSteps =
    "# Plan\n\n## Notes\n\n- Staging is stubbed\n- The cache is off\n- Logs rotate daily\n\n"
    "## Decisions\n\n- Use CSV — banks export it\n\n"
    "## Next actions\n\n1. Run the checks\n2. Tag the release\n3. Tell the team\n";

/// Another program saves the file, and the window takes that in.
void writeOutside(Operator &me, const QByteArray &text)
{
    me.project.write("CAPSULE.md", text);
    me.settle();
    QTRY_COMPARE(me.tab().document().disk().file.text().toUtf8(), text);
    me.settle();
}

void openAt(Operator &me, View view, const QByteArray &text, const QString &item)
{
    me.project.write("CAPSULE.md", text);
    me.open("CAPSULE.md");
    me.page().showView(view);
    const qsizetype end = me.text().indexOf(item) + item.size();
    me.page().reveal({end, end});
    me.settle();
}

QTextCursor focusedCursor(const Operator &me)
{
    return me.focusedField() ? me.focusedField()->textCursor() : me.visible<SourceEdit>()->textCursor();
}

int cursorHeight(const Operator &me)
{
    if (const FieldEdit *field = me.focusedField())
        return field->mapTo(me.visible<CardStack>(), field->cursorRect().topLeft()).y();
    return me.visible<SourceEdit>()->cursorRect().top();
}

QByteArray manyTopics(int first, int count)
{
    QByteArray text;
    for (int i = first; i < first + count; ++i) {
        const QByteArray number = QByteArray::number(i);
        text += "## Topic " + number + "\n\n- Note " + number + " is short\n- Remark " + number
            + QByteArray(" runs on and on").repeated(20) + "\n\n";
    }
    return text;
}

} // namespace

class tst_Undisturbed : public QObject {
    Q_OBJECT

    /// Each way in which another program may rearrange the text around "Tag the release".
    static void addRewrites(const QList<View> &views = {View::Form, View::Source})
    {
        QTest::addColumn<View>("view");
        QTest::addColumn<QByteArray>("theirs");
        const auto changed = [](const char *from, const char *to) {
            return QByteArray(notesAndSteps).replace(from, to);
        };
        const QByteArray without = changed("2. Tag the release\n3.", "2.");
        const QList<std::pair<const char *, QByteArray>> rewrites{
            {"another section is edited", changed("is off", "is on now")},
            {"sections are inserted above",
             changed("## Notes", "## Risks\n\n- Disks fill\n\n## Links\n\n- None yet\n\n## Notes")},
            {"sections above are removed", notesAndSteps.sliced(notesAndSteps.indexOf("## Next"))},
            {"renumbered",
             changed("1. Run the checks\n2. Tag the release\n3.",
                     "1. Pull\n2. Run the checks\n3. Tag the release\n4.")},
            {"moved up", changed("1. Run the checks\n2. Tag the release", "1. Tag the release\n2. Run the checks")},
            {"moved to bullets", QByteArray(without).replace("- The cache", "- Tag the release\n- The cache")},
            {"moved to other fields", QByteArray(without).replace("- Use CSV", "- Tag the release\n- Use CSV")}};
        for (const View view : views) {
            for (const auto &[name, theirs] : rewrites)
                QTest::addRow("%s: %s", view == View::Form ? "form" : "source", name) << view << theirs;
        }
    }

private slots:
    void aTrailingSpaceStays_data() { addRewrites(); }
    void aTrailingSpaceStays()
    {
        QFETCH(View, view);
        QFETCH(QByteArray, theirs);
        Operator me;
        openAt(me, view, notesAndSteps, "Tag the release");
        me.type(" ");
        writeOutside(me, theirs);
        me.type("for ");
        writeOutside(me, notesAndSteps);
        me.type("now");
        QCOMPARE(me.text().toUtf8(), QByteArray(notesAndSteps).replace("release", "release for now"));
    }

    void aNewLineStays_data() { addRewrites(); }
    void aNewLineStays()
    {
        QFETCH(View, view);
        QFETCH(QByteArray, theirs);
        Operator me;
        openAt(me, view, notesAndSteps, "Tag the release");
        me.press(Qt::SHIFT | Qt::Key_Return);
        writeOutside(me, theirs);
        me.type("today");
        QVERIFY2(me.text().contains(QRegularExpression("Tag the release\n *today\n")), qPrintable(me.text()));
        QCOMPARE(me.text().remove(QRegularExpression("\n *today")).toUtf8(), theirs);
    }

    void aNewLineBelowTheLastItemStaysWithIt()
    {
        const QByteArray item = "- Logs rotate daily\n";
        const QByteArray moved = QByteArray(notesAndSteps).replace(item, "").replace("- Staging", item + "- Staging");
        for (const QByteArray &theirs : {moved, QByteArray(notesAndSteps).replace(item, item + "- Disks fill\n")}) {
            for (const View view : {View::Form, View::Source}) {
                Operator me;
                openAt(me, view, notesAndSteps, "Logs rotate daily");
                me.press(Qt::SHIFT | Qt::Key_Return);
                writeOutside(me, theirs);
                me.type(view == View::Form ? "at six" : "  at six");
                QCOMPARE(me.text().toUtf8(), QByteArray(theirs).replace(item, item + "  at six\n"));
            }
        }
    }

    void typingGoesOnInAFenceThatIsMoved()
    {
        const QByteArray fence = "```\nmake\nmake install\n```\n\n";
        for (const View view : {View::Form, View::Source}) {
            Operator me;
            openAt(me, view, QByteArray(notesAndSteps).replace("## Decisions", fence + "## Decisions"), "make");
            const QByteArray theirs = QByteArray(notesAndSteps).replace("## Next", fence + "## Next");
            writeOutside(me, theirs);
            me.type(" all");
            QCOMPARE(me.text().toUtf8(), QByteArray(theirs).replace("make\n", "make all\n"));
        }
    }

    void anEmptyNewItemStaysBelowItsItem_data() { addRewrites({View::Form}); }
    void anEmptyNewItemStaysBelowItsItem()
    {
        QFETCH(QByteArray, theirs);
        Operator me;
        openAt(me, View::Form, notesAndSteps, "Tag the release");
        me.press(Qt::Key_Return);
        writeOutside(me, theirs);
        QVERIFY(!me.tab().document().isModified());
        me.type("Sign it");
        const QRegularExpression added(R"((?<=Tag the release\n)(-|\d\.) Sign it\n)");
        QVERIFY2(me.text().contains(added), qPrintable(me.text()));
        QCOMPARE(me.text().remove(added).toUtf8(), theirs);
    }

    void theSelectionStays_data() { addRewrites(); }
    void theSelectionStays()
    {
        QFETCH(View, view);
        QFETCH(QByteArray, theirs);
        Operator me;
        openAt(me, view, notesAndSteps, "Tag the");
        me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Left);
        writeOutside(me, theirs);
        QCOMPARE(focusedCursor(me).selectedText(), "the");
        QCOMPARE_LT(focusedCursor(me).position(), focusedCursor(me).anchor());
        me.type("a");
        QCOMPARE(me.text().toUtf8(), theirs.replace("Tag the", "Tag a"));
    }

    void anInputMethodGoesOnComposing_data() { addRewrites(); }
    void anInputMethodGoesOnComposing()
    {
        QFETCH(View, view);
        QFETCH(QByteArray, theirs);
        Operator me;
        openAt(me, view, notesAndSteps, "Tag the");
        QWidget *focused = QApplication::focusWidget();
        QInputMethodEvent input("にほ", {});
        QApplication::sendEvent(focused, &input);
        int focusChanges = 0;
        const QObject listener;
        connect(qApp, &QApplication::focusChanged, &listener, [&] { ++focusChanges; });
        writeOutside(me, theirs);
        QCOMPARE(focusChanges, 0);
        const QTextCursor cursor = focusedCursor(me);
        QCOMPARE(cursor.block().layout()->preeditAreaText(), "にほ");
        QCOMPARE(cursor.block().layout()->preeditAreaPosition(), cursor.positionInBlock());
        QInputMethodEvent commit;
        commit.setCommitString("日本");
        QApplication::sendEvent(focused, &commit);
        QCOMPARE(me.text().toUtf8(), theirs.replace("Tag the", "Tag the日本"));
    }

    void theCursorStaysBesideItsWordInARewordedItem()
    {
        for (const View view : {View::Form, View::Source}) {
            Operator me;
            openAt(me, view, notesAndSteps, "Tag the");
            writeOutside(me, QByteArray(notesAndSteps).replace("Tag the release", "Then Tag the release by Friday"));
            me.type(" big");
            QVERIFY(me.text().contains("2. Then Tag the big release by Friday\n"));
        }
    }

    void anEmptyReasonKeepsTheCursor()
    {
        Operator me;
        openAt(me, View::Form, notesAndSteps, "banks export it");
        me.press(Qt::Key_Return);
        me.type("Skip headers");
        me.press(Qt::Key_Return);
        writeOutside(me, QByteArray(notesAndSteps).replace("- Use CSV", "- Read once — files are big\n- Use CSV"));
        me.type("they vary");
        QVERIFY(me.text().contains("big\n- Use CSV — banks export it\n- Skip headers — they vary\n"));
    }

    void aWordThatReadsAsFillerIsNotDropped()
    {
        Operator me;
        openAt(me, View::Form, notesAndSteps, "The cache is off");
        me.press(Qt::Key_Return);
        me.type("Nothing");
        writeOutside(me, QByteArray(notesAndSteps).replace("- Staging", "- Disks fill\n- Staging"));
        me.type(" is backed up");
        QVERIFY(me.text().contains("- The cache is off\n- Nothing is backed up\n- Logs"));
    }

    void aBareMarkerInTheSourceIsNotDropped()
    {
        Operator me;
        openAt(me, View::Source, notesAndSteps, "The cache is off");
        me.press(Qt::Key_Return); // It continues the list.
        writeOutside(me, QByteArray(notesAndSteps).replace("- Staging", "- Disks fill\n- Staging"));
        me.type("Mine");
        QVERIFY(me.text().contains("- The cache is off\n- Mine\n- Logs"));
    }

    void keysDoNotLandInAnotherItemWhenMineIsRemoved()
    {
        Operator me;
        openAt(me, View::Form, notesAndSteps, "The cache is off");
        me.type("!");
        me.press(Qt::CTRL | Qt::Key_S);
        writeOutside(me, QByteArray(notesAndSteps).replace("- The cache is off\n", ""));
        me.type("More");
        QVERIFY(me.text().contains("- Staging is stubbed\n- More\n- Logs rotate daily\n"));
    }

    void theCursorFollowsItsItemBehindAnotherTab()
    {
        Operator me;
        openAt(me, View::Form, notesAndSteps, "Tag the release");
        Document &document = me.tab().document();
        me.project.write("other.md", "## Notes\n\n- Other\n");
        me.open("other.md");
        me.project.write("CAPSULE.md",
                         QByteArray(notesAndSteps).replace("## Notes", "## Risks\n\n- Disks fill\n\n## Notes"));
        QTRY_VERIFY(document.text().contains("Risks"));
        me.open("CAPSULE.md");
        me.type("!");
        QVERIFY(me.text().contains("Tag the release!\n"));
    }

    void theOutlineMarksTheSectionThatTheCursorWentTo()
    {
        for (const View view : {View::Form, View::Source}) {
            Operator me;
            openAt(me, view, notesAndSteps, "Tag the release");
            const QByteArray without = QByteArray(notesAndSteps).replace("2. Tag the release\n3.", "2.");
            writeOutside(me, QByteArray(without).replace("- The cache", "- Tag the release\n- The cache"));
            QCOMPARE(me.visible<QListView>("sections")->currentIndex().data(), "Notes");
        }
    }

    void theCursorStaysAtItsHeight()
    {
        const QByteArray text = manyTopics(0, 40);
        const QByteArray item = "- Note 20 is short\n";
        for (const View view : {View::Form, View::Source}) {
            Operator me;
            openAt(me, view, text, "Note 20 is short");
            // The first write brings up a bar, which takes room from the view.
            writeOutside(me, text + "Done.\n");
            const int height = cursorHeight(me);
            writeOutside(me, manyTopics(100, 7) + text);
            QCOMPARE(cursorHeight(me), height);
            writeOutside(me, QByteArray(text).replace(item, "").replace("- Note 30", item + "- Note 30"));
            QCOMPARE(cursorHeight(me), height);
        }
    }

    void whatIsBeingReadStaysInSight()
    {
        const QByteArray text = manyTopics(0, 40);
        for (const View view : {View::Form, View::Source}) {
            Operator me;
            openAt(me, view, text, "Note 0 is short");
            writeOutside(me, text + "Done.\n");
            QAbstractScrollArea *area = me.visible<CardStack>();
            area = area ? area : me.visible<SourceEdit>();
            area->verticalScrollBar()->setValue(area->verticalScrollBar()->maximum() / 2);
            me.settle();
            const auto topText = [&] {
                if (view == View::Source)
                    return me.visible<SourceEdit>()->cursorForPosition({0, 8}).block().text();
                const QList<ItemRow *> rows = me.visible<CardStack>()->rows();
                const auto top =
                    std::ranges::find_if(rows, [](const ItemRow *row) { return !row->visibleRegion().isEmpty(); });
                return top == rows.end() ? QString() : (*top)->input().value(FieldRole::Lead);
            };
            for (int steps = 0; steps < 3 && topText().isEmpty(); ++steps)
                area->verticalScrollBar()->triggerAction(QScrollBar::SliderSingleStepAdd);
            const QString top = topText();
            writeOutside(me, manyTopics(100, 7) + text);
            QCOMPARE(topText(), top);
        }
    }
};

CAPSULE_TEST(tst_Undisturbed)
#include "tst_undisturbed.moc"
