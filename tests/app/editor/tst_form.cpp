#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "widgets/cards/cardstack.h"

#include <QListView>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QtMath>

using namespace capsule;
using namespace capsule::test;

class tst_Form : public QObject {
    Q_OBJECT

private slots:
    void enterOpensAnItemThatIsWrittenOnlyOnceTypedIn()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.enterField("the bank exports nothing else"));
        me.press(Qt::Key_Return);
        QVERIFY(!me.tab().document().isModified());
        me.type("Skip headers");
        me.press(Qt::Key_Return);
        me.type("they vary");
        QVERIFY(me.text().contains("nothing else\n- Skip headers — they vary\n- Parse"));

        me.press(Qt::Key_Return);
        me.press(Qt::Key_Backspace);
        QCOMPARE(me.focusedField()->value(), "they vary");
        QCOMPARE(me.tab().document().outline().entries(Concept::Decisions).size(), 3);
    }

    void anItemThatIsLeftEmptyLeavesNothingBehind()
    {
        Operator me;
        me.commitAndOpen("# Notes\n\n## Facts\n\nFirst.\n\nSecond.\n\n- one\n- two\n");
        for (const char *value : {"First.", "one"}) {
            QVERIFY(me.enterField(value));
            me.press(Qt::CTRL | Qt::Key_A);
            me.press(Qt::Key_Delete);
            me.press(Qt::Key_Down);
        }
        me.type("x");
        QCOMPARE(me.text(), "# Notes\n\n## Facts\n\nSecond.\n\n- xtwo\n");
    }

    void aClickLandsWhereItWasAimedThoughAFenceWasJustOpened()
    {
        Operator me;
        me.commitAndOpen("# Notes\n\n## Facts\n\n```\nmake\n```\n\n- a fact\n");
        QVERIFY(me.enterField("```\nmake\n```"));
        me.press(Qt::Key_Backspace);
        const FieldEdit *fact = me.visible<CardStack>()->rows().last()->field(FieldRole::Lead);
        QTest::mouseClick(fact->viewport(), Qt::LeftButton, {}, {fact->width() - 9, 0});
        me.settle();
        me.type("!");
        QVERIFY(me.text().endsWith("- a fact!\n"));
    }

    void boldTextIsNotSplitBetweenFields()
    {
        Operator me;
        me.commitAndOpen("## Decisions\n\n- Order: **read → write** — reads are cheap\n");
        QCOMPARE(me.visible<FieldEdit>("decisions.Reason")->value(), "reads are cheap");
    }

    void altArrowsMoveAnItemAndTheFocusWithIt()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.enterField("Tag the release."));
        me.press(Qt::ALT | Qt::Key_Up);
        me.type("!");
        QVERIFY(me.text().endsWith("1. Tag the release.!\n2. Run `make check`.\n"));
    }

    void theMenuMovesAnItemToAnotherSection()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.enterField("Staging is stubbed."));
        emit me.focusedField()->customContextMenuRequested({});
        QVERIFY(me.choose("Open loops"));
        QVERIFY(me.text().contains("## Open loops\n\n- Staging is stubbed.\n"));
        QVERIFY(me.text().contains("## State facts\n\nNone.\n"));
        QCOMPARE(me.focusedField()->objectName(), "open-loops.Work");
    }

    void aFieldIsNotSplitUnderTheCursor()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QVERIFY(me.enterField("Use CSV"));
        const FieldEdit *field = me.focusedField();
        me.paste(" — not XML\n## Oops\n```");
        QCOMPARE(me.focusedField(), field);
        QCOMPARE(field->value(), "Use CSV — not XML\n## Oops\n```");
        QCOMPARE(me.tab().document().outline().sections.size(), 8);
        QCOMPARE(me.tab().document().outline().entries(Concept::Decisions).size(), 2);
    }

    void aGhostCardAddsItsSectionInPlace()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit).replace("## Open loops\n\nNone.\n\n", ""));
        QVERIFY(me.click("Add the section"));
        me.type("Parser: reads, cannot write");
        QVERIFY(me.text().contains("2 GB\n\n## Open loops\n\n- Parser: reads, cannot write\n\n## Dead ends"));
        QVERIFY(!me.shows("This section is missing"));
    }

    void theNextProblemKeyGoesToTheEmptyField()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit).replace(" — writes took 40 s", ""));
        me.press(Qt::Key_F8);
        QCOMPARE(me.focusedField()->objectName(), "dead-ends.Evidence");
    }

    void cardsAreBuiltAsTheyComeIntoSight()
    {
        Operator me;
        QByteArray text;
        for (int i = 0; i < 80; ++i)
            text += "## Topic " + QByteArray::number(i) + "\n\n- a note\n\n";
        me.commitAndOpen(text + "## Long\n\n" + QByteArray("- one of many\n").repeated(201));
        auto *stack = me.visible<CardStack>();
        QVERIFY(!stack->card(81)->isBuilt());
        stack->verticalScrollBar()->setValue(stack->verticalScrollBar()->maximum());
        QTRY_VERIFY(stack->card(81)->isBuilt());
        QCOMPARE(stack->card(81)->rows().size(), 1);
        QVERIFY(!stack->card(40)->isBuilt());
    }

    void aLongCardIsBuiltAsFarAsItIsNeeded()
    {
        Operator me;
        QByteArray text = "## Notes\n\n";
        for (int i = 0; i < 150; ++i)
            text += "- note " + QByteArray::number(i) + '\n';
        me.commitAndOpen(text);
        auto *stack = me.visible<CardStack>();
        QCOMPARE_LT(stack->rows().size(), 50);

        // The row that is being typed in stays as it is while more are built.
        me.type("first ");
        const FieldEdit *typedIn = me.focusedField();
        stack->verticalScrollBar()->setValue(stack->verticalScrollBar()->maximum() / 2);
        QTRY_VERIFY(stack->rows().size() > 70);
        me.type("and ");
        QCOMPARE(me.focusedField(), typedIn);
        QCOMPARE(me.text().toUtf8(), text.replace("- note 0", "- first and note 0"));

        QVERIFY(me.enterField("note 120"));
        for (int i = 121; i < 150; ++i) {
            me.press(Qt::Key_Down);
            QCOMPARE(me.focusedField()->value(), "note " + QString::number(i));
        }
        QCOMPARE(stack->rows().size(), 150);
    }

    void markupInTheFileStaysText()
    {
        Operator me;
        me.commitAndOpen("## <img src=x> & <b>bold</b>\n\n- item\n");
        for (const QLabel *label : me.window.findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        QVERIFY(me.shows("<img src=x> & <b>bold</b>"));
    }

    void randomKeysLeaveTheOtherLinesAloneAndUndoRestoresTheBytes_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {1, 2, 3})
            QTest::addRow("seed %d", seed) << seed;
    }

    void randomKeysLeaveTheOtherLinesAloneAndUndoRestoresTheBytes()
    {
        QFETCH(int, seed);
        Operator me;
        const QByteArray original = "\xEF\xBB\xBF"
            + sampleCapsule(me.firstCommit).replace("\n", "\r\n").replace("stubbed.\r\n", "stubbed \xFF.  \n");
        me.commitAndOpen(original);
        QRandomGenerator random(seed);
        const QStringList scraps{"x", " — ", "## h", "\n- a\n- b", "```", "\n\n", "Reason: y", "1. ", "😀"};
        for (int step = 0; step < 25; ++step) {
            for (int moves = random.bounded(4); moves > 0; --moves)
                me.press(random.bounded(4) == 0 ? Qt::Key_Up : Qt::Key_Down);
            const QString before = me.text();
            const Range own = qobject_cast<ItemRow *>(me.focusedField()->parentWidget())->input().range();
            me.paste(scraps[random.bounded(scraps.size())]);
            QVERIFY(me.text().startsWith(before.first(own.start)) && me.text().endsWith(before.sliced(own.end)));
            QCOMPARE(me.tab().document().outline().sections.size(), 8);
        }
        QVERIFY(me.tab().document().isModified());
        for (int presses = 0; presses < 1000 && me.tab().document().canUndo(); ++presses)
            me.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(me.tab().document().file().toBytes().value(), original);
    }

    void fieldsKeepTheirWidthWhenTheFormOutgrowsTheWindow()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- First\n");
        const int width = me.visible<SectionCard>()->width();
        me.tab().document().setText(me.text() + QString("- More\n").repeated(60));
        QTRY_VERIFY(me.visible<CardStack>()->verticalScrollBar()->maximum() > 0);
        me.settle();
        QCOMPARE(me.visible<SectionCard>()->width(), width);
    }

    void aFieldIsAsTallAsItsTextAtEveryWidth()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- " + QByteArray("many short words ").repeated(40) + '\n');
        const auto *field = me.visible<FieldEdit>();
        QList<int> heights;
        for (const int width : {1280, 900, 1600}) {
            me.window.resize(width, 800);
            me.settle();
            std::ignore = field->heightForWidth(123);
            QCOMPARE(field->document()->textWidth(), field->viewport()->width());
            QTRY_COMPARE(qCeil(field->document()->size().height()), field->viewport()->height());
            heights += field->height();
        }
        QVERIFY(heights[1] > heights[0] && heights[0] > heights[2]);
    }

    void aHugeFieldShowsItsStart()
    {
        Operator me;
        me.commitAndOpen("## Notes\n\n- First\n- " + QByteArray("many short words ").repeated(1500) + '\n');
        const QScrollBar *bar = me.window.findChildren<FieldEdit *>().last()->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 0);
        QCOMPARE(bar->value(), 0);
    }

    void undoPutsTheCursorWhereTheTypingBegan()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        const qsizetype place = me.text().indexOf(" is stubbed");
        for (const View view : {View::Form, View::Source}) {
            me.page().showView(view);
            me.page().reveal({place, place});
            me.type(" it");
            me.press(Qt::CTRL | Qt::Key_Z);
            QCOMPARE(me.page().cursorOffset(), place);
        }
    }

    void theMenuOfAnItemBelowAnEmptiedOneIsThatItems()
    {
        Operator me;
        me.commitAndOpen("## State\n\n- [ ] first\n- [ ] second\n- [ ] third\n");
        QVERIFY(me.enterField("second"));
        FieldEdit *second = me.focusedField();
        QVERIFY(me.enterField("first"));
        me.press(Qt::CTRL | Qt::Key_A);
        me.press(Qt::Key_Delete);
        second->setFocus();
        emit second->customContextMenuRequested({});
        me.settle();
        QVERIFY(me.choose("Tick"));
        QCOMPARE(me.text(), "## State\n\n- [x] second\n- [ ] third\n");
    }

    void aMenuOfFixesClosesWhenTheTextChanges()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Period, Qt::ControlModifier);
        QVERIFY(QApplication::activePopupWidget());
        me.project.write("CAPSULE.md", "## State\n\n- Theirs\n");
        QTRY_VERIFY(!QApplication::activePopupWidget());
    }

    void labelsFollowTheTheme()
    {
        const std::unique_ptr<Label> label(wrappedLabel("Drifted", Tone::Warning));
        const QColor light = label->palette().windowText().color();
        applyTheme(Theme::Dark);
        const auto restore = qScopeGuard([] { applyTheme(Theme::Light); });
        QTRY_COMPARE(label->palette().windowText().color(), colorOf(Tone::Warning));
        QVERIFY(colorOf(Tone::Warning) != light);
    }

    void theOutlineMarksTheCursorsSectionFromTheStart()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit));
        QCOMPARE(me.visible<QListView>("sections")->currentIndex().data(), "Mission line");
    }
};

CAPSULE_TEST(tst_Form)
#include "tst_form.moc"
