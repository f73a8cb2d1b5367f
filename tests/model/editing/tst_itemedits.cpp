#include "model/editing/conversion.h"
#include "model/editing/itemedits.h"
#include "model/formats/formats.h"
#include "tests/model/outline/samples.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_ItemEdits : public QObject {
    Q_OBJECT

    template <auto Change, typename... Arguments>
    static QString changed(const QString &text, const Arguments &...arguments)
    {
        return applied(text, Edits{Change(parseOutline(text), arguments...)});
    }

    static QString converted(const QString &text)
    {
        const Outline outline = parseOutline(text);
        return convertedToCapsule(outline, proposePlacements(outline));
    }

private slots:
    void newItemsCopyTheirNeighbours()
    {
        const LooseItem item{"x\ny"};
        QCOMPARE(changed<insertItem>("## Next\n*   a\n", ItemRef{1, 1}, item), "## Next\n*   a\n*   x\n    y\n");
        QCOMPARE(changed<insertItem>("## Next\n- a\n\n- b", ItemRef{1, 0}, item), "## Next\n- x\n  y\n\n- a\n\n- b");
        QCOMPARE(changed<insertItem>("## State\n\nNone.\n", ItemRef{1, 1}, item), "## State\n\n- x\n  y\n");
        QCOMPARE(changed<appendItem>("### State\n- a", Concept::Next, LooseItem{"x"}),
                 "### State\n- a\n\n### Next actions\n- x");
    }

    void removalLeavesNoGap()
    {
        using Refs = QList<ItemRef>;
        QCOMPARE(changed<removeItems>("## Next\n- a\n- b\n- c", Refs{{1, 2}, {1, 0}}), "## Next\n- b");
        QCOMPARE(changed<removeItems>("## Next\n\na\n\nb\n\nc\n", Refs{{1, 1}}), "## Next\n\na\n\nc\n");
        QCOMPARE(changed<removeItems>("## Next\na\n- b\n\nc\n", Refs{{1, 1}}), "## Next\na\n\nc\n");
        QVERIFY(changed<removeItems>(soundSample("capsule"), Refs{{4, 0}}).contains("## Dead ends\n\nNone.\n\n"));
    }

    void swappingKeepsNumbersInOrder()
    {
        QCOMPARE(changed<swapWithNext>("## Next\n9. a\n   b\n10. c", ItemRef{1, 0}), "## Next\n9. c\n10. a\n    b");
        QCOMPARE(changed<swapWithNext>("## Next\na\n- b", ItemRef{1, 0}), "## Next\n\n- b\n\na");
        QCOMPARE(changed<renumber>("## Next\n2. a\n2. b\n7. c", 1), "## Next\n1. a\n2. b\n3. c");
    }

    void aMovedItemKeepsItsCheckboxAndMark()
    {
        QCOMPARE(
            changed<moveItem>("## State\n- [x] [instruction] a\n- b\n## Next\n1. c\n", ItemRef{1, 0}, ItemRef{2, 1}),
            "## State\n- b\n## Next\n1. c\n2. [x] [instruction] a\n");
    }

    void marksAndCheckboxesAreSet()
    {
        const QString text = "- [ ] **Observation:** a";
        const Item item = parseOutline(text).item({0, 0});
        QCOMPARE(item.mark, Mark::Observation);
        QCOMPARE(applied(text, {setChecked(item, true), setMark(item, Mark::Instruction)}), "- [x] [instruction] a");
        QCOMPARE(applied(text, {setMark(item, Mark::None)}), "- [ ] a");
    }

    void aMissingSectionGoesWhereTheFormatHasIt()
    {
        const QString whole = soundSample("capsule");
        const QString without = QString(whole).remove("## Convention deltas\n\nNone.\n\n");
        QCOMPARE(changed<addSection>(without, QString("Convention deltas"), QString("None.")), whole);
    }

    void anyMoveKeepsAllItems()
    {
        const auto contents = [](const Outline &outline) {
            QStringList all;
            for (const ItemRef ref : outline.entries())
                all += outline.contentOf(ref).toString().simplified();
            all.sort();
            return all;
        };
        for (const char *id : {"capsule", "agent-handoff", "task-chain"}) {
            const Outline outline = parseOutline(soundSample(id));
            for (const ItemRef ref : outline.entries()) {
                for (qsizetype target = 1; target < outline.sections.size(); ++target) {
                    const QString moved = applied(outline.text, moveItem(outline, ref, endOfSection(outline, target)));
                    QVERIFY2(contents(parseOutline(moved)) == contents(outline), qPrintable(moved));
                }
            }
        }
    }

    void conversionGivesACapsuleAndLosesNoItem()
    {
        for (const Format &format : formats()) {
            const Outline before = parseOutline(soundSample(format.id));
            const Outline after = parseOutline(converted(before.text));
            QCOMPARE(after.format->id, "capsule");
            QVERIFY(after.missingSlots().isEmpty());
            for (const ItemRef ref : before.entries()) {
                const QString body = before.textOf(before.item(ref).body).toString();
                QVERIFY2(after.text.contains(body), qPrintable(body));
            }
        }
    }

    void conversionOfAnyTextKeepsItsWords()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < 200; ++round) {
            const Outline before = parseOutline(randomMarkdown(random, 12));
            const QString after = converted(before.text);
            for (const ItemRef ref : before.entries())
                QVERIFY2(after.simplified().contains(before.contentOf(ref).toString().simplified()),
                         qPrintable(before.text));
            QVERIFY2(parseOutline(after).format->id == "capsule", qPrintable(before.text));
        }
    }

    void conversionKeepsAHeadingThatSaysSomething()
    {
        const QString text = converted("# T\n## 2. What's next\n- a\n## Next: tide tables\n## State (frozen)\n- b");
        QVERIFY(text.contains("## State facts\n\n### State (frozen)\n\n- b"));
        QVERIFY(text.endsWith("## Next actions\n\n1. a\n\n### Next: tide tables\n"));
    }

    void onlyADroppedSectionGoes()
    {
        const Outline outline = parseOutline("# T\n## Harbour\n- a1\n## Weather\n- b2\n## Tides\n- c3\n");
        QList<SectionPlacement> placements = proposePlacements(outline);
        QCOMPARE(placements.size(), 3);
        placements[0].fate = SectionPlacement::Fate::Dropped;
        placements[1] = {2, SectionPlacement::Fate::Placed, Concept::State};
        const QString text = convertedToCapsule(outline, placements);
        QVERIFY(!text.contains("a1"));
        QVERIFY(text.contains("## State facts\n\n### Weather\n\n- b2"));
        QVERIFY(text.endsWith("## Tides\n\n- c3\n"));
    }
};

CAPSULE_TEST(tst_ItemEdits)
#include "tst_itemedits.moc"
