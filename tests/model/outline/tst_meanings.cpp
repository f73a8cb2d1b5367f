#include "model/formats/formats.h"
#include "tests/model/outline/samples.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

// What sections mean in a file of no format: by their headings, their parents and their content.
class tst_Meanings : public QObject {
    Q_OBJECT

    static QString lastMeaningIn(const QString &sections)
    {
        return idOf(parseOutline("# Ferry handoff\n\n" + sections).sections.last().meaning);
    }

    static void addColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("meaning");
    }

    /// Each variant stands for "%1" in the frame.
    static void rows(const QString &frame, const char *meaning, const QStringList &variants)
    {
        for (const QString &variant : variants)
            QTest::newRow(qPrintable(frame.arg(variant).simplified())) << frame.arg(variant) << meaning;
    }

    static void checkRow()
    {
        QFETCH(QString, text);
        QTEST(lastMeaningIn(text), "meaning");
    }

private slots:
    void everydayHeadingsAreKnown_data()
    {
        addColumns();
        const QString frame = "## %1\n\nWords.";
        rows(frame, "next",
             {"Known follow-ups", "Suggested order from here", "Changes needed", "Cómo continuar",
              "Next steps for whoever takes over the gate in spring", "Next steps (phase 2 complete)", "✅ Next steps",
              "What needs to be done"});
        rows(frame, "open-loops",
             {"Not built yet", "Was noch offen ist", "Technical debt", "Not done", "Refunds (in progress)",
              "未实现的功能", "残っている作業"});
        rows(frame, "mission", {"Original mission", "What this project is"});
        rows(frame, "gotchas", {"Landmines", "Known limitations"});
        rows(frame, "state", {"Current position", "Session continuity", "TL;DR", "Tech stack"});
        rows(frame, "commands", {"Running it", "How to verify", "Como rodar localmente"});
        rows(frame, "rules", {"Ground rules for the gate", "Definition of done"});
        rows(frame, "references", {"Repository structure", "Critical files"});
        rows(frame, "other", {"Harbour", "Notes", "Architecture"});
    }

    void everydayHeadingsAreKnown() { checkRow(); }

    void finishedWorkIsNeverOpen_data()
    {
        addColumns();
        rows("## %1\n\nWords.", "done",
             {"Resolved blockers", "Known issues (all fixed)", "Open questions — answered", "Completed action items",
              "Problemas resueltos", "Phase 2 complete", "~~Next steps~~"});
        rows("## Next steps\n\n### %1\n\nWords.", "done", {"Step 1: the gate ✅", "Step 1 (done)", "Already done"});
        rows("## Next steps\n\n### %1\n\nWords.", "next",
             {"Complete the gate", "Once the gate is done", "Changes", "Gate (half done)"});
        rows("## Done\n\n### %1\n\nWords.", "done", {"Issues", "The pending uploads bug"});
    }

    void finishedWorkIsNeverOpen() { checkRow(); }

    void aSubHeadingTakesItsOwnMeaning_data()
    {
        addColumns();
        for (const QString parent : {"What was done", "Next steps", "Open loops"})
            rows("## " + parent + "\n\n### %1\n\n- a", "decisions", {"Key decisions", "Decisions made"});
        rows("## Open loops\n\n%1\n\n- a", "done", {"### Done", "### Done this session", "**Done**", "Done so far:"});
        rows("## Next steps\n\n### %1\n\n- a", "deferred", {"Deferred items"});
        rows("## Next steps\n\n### %1\n\n- a", "next", {"Record the decisions", "Testing", "Fix pending uploads"});
        rows("## Status\n\nIt runs.\n\n%1\n\n- a", "next", {"**Next steps:**"});
        rows("## Next steps\n\n**Done**\n\n- a\n\n%1\n\n- b", "next", {"**The gate**"});
    }

    void aSubHeadingTakesItsOwnMeaning() { checkRow(); }

    void contentSpeaksWhereTheHeadingDoesNot_data()
    {
        addColumns();
        const QString frame = "## Harbour\n\n%1";
        rows(frame, "open-loops", {"- [x] Gate\n- [ ] Pier", "- [pending] Gate\n- ⬜ Pier"});
        rows(frame, "next", {"1. Add the gate.\n2. Fix the pier.", "- Implementar la puerta\n- Corregir el muelle"});
        rows(frame, "done", {"- [x] Add the gate\n- [x] Pier", "- Added the gate.\n- Fixed the pier.", "- ✅ Gate"});
        rows(frame, "rules",
             {"- Never round up.\n- Always sign tags.", "- [ ] Never round up.\n- [ ] Do not log keys."});
        rows(frame, "commands", {"```sh\nmake\n```"});
        rows(frame, "questions", {"- Who pays?\n- Is the pier ours?"});
        rows(frame, "references", {"- `src/gate.ts`: the gate\n- [Fares](docs/fares.md)"});
        rows(frame, "other",
             {"1. Open the app.\n2. Run `make`.", "- Add the gate.\n- It is red.\n- It is old.",
              "- Build is slow.\n- Review is weekly."});
        rows("## Progress\n\n%1", "open-loops", {"- [x] Gate\n- [ ] Pier"});
        rows("## Progress\n\n%1", "done", {"- [x] Gate", "- ✅ Gate\n- ✅ Pier\n- ⏳ Boat"});
        rows("## Known gaps\n\n%1", "done", {"- ✅ Gate", "|a|b|\n|-|-|\n|Gate|Fixed|"});
        rows("## Known gaps\n\n%1", "open-loops",
             {"- ✅ Gate\n- Pier", "|a|b|\n|-|-|\n|Gate|Fixed|\n|Pier|Not fixed|"});
        rows("## Phases\n\n%1", "next", {"- [x] Gate\n- [ ] Pier"});
    }

    void contentSpeaksWhereTheHeadingDoesNot() { checkRow(); }

    void stepsThatNobodyIsAskedToTakeAreNoWork_data()
    {
        addColumns();
        const QString steps = "\n\n1. Add the gate.\n2. Update the fares.";
        rows("%1" + steps, "other",
             {"## When a pier opens", "## Next steps\n\n- Sail.\n\n## Harbour",
              "## Progress\n\n- [x] All of it\n\n## Plan of work"});
        rows("%1" + steps, "commands", {"## How to add a pier"});
        rows("## %1\n\n- [ ] Lint passes", "other", {"Before every commit"});
    }

    void stepsThatNobodyIsAskedToTakeAreNoWork() { checkRow(); }

    void aTaughtHeadingOutranksTheContent()
    {
        const Reading reading{.headings = {{"harbour", Concept::Other}}};
        QCOMPARE(sketchOf(parseOutline("# T\n## Harbour\n- [ ] a", reading)), "other{a}");
    }

    void aGuessFillsNoSectionOfAFormat()
    {
        const Outline outline = parseOutline(soundSample("capsule").replace("## State facts", "## Overview"));
        QCOMPARE(outline.missingSlots().size(), 1);
    }

    void datedEntriesUnderAHistoryAreStillALog()
    {
        QCOMPARE(sketchOf(parseOutline(
                     "# T\n## Session log\n### 2026-01-01\n#### Next\n- a\n### 2026-01-02\n#### Next\n- b")),
                 "done{} ~done{} ~next{a} done{} next{b}");
    }
};

CAPSULE_TEST(tst_Meanings)
#include "tst_meanings.moc"
