#include "model/editing/anchoredits.h"
#include "model/editing/sectionedits.h"
#include "model/formats/anchor.h"
#include "model/formats/formats.h"
#include "model/outline/nextaction.h"
#include "model/project/companions.h"
#include "model/project/discovery.h"
#include "model/project/filerole.h"
#include "model/project/layouts.h"
#include "model/project/opening.h"
#include "model/project/recency.h"
#include "model/storage/userfolders.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Layouts : public QObject {
    Q_OBJECT

    static QByteArray state() { return "## Done\n\n- Oiled the gate\n\n## Next steps\n\n- Paint the gate\n"; }

    static QByteArray tagged()
    {
        return "---\nphase: 2\n---\n\n<current_state>\nThe hinge is off.\n</current_state>\n\n<completed_work>\n\n"
               "## Monday\n\n- Oiled it\n</completed_work>\n\n<next_action>\nPaint the gate\n</next_action>\n";
    }

    static QString foundIn(const ScratchProject &project, const QString &folder = ".")
    {
        return findCapsule(project.path(folder)).value_or(QString()).mid(project.root().size() + 1);
    }

private slots:
    void eachIsFoundReadAndGuarded_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("meanings");
        QTest::addColumn<QString>("next");
        const auto row = [](const char *layout, const QString &file, const QByteArray &text, const QString &meanings,
                            const QString &next = "Paint the gate") {
            QTest::addRow("%s %s", layout, qPrintable(file)) << file << text << meanings << next;
        };
        const QByteArray bank =
            "# Context\n\n## Current Work Focus\n\nThe gate.\n\n## Next Steps\n\n- Paint the gate\n";
        row("memory-bank", "memory-bank/activeContext.md", bank, "state next");
        row("memory-bank", "docs/memory_bank/active-context.md", bank, "state next");
        row("kilo", ".kilocode/rules/memory-bank/context.md", bank, "state next");
        row("gsd", ".planning/STATE.md",
            "---\nstatus: paused\n---\n# State\n\n## Performance Metrics\n\nFast.\n\n## Session Continuity\n\n"
            "Last session: Monday\nStopped at: the hinge\n",
            "other state", "Stopped at: the hinge");
        row("gsd-pause", ".planning/phases/02-gate/.continue-here.md", tagged(), "state done done next");
        row("humanlayer", "thoughts/shared/handoffs/GATE-1/2026-03-01_10-00-00_gate.md",
            "## Task(s)\n\nThe gate.\n\n## Action Items & Next Steps\n\n1. Paint the gate\n", "mission next");
        row("handoff-folder", ".claude/handoffs/2026-03-01-100000-mend-the-template.md", state(), "done next");
        row("handoff-folder", "docs/handoffs/gate.md", state(), "done next");
        row("ledger", "CONTINUITY.md", "Goal (with criteria):\n- A gate\n\nDone:\n- Oiled\n\nNext:\n- Paint the gate\n",
            "mission done next");
        row("ledger", "thoughts/shared/handoffs/gate/2026-03-01_10-00_gate.yaml",
            "goal: A gate\n\nfailed:\n  - Glue\n\nnext:\n  - Paint the gate\n", "mission dead-ends next");
        row("progress-log", "claude-progress.txt",
            "## Session 2\n\n### Next\n\n- Paint the gate\n\n## Session 1\n\n### Next\n\n- Oil it\n",
            "other next other next");
        row("progress-log", "PROGRESS.md",
            "## Codebase Patterns\n\n- Use brass\n\n## 2026-03-01\n\nNext: Oil it\n\n## 2026-03-02\n\nNext: Paint the "
            "gate\n",
            {});
        row("planning-with-files", "task_plan.md",
            "## Goal\n\nA gate.\n\n## Phases\n\n### Phase 1: Oil\n\n- [x] Oil it\n- **Status:** complete\n\n"
            "### Phase 2: Colour\n\n- [ ] Paint the gate\n\n## Errors Encountered\n\n| Error | Fix |\n|-|-|\n| Rust | "
            "Oil |\n",
            "mission next next next dead-ends");
        row("execplan", ".agent/plans/003-gate.md",
            "## Purpose\n\nA gate.\n\n## Progress\n\n- [x] Oil it\n- [ ] Paint the gate\n", "mission next");
        row("remember", ".remember/remember.md", "## Next\n\nPaint the gate\n\n## Context\n\n- It sticks\n",
            "next gotchas");
        for (const char *name : {"HANDOVER.md", "CONTINUE_HERE.md", "agent-handoff.md", "HANDOFF-2026-09-17.md",
                                 "NEXT_SESSION.md", "docs/gate-handoff.md"})
            row("handoff", name, state(), "done next");
        row("status", "STATUS.md", state(), "done next");
    }

    void eachIsFoundReadAndGuarded()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, text);
        QFETCH(QString, meanings);
        ScratchProject project;
        project.write("src/a.c", "");
        project.write(file, text);
        QCOMPARE(foundIn(project, "src"), file);
        QCOMPARE(workingFolderOf(project.path(file)), project.root());
        QCOMPARE(layoutOf(file).id, QString(QTest::currentDataTag()).section(' ', 0, 0));
        QCOMPARE_NE(ProjectRoles(project.root()).of(project.path(file)), FileRole::Other);

        const Outline outline = openCapsule(project.path(file)).value().outline;
        QStringList found;
        for (const Section &section : outline.sections.sliced(1))
            found += idOf(section.meaning);
        if (!meanings.isEmpty())
            QCOMPARE(found.join(' '), meanings);
        QTEST(outline.textOf(nextActions(outline).value(0).words).toString(), "next");
    }

    void somethingElseIsNoCapsule_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("CONTEXT.md") << QByteArray("# Gates\n\nAs of 2026-03-01.\n\n## Language\n\n**Hinge**: a joint.\n"
                                                  "\n## Decisions\n\n- Say gate, not door.\n");
        QTest::newRow("PROGRESS.md") << QByteArray(
            "## 1.1.0 - 2026-03-02\n\n- Paint\n\n## 1.0.0 - 2026-03-01\n\n- Oil\n");
        QTest::newRow("docs/status.md") << QByteArray("# Status codes\n\n200 is good.\n\n## Next steps\n\n- Read on\n");
        QTest::newRow("HANDOFF_TEMPLATE.md") << state();
        QTest::newRow("write-handoff.md") << "---\nname: handoff\ndescription: Writes one\n---\n" + state();
        QTest::newRow(".claude/commands/handover.md") << state();
        QTest::newRow(".claude/handoffs/README.md") << state();
        QTest::newRow(".agent/PLANS.md") << state();
        QTest::newRow(".serena/memories/handoff_notes.md") << state();
        QTest::newRow("memory-bank/progress.md") << state();
    }

    void somethingElseIsNoCapsule()
    {
        QFETCH(QByteArray, text);
        const ScratchProject project;
        project.write(QTest::currentDataTag(), text);
        QCOMPARE(foundIn(project), "");
    }

    void lastingKnowledgeIsGuardedAndListed()
    {
        const ScratchProject project;
        const QString folder = project.root().replace(QRegularExpression("[^A-Za-z0-9]"), "-");
        const QString topic = userCanonFolder() + "/projects/" + folder + "/memory/gates.md";
        writeBytes(topic, "Brass.\n");
        project.write(".serena/memories/style/gates.md", "Brass.\n");
        QCOMPARE(memoriesOf(project.root()), QStringList({project.path(".serena/memories/style/gates.md"), topic}));
        const ProjectRoles roles(project.root());
        for (const QString &path : memoriesOf(project.root()) + QStringList{project.path("findings.md")})
            QCOMPARE(roles.of(path), FileRole::Companion);
        QCOMPARE(roles.of(project.path("src/api/status.md")), FileRole::Other);
    }

    void theLastWrittenIsChosenUnlessAnotherIsUsualNamedOrPinned()
    {
        ScratchProject project;
        project.commitFile("STATUS.md", state());
        project.commitFile("memory-bank/activeContext.md", state());
        project.commitFile(".planning/STATE.md", state());
        project.write("memory-bank/activeContext.md", state()); // As a checkout would.
        QCOMPARE(foundIn(project), ".planning/STATE.md");
        QVERIFY(runCapsule("check", project.root()).error.contains(".planning/STATE.md is taken for the capsule"));
        project.write("STATUS.md", state() + "- Hang it\n");
        QCOMPARE(foundIn(project), "STATUS.md");

        project.write("notes/now.md", "Anything.\n");
        project.write(".capsule.json", R"({"formats": {"notes/now.md": "freeform"}})");
        QCOMPARE(foundIn(project), "notes/now.md");
        project.write("docs/HANDOFF.md", state());
        project.write("pkg/task_plan.md", state());
        QCOMPARE(foundIn(project, "pkg"), "docs/HANDOFF.md");
        QVERIFY(pinCapsule(projectOf(project.path("STATUS.md")), project.path("STATUS.md")));
        QCOMPARE(foundIn(project), "STATUS.md");
        QCOMPARE(runCapsule("check", project.root()).error, "");
    }

    void aPointerNamesThePlan()
    {
        ScratchProject project;
        project.commitFile(".planning/2026-03-01-gate/task_plan.md", state());
        project.commitFile(".planning/2026-03-02-fence/task_plan.md", state());
        QCOMPARE(foundIn(project), ".planning/2026-03-02-fence/task_plan.md");
        project.write(".planning/.active_plan", "2026-03-01-gate\n");
        QCOMPARE(foundIn(project), ".planning/2026-03-01-gate/task_plan.md");
    }

    void theFilesOfASeriesAreItsVersions()
    {
        ScratchProject project;
        const QStringList names{"2026-03-10-0900-b.md", "2026-03-09-1700-c.md", "2026-03-09-0800-a.md"};
        for (const QString &name : names)
            project.commitFile("handoffs/" + name, state());
        project.commitFile("src/a.c", "work");
        QCOMPARE(foundIn(project), "handoffs/" + names.first());
        QStringList listed;
        for (const QJsonValue version : runCapsule("history --json", project.root())["versions"].toArray())
            listed += version["subject"].toString();
        QCOMPARE(listed, names);
        QCOMPARE(runCapsule("check --json", project.root())["files"][0]["verdict"]["commitsBehind"], 1);
    }

    void companionsAreBriefedCheckedAndGuarded()
    {
        ScratchProject project;
        project.commitFile("task_plan.md", state());
        project.commitFile("progress.md", state());
        QCOMPARE(foundIn(project), "task_plan.md");
        QVERIFY(runCapsule("brief", project.root()).out.contains("Read with it, as needed:\n- progress.md"));
        project.write("findings.md", "Use " + githubToken().toUtf8() + '\n');
        const Run all = runCapsule("check --all --json", project.root());
        QCOMPARE(all.status, 1);
        QCOMPARE(all["files"][2]["role"], "companion");
        project.git({"add", "--all"});
        QCOMPARE(runCapsule("check --staged --changed --secrets-only", project.root()).status, 1);
    }

    void theHookDoesNotRepeatAFileThatTheAgentLoads()
    {
        ScratchProject project;
        project.commitFile("memory-bank/activeContext.md", state());
        const auto brief = [&] {
            return runCapsule("hook", project.root(), R"({"hook_event_name":"SessionStart"})").out;
        };
        QVERIFY(brief().contains("Oiled the gate"));
        project.write("CLAUDE.md", "@memory-bank/activeContext.md\n");
        QVERIFY(brief().startsWith("Verdict on memory-bank/activeContext.md"));
        QVERIFY(!brief().contains("Oiled the gate"));
    }

    void anotherToolsAnchorIsReadAndKeepsItsBytes()
    {
        for (const QString text :
             {"---\nstate_head: 4be71c0\n---\n\n# State\n",
              "# Handoff\n\n### Recent Commits (for context)\n  - 4be71c0 Oil\n  - 9a8b7c6 Start\n"}) {
            QCOMPARE(findAnchor(parseOutline(text)).value_or(Anchor()).value, "4be71c0");
            QString anchored = applied(text, anchorTo(parseOutline(text), "1b2c3d4e", "Paint"));
            QCOMPARE(findAnchor(parseOutline(anchored)).value_or(Anchor()).value, "1b2c3d4");
            QCOMPARE(anchored.remove("Current as of commit 1b2c3d4.").simplified(), text.simplified());
        }
    }

    void editsKeepTagsInPairs()
    {
        const QString text = tagged();
        const Outline outline = parseOutline(text);
        QCOMPARE(applied(text, renameSection(outline, 1, "Where we are").edits),
                 QString(text).replace("current_state", "where_we_are"));
        QCOMPARE(applied(text, removeSection(outline, 3).edits), QString(text).remove("## Monday\n\n- Oiled it\n"));
        QVERIFY(applied(text, moveSection(outline, 4, -1).edits).endsWith("- Oiled it\n</completed_work>\n"));
        QCOMPARE(parseOutline("<details>\nA\n</details>\n\n<div>\nB\n</div>\n").sections.size(), 1);
    }

    void aDeletedCapsuleIsFound()
    {
        ScratchProject project;
        project.commitFile(".agent/handoff.md", state());
        QVERIFY(!deletedCapsuleOf(project.root(), 10, {}));
        QVERIFY(QFile::remove(project.path(".agent/handoff.md")));
        QCOMPARE(deletedCapsuleOf(project.root(), 10, {}).value_or(DeletedCapsule()).text, state());
        project.commit("Tidy");
        project.commitFile("a.c", "work");
        QCOMPARE(deletedCapsuleOf(project.root(), 10, {}).value_or(DeletedCapsule()).path,
                 project.path(".agent/handoff.md"));
    }
};

CAPSULE_TEST(tst_Layouts)
#include "tst_layouts.moc"
