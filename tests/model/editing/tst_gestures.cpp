#include "model/editing/itemruns.h"
#include "model/editing/lineedits.h"
#include "model/editing/sectionedits.h"
#include "model/editing/tableedits.h"
#include "model/editing/tableinput.h"
#include "model/formats/formats.h"
#include "model/text/filetext.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace capsule;

/// In these texts, "^" is the cursor.
class tst_Gestures : public QObject {
    Q_OBJECT

    template <typename Gesture>
    static QString after(QString text, const Gesture &gesture)
    {
        const qsizetype cursor = text.indexOf('^');
        const PlacedEdits placed = gesture(text.remove('^'), cursor);
        return placed.edits.isEmpty() ? QString("nothing")
                                      : applied(text, placed.edits).insert(placed.selection.start, '^');
    }

    static QString nested(const QString &marked, int direction)
    {
        return after(marked,
                     [=](const QString &text, qsizetype at) { return nestItems(text, cursorAt(at), direction); });
    }

    template <typename Gesture, typename... Arguments>
    static QString inSection(const QString &marked, const Gesture &gesture, const Arguments &...arguments)
    {
        return after(marked, [&](const QString &text, qsizetype at) {
            const Outline outline = parseOutline(text);
            return gesture(outline, outline.sectionAt(at), arguments...);
        });
    }

    static QStringList sortedLinesOf(const QString &text)
    {
        QStringList lines = text.split('\n', Qt::SkipEmptyParts);
        lines.sort();
        return lines;
    }

    /// One of the form's edits, at a random place of a section.
    static Edits anyGesture(const Outline &outline, qsizetype section, QRandomGenerator &random)
    {
        const ItemRef ref{section, random.bounded(outline.sections[section].items.size())};
        const Range content = outline.item(ref).content;
        const qsizetype at = content.start + random.bounded(content.length());
        const int direction = random.bounded(2) * 2 - 1;
        QList<PlacedEdits> gestures{renameSection(outline, section, "New"), insertSectionAfter(outline, section, "New"),
                                    removeSection(outline, section), insertItems(outline, ref, {{"one"}, {"two"}})};
        if (const std::optional<Table> table = tableOf(outline, ref)) {
            TableInput input = TableInput::of(outline.textOf(content).toString()).value();
            input.moveTo(table->cellAt(at));
            input.setValue("a | b");
            const Edit typed = editBetween(outline.textOf(content), input.text());
            gestures << PlacedEdits{{{typed.range.shifted(content.start), typed.replacement}}}
                     << insertRowBelow(outline.text, *table, table->cellAt(at).row)
                     << removeRow(*table, table->cellAt(at).row) << moveRow(outline.text, *table, at, direction);
        } else {
            gestures << splitItem(outline, ref, at) << joinWithItemAbove(outline, ref)
                     << PlacedEdits{toggleChecked(outline, {ref})} << nestItems(outline.text, cursorAt(at), direction)
                     << toggleMarker(outline.text, cursorAt(at), "**");
        }
        return gestures[random.bounded(gestures.size())].edits;
    }

private slots:
    void enterContinuesAListAndEndsItWhenEmpty()
    {
        QCOMPARE(after("9. [x] a^ b", continueList), "9. [x] a\n10. [ ] ^b");
        QCOMPARE(after("- a\n  - ^", continueList), "- a\n- ^");
        QCOMPARE(after("- a\n- ^", continueList), "- a\n^");
        QCOMPARE(after("```\n- a^\n```", continueList), "nothing");
    }

    void anItemIsNestedWithAllThatItHolds()
    {
        QCOMPARE(nested("- a\n- b^\n  - c\n- d", 1), "- a\n  - b^\n    - c\n- d");
        QCOMPARE(nested("1. a\n2. b^", 1), "1. a\n   1. b^");
        QCOMPARE(nested("- a\n    - b\n      more^\n- d", -1), "- a\n- b\n  more^\n- d");
        QCOMPARE(nested("text\n- a^", 1), "nothing");
        QCOMPARE(nested("- a\n  - b^", 1), "nothing");
        QCOMPARE(nested("- a\n- b^", -1), "nothing");
    }

    void aMarkerGoesAroundTheWordOrAway()
    {
        const auto italics = [](const QString &text, qsizetype at) { return toggleMarker(text, cursorAt(at), "*"); };
        QCOMPARE(after("a wo^rd", italics), "a *wo^rd*");
        QCOMPARE(after("a *wo^rd*", italics), "a wo^rd");
        QCOMPARE(after("a **wo^rd**", italics), "a ***wo^rd***");
    }

    void itemsAreSplitAndJoined()
    {
        const auto split = [](const QString &text, qsizetype at) {
            const Outline outline = parseOutline(text);
            return splitItem(outline, outline.itemAt(at).value(), at);
        };
        const auto join = [](const QString &text, qsizetype at) {
            const Outline outline = parseOutline(text);
            return joinWithItemAbove(outline, outline.itemAt(at).value());
        };
        QCOMPARE(after("## A\n1. [x] a ^b\n   c\n", split), "## A\n1. [x] a\n2. [ ] ^b\n   c\n");
        QCOMPARE(after("## A\nsee^ # 4\n", split), "## A\nsee\n\n^\\# 4\n");
        QCOMPARE(after("## A\n- a\n- [ ] ^b\n", join), "## A\n- a ^b\n");
        QCOMPARE(after("## A\n```\na\n```\n^b\n", join), "nothing");
        QCOMPARE(after("## A\na\n\n***\n\n^b\n", join), "nothing");
    }

    void aHeadingKeepsItsStyleWhenRenamed()
    {
        QCOMPARE(inSection("## ^A ##\n- a\n", renameSection, "C# tips"), "^## C# tips ##\n- a\n");
        QCOMPARE(inSection("# T\n\n^Old\n---\n- a\n", renameSection, "New"), "# T\n\n^New\n---\n- a\n");
        QCOMPARE(inSection("**^Next steps:**\n- a\n", renameSection, "Done"), "^**Done:**\n- a\n");
    }

    void aSectionTakesItsSubSectionsAlong()
    {
        const QString text = "# T\n\n## A\n\na\n\n### A1\n\nb\n\n## B\n\nc";
        QCOMPARE(inSection(QString(text).replace("a\n", "^a\n"), moveSection, 1),
                 "# T\n\n## B\n\nc\n\n^## A\n\na\n\n### A1\n\nb");
        QCOMPARE(inSection(text + '^', moveSection, -1), "# T\n\n^## B\n\nc\n\n## A\n\na\n\n### A1\n\nb");
        QCOMPARE(inSection(QString(text).replace("b\n", "^b\n"), moveSection, 1), "nothing");
        QCOMPARE(inSection(QString(text).replace("a\n", "^a\n"), removeSection), "# T\n\n^## B\n\nc");
        QCOMPARE(inSection(text + '^', removeSection), "# T\n\n## A\n\na\n\n### A1\n\nb\n^");
        QVERIFY(inSection(QString(text).replace("a\n", "^a\n"), insertSectionAfter, "N")
                    .endsWith("b\n\n^## N\n\n## B\n\nc"));
    }

    void movingSectionsAndItemsChangesNoLine()
    {
        QRandomGenerator random(1);
        const QStringList blocks{"- item %1  ", "- item %1\n  - nested", "\n```\ncode %1\n```\n",
                                 "\n| a | b |\n|-|-|\n|%1|x|\n"};
        for (int round = 0, number = 0; round < 300; ++round) {
            QString text = "# Title\n";
            for (int section = 0; section < 4; ++section) {
                text += QString(section > 0 && random.bounded(3) == 0 ? "\n### Part %1\n" : "\n## Topic %1\n")
                            .arg(++number);
                for (int item = 0; item < 3; ++item)
                    text += blocks[random.bounded(blocks.size())].arg(++number) + '\n';
            }
            const Outline outline = parseOutline(text);
            const qsizetype section = 1 + random.bounded(4);
            const QString moved = applied(text, moveSection(outline, section, random.bounded(2) * 2 - 1).edits);
            QCOMPARE(sortedLinesOf(moved), sortedLinesOf(text));

            const qsizetype first = random.bounded(2);
            const ItemRef place{1 + random.bounded(4), random.bounded(4)};
            const Outline result =
                parseOutline(applied(text, moveItems(outline, {{section, first}, {section, first + 1}}, place).edits));
            QCOMPARE(sortedLinesOf(QString(result.text).replace("  \n", "\n")),
                     sortedLinesOf(QString(text).replace("  \n", "\n")));
            qsizetype items = 0;
            for (const Section &each : result.sections)
                items += each.items.size();
            QVERIFY2(items == 12, qPrintable(text + "\nbecame\n" + result.text));
        }
    }

    void noGestureTouchesTheBytesOfAnotherSection()
    {
        QRandomGenerator random(2);
        const QStringList blocks{"- item %1 here\n- and  more %1  \n  - nested\n", "1) [ ] step %1\n7) [x] next\t\n",
                                 "Prose %1 that\nwraps.\n\nMore.\n", "| a | b |\n|-|:-:|\n|%1|x|\n| y  | z\n"};
        int changes = 0;
        for (int round = 0; round < 2000; ++round) {
            QList<QByteArray> parts;
            for (int part = 0; part < 3; ++part) {
                parts.emplace_back();
                const QString body = blocks[random.bounded(blocks.size())].arg(part);
                for (const QString &line : (QString("## Topic %1 \n\n").arg(part) + body).split('\n'))
                    parts.last() += line.toUtf8() + (random.bounded(2) == 0 ? "\n" : "\r\n");
            }
            const FileText file = FileText::fromBytes(parts.join()).value();
            const Outline outline = parseOutline(file.text());
            const Edits edits = anyGesture(outline, 2, random);
            const QByteArray bytes = file.edited(edits).toBytes().value();
            QVERIFY2(bytes.startsWith(parts.first()) && bytes.endsWith(parts.last()), bytes.constData());
            changes += edits.isEmpty() ? 0 : 1;
        }
        QVERIFY(changes > 1000);
    }
};

CAPSULE_TEST(tst_Gestures)
#include "tst_gestures.moc"
