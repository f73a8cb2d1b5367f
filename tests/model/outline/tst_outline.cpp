#include "model/formats/formats.h"
#include "model/outline/vocabulary.h"
#include "model/text/filetext.h"
#include "tests/model/outline/samples.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Outline : public QObject {
    Q_OBJECT

private slots:
    void theEndOfALineStillEndsItsBlock()
    {
        const Outline outline =
            parseOutline("<!-- a\nnote -->\n```no `fence`\n\n" + QString("> ").repeated(500) + "deep\n\n- item\n");
        QList<Block::Kind> kinds;
        for (const Item &item : outline.sections.first().items)
            kinds += item.kind;
        using enum Block::Kind;
        QCOMPARE(kinds, (QList{Html, Paragraph, Quote, ListItem}));
    }

    void shapesAreRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("sketch");
        const auto row = [](const char *name, const char *text, const char *sketch) {
            QTest::newRow(name) << text << sketch;
        };
        row("empty", "", "");
        row("bold lines", "**Goal**\nShip\n\n**Next steps:**\n- a\n- b", "mission{Ship} next{a|b}");
        row("labels", "Goal: ship\nNext steps:\n- a\nBlockers: keys", "mission{ship} next{a} blockers{keys}");
        row("label under a plain heading", "# T\n## Notes\nx\n\n**Next steps**\n- a", "other{x} next{a}");
        row("sub-headings", "# T\n## Decisions\n### Storage\n- a\n## Next\n- b", "decisions{} decisions{a} next{b}");
        row("grouping heading", "# T\n## Status\n### Done\n- a\n### Next\n- b", "state{} done{a} next{b}");
        row("nested list", "## Next\n- a\n  - b\n\n  c\n- d", "next{a - b c|d}");
        row("checkboxes", "## Next\n- [x] a\n- [ ] b", "next{a|b}");
        row("numbers that go on", "## Next\nLater:\n3. a\n4. b", "next{Later:|a|b}");
        row("table", "## State\nSee\n|a|b|\n|-|-|\n|1|2|", "state{See||a|b| |-|-| |1|2|}");
        row("fence", "## State\n```\n# a\n\n## Next\n```\n- b", "state{``` # a ## Next ```|b}");
        row("unclosed fence", "## State\n```\n# a\n\n## Next\n- b", "state{``` # a} next{b}");
        row("unclosed fence, tight", "## State\n```\na\n## Next\n- b", "state{``` a} next{b}");
        row("unclosed comment", "## State\n<!-- a\n\n## Next\n- b", "state{<!-- a} next{b}");
        row("front matter", "---\nkey: v\n---\n# T\n## Next\n- a", "{--- key: v ---} next{a}");
        row("comment", "## State\n<!--\n## Next\n-->\n- a", "state{<!-- ## Next -->|a}");
        row("rule under a sentence", "## State\nIt runs.\n---\n## Next\n- a", "state{It runs.} next{a}");
        row("link definition", "## State\n[a]: b\n## Next", "state{[a]: b} next{}");
        row("no space after hashes", "##Next\n- a", "next{a}");
        row("log, newest first", "# T\n## 2026-02-01\n### Next\n- a\n## 2026-01-01\n### Next\n- b",
            "other{} next{a} ~other{} ~next{b}");
        row("log, oldest first", "# T\n## Jan 5, 2026\na\n## Feb 1, 2026\nb", "~other{a} other{b}");
        row("dated sections", "# T\n## Done (2026-01-01)\na\n## Next (2026-01-02)\nb", "done{a} next{b}");
        row("dated plan", "# T\n## This week (2026-01-01)\na\n## Next week (2026-01-08)\nb", "other{a} next{b}");
        row("dated decisions", "# T\n## Decisions\n### 2026-01-01\na\n### 2026-01-02\nb",
            "decisions{} decisions{a} decisions{b}");
        row("open work beside a log", "# T\n## 2026-06-02\na\n## 2026-06-01\nb\n## Carried over from 2026-05-24\nc",
            "other{a} ~other{b} open-loops{c}");
        row("open work of two dates", "# T\n## Carried over from 2026-05-24\na\n## Carried over from 2026-05-20\nb",
            "open-loops{a} open-loops{b}");
        row("a topic beside a log", "# T\n## Session 2026-06-02\na\n## Session 2026-06-01\nb\n## Fares, 2026-05-24\nc",
            "other{a} ~other{b} other{c}");
        row("topics that share a small word", "# T\n## Fares from 2026-06-02\na\n## Gates from 2026-06-01\nb",
            "other{a} other{b}");
        row("many dated topics",
            "# T\n## Fares 2026-01-01\n## Gates 2026-01-02\n## Piers 2026-01-03\n## Boats 2026-01-04",
            "other{} other{} other{} other{}");
        row("entries headed unlike", "# T\n## Latest session (2026-06-02)\na\n## 2026-06-01\nb", "other{a} ~other{b}");
        row("wrapped label", "# T\nA: b\nc\nD: e\n## Next", "{A: b c|D: e} next{}");
        row("labelled decision", "## Decisions\nDecision: a\n\nReason: b", "decisions{Decision: a Reason: b}");
    }

    void shapesAreRead()
    {
        QFETCH(QString, text);
        const Outline outline = parseOutline(text);
        QTEST(sketchOf(outline), "sketch");
        QCOMPARE(rangeFaultIn(outline), "");
    }

    void headingsHaveMeanings_data()
    {
        QTest::addColumn<QString>("heading");
        QTest::addColumn<QString>("meaning");
        const auto rows = [](const char *meaning, const QStringList &headings) {
            for (const QString &heading : headings)
                QTest::newRow(qPrintable(heading)) << heading << meaning;
        };
        rows("next",
             {"NEXT STEPS", "🚀 3. Next steps (in order)", "IV. What’s next — tomorrow", "Phase 2: Next steps",
              "下一步计划", "次のステップ", "다음 단계", "Próximos pasos", "Proximos passos", "Prochaines étapes",
              "Nächste Schritte", "What to work on next", "Limits / TODO", "Pending / next steps", "Prossimi passi",
              "Следующие шаги"});
        rows("dead-ends", {"Dead-ends", "What didn't work", "Sackgassen"});
        rows("deltas", {"Convention deltas", "New rules"});
        rows("rules", {"Conventions", "Hard constraints"});
        rows("questions", {"Open decisions"});
        rows("other", {"Next.js setup", "Architecture", "Context for next session", "2026", ""});
    }

    void headingsHaveMeanings()
    {
        QFETCH(QString, heading);
        QTEST(idOf(meaningOfHeading(heading).meaning), "meaning");
    }

    void aTaughtHeadingOutranksTheVocabulary()
    {
        const Reading reading{.headings = {{headingKey(u"Graveyard"), Concept::DeadEnds}, {"next", Concept::Other}}};
        QCOMPARE(sketchOf(parseOutline("# T\n## 🪦 GRAVEYARD\n- a\n## Next\n- b", reading)), "dead-ends{a} other{b}");
    }

    void headingsDecideTheFormat()
    {
        for (const Format &format : formats()) {
            const Outline outline = parseOutline(soundSample(format.id), {"CAPSULE.md"});
            QCOMPARE(outline.format->id, format.id);
            QVERIFY(outline.missingSlots().isEmpty());
        }
        QCOMPARE(parseOutline(soundSample("capsule").remove("## Dead ends")).format->id, "capsule");
        QCOMPARE(parseOutline("## Mission\n## Dead ends\n## Next actions").format->id, "freeform");
        QCOMPARE(parseOutline("## Current state\n## What's left\n## Next action\n## References").format->id,
                 "freeform");
        QCOMPARE(parseOutline("words", {.pinned = formatById(u"continuity")}).missingSlots().size(), 3);
    }

    void rangesAreOrderedAndCoverTheTextAfterAnyEdit()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < 300; ++round) {
            QString text = randomMarkdown(random, 14);
            for (int step = 0; step < 4; ++step) {
                const QString fault = rangeFaultIn(parseOutline(text));
                QVERIFY2(fault.isEmpty(), qPrintable(fault + " in:\n" + text));
                text = cleanedInput(
                    text.replace(random.bounded(text.size() + 1), random.bounded(6), randomMarkdownPiece(random)));
            }
        }
    }

    void aLeadInIsNoEntryWithEitherColon()
    {
        for (const QString leadIn : {"These hold:", "**These hold:**", "规则如下："})
            QCOMPARE(
                parseOutline("## Convention deltas\n\n" + leadIn + "\n\n- Sign tags\n").entries(Concept::Deltas).size(),
                1);
    }

    void aLongTextHasTheBlocksOfItsParts()
    {
        const auto shapeOf = [](const QString &text) {
            QList<std::pair<int, qsizetype>> shape;
            for (const Block &block : parseBlocks(text, Lines(text)))
                shape.append({int(block.kind), block.range.length()});
            return shape;
        };
        // Of 17 lines, so that the stretches which cmark is given end at many places in it.
        const QString part =
            "## Part\n\nTitle\n===\n\n```\n## Code\n\n- code\n```\n\n1. One\n\n   more\n2. Two\nlazy\n\n";
        QList<std::pair<int, qsizetype>> expected;
        for (int i = 0; i < 5000; ++i)
            expected += shapeOf(part);
        QVERIFY(shapeOf(part.repeated(5000)) == expected);
        QCOMPARE(
            shapeOf("```\n" + QString("- code\n").repeated(9000) + "```\n" + QString(9000, u'\n') + "End\n").size(), 2);
    }
};

CAPSULE_TEST(tst_Outline)
#include "tst_outline.moc"
