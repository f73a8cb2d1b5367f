#include "model/formats/formats.h"
#include "model/outline/nextaction.h"
#include "tests/model/outline/samples.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_NextAction : public QObject {
    Q_OBJECT

private slots:
    void theLikeliestActionComesFirst_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("actions");
        const auto row = [](const char *name, const char *text, const char *actions) {
            QTest::newRow(name) << text << actions;
        };
        row("finished items", "## Next\n- [x] a\n- ✅ b\n- ~~c~~\n- d — done\n- e\n- f", "e|f");
        row("scene before steps", "## Next\nTime is short.\n\n1. Sail\n2. Dock", "Sail|Dock");
        row("action with details", "## Next\nAdd the gate.\n\n1. Red", "Add the gate.|Red");
        row("sub-heading", "## Next\n### 1. Mend the north gate\n**Symptom:** it sticks", "1. Mend the north gate");
        row("numbered in Portuguese", "## Next\n### PASSO 1: Limpar o erro\n```\ncd ..\n```", "PASSO 1: Limpar o erro");
        row("grouping sub-heading", "## Next\n### For this week\n- Add the gate", "Add the gate");
        row("table", "## Next\n|a|b|\n|-|-|\n|Gate|✅|\n|Pier|open|", "|Pier|open|");
        row("a row's task", "## Next\n|#|When|Task|State|\n|-|-|-|-|\n| 1 | High | Mend `a|b` now | In progress |",
            "Mend `a|b` now");
        row("quote", "## Next session prompt\n> Mend the gate.", "Mend the gate.");
        row("command", "## Next\n```sh\n# first\nmake gate\n```", "make gate");
        row("label in the state", "## Status\nPhase: 2\nNext action: plan phase 3\nOwner: us", "plan phase 3");
        row("label after a sentence", "## Status\nThe gate works. Next: the pier", "the pier");
        row("label that says none", "## Status\nPhase: 2\nNext: none", "");
        row("label in finished work", "## Done\n- The gate. Next: the pier", "");
        row("tag", "## Status\n<next_action>\nMend the gate\n</next_action>", "Mend the gate");
        row("title", "# Next session\n- Date: Monday\n- Mend the gate\n## Status\nIt runs.", "Mend the gate");
        row("boxes in the state", "## Status\n- [x] Gate\n- [ ] Pier", "~Pier");
        row("loops come last", "## What's left\n- Pier\n## Next\n- Gate", "Gate|~Pier");
        row("old entries", "# T\n## 2026-01-01\n### Next\n- a\n## 2026-01-02\n### Next\n- b", "b");
        row("goal before steps", "## Next\n**Goal:** a gate\n### In order\n- Posts", "Posts");
        row("none, with a reason", "## Next\nNo active work. All is well.\n## Pending\nNone. It shipped.", "");
        row("nothing", "## Next\nNone.\n## How to run\n- [ ] Start it", "");
    }

    void theLikeliestActionComesFirst()
    {
        QFETCH(QString, text);
        const Outline outline = parseOutline(text);
        QStringList actions;
        for (const NextAction &action : nextActions(outline))
            actions += (action.isOpenLoop ? "~" : "") + outline.textOf(action.words).toString();
        QTEST(actions.join(u'|'), "actions");
    }

    void anActionLiesInItsSectionInAnyText()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 300; ++round) {
            const Outline outline = parseOutline("## Next steps\n" + randomMarkdown(random, 12));
            for (const NextAction &action : nextActions(outline)) {
                const bool isInside = outline.sections[action.ref.section].range.contains(action.words);
                QVERIFY2(isInside && action.words.length() > 0, qPrintable(outline.text));
            }
        }
    }
};

CAPSULE_TEST(tst_NextAction)
#include "tst_nextaction.moc"
