#include "model/storage/keptcopies.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// Replays events in the shapes that the four clients send, as seen with ./dev trial agents.
class tst_Agents : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    QString m_agent;

    static QByteArray handoff()
    {
        return "## Dead ends\n\n- Glue lets go in the rain\n\n## Next steps\n\n- Paint the gate\n";
    }

    Run send(const QString &claudesName, QJsonObject event, const QString &options = "--feedback") const
    {
        static const QHash<QString, QString> gemini{
            {"PreToolUse", "BeforeTool"}, {"PostToolUse", "AfterTool"}, {"Stop", "AfterAgent"}};
        event.insert("hook_event_name", m_agent == "gemini" ? gemini.value(claudesName, claudesName) : claudesName);
        event.insert("cwd", m_project->root());
        if (m_agent == "gemini" || m_agent == "copilot")
            event.insert("timestamp", "2026-03-01T10:00:00.000Z");
        if (m_agent != "copilot" || claudesName == "Stop")
            event.insert("transcript_path", "log.jsonl");
        if (m_agent == "copilot" && claudesName == "Stop")
            event.insert("stop_reason", "end_turn");
        // Copilot gets no flag here, as with the hooks that were set up for Claude Code.
        const QString flag = m_agent == "codex" || m_agent == "gemini" ? " --agent " + m_agent : QString();
        return runCapsule(("hook " + options).trimmed() + flag, m_project->root(), QJsonDocument(event).toJson());
    }

    QJsonObject editOf(const QString &old, const QString &fresh, const QString &file = "HANDOFF.md") const
    {
        const auto call = [](const QString &tool, const QJsonObject &input) {
            return QJsonObject{{"tool_name", tool}, {"tool_input", input}};
        };
        if (m_agent == "codex") {
            const QString patch =
                "*** Begin Patch\n*** Add File: a.c\n+int a;\n*** Update File: %1\n@@\n-%2\n+%3\n*** End Patch\n";
            return call("apply_patch", {{"command", patch.arg(file, old, fresh)}});
        }
        if (m_agent == "copilot")
            return call("Edit", {{"path", m_project->path(file)}, {"old_str", old}, {"new_str", fresh}});
        return call(m_agent == "gemini" ? "replace" : "Edit",
                    {{"file_path", file}, {"old_string", old}, {"new_string", fresh}});
    }

    Run afterShell() const
    {
        return send("PostToolUse",
                    {{"tool_name", m_agent == "gemini" ? "run_shell_command" : "Bash"},
                     {"tool_input", QJsonObject{{"command", "./tidy"}}}});
    }

    QString contextOf(const Run &run) const
    {
        return (m_agent == "copilot" ? run["additionalContext"] : run["hookSpecificOutput"]["additionalContext"])
            .toString();
    }

    /// Empty unless the answer blocks in the way that this agent understands.
    QString reasonOf(const Run &run) const
    {
        if (m_agent != "copilot")
            return run.status == 2 ? run.error : QByteArray();
        if (run["decision"] == "block")
            return run["reason"].toString();
        return run.status == 0 && run["permissionDecision"] == "deny" ? run["permissionDecisionReason"].toString()
                                                                      : QString();
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("agent");
        for (const char *agent : {"claude", "codex", "gemini", "copilot"})
            QTest::newRow(agent) << agent;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, agent);
        m_agent = agent;
        m_project.emplace();
        m_project->commitFile("HANDOFF.md", handoff());
    }

    void theBriefComesInTheAgentsShapeAndSize()
    {
        m_project->write("HANDOFF.md",
                         handoff() + QByteArray("- 把门漆成绿色，再装上门闩和新的黄铜合页\n").repeated(400));
        const Run run = send("SessionStart", {});
        const QString brief = m_agent == "claude" || m_agent == "codex" ? run.out : contextOf(run);
        QVERIFY(brief.startsWith("Verdict on HANDOFF.md") && brief.contains("Paint the gate"));
        QCOMPARE_LE(m_agent == "codex" ? brief.toUtf8().size() : brief.size(), m_agent == "codex" ? 9000 : 10'000);
    }

    void aSecretIsStoppedWithTheReason()
    {
        const Run run = send("PreToolUse", editOf("- Paint the gate", "- Use " + githubToken()));
        QVERIFY(reasonOf(run).contains("GitHub token on line 7"));
        QVERIFY(!(run.out + run.error).contains(githubToken().toUtf8()));
        QVERIFY(send("PreToolUse", editOf("- Paint the gate", "- Paint the fence")).isSilentSuccess());
        QVERIFY(send("PreToolUse", editOf("a", githubToken(), "src/a.txt")).isSilentSuccess());
    }

    void everyFileThatAnAgentReadsIsGuarded()
    {
        m_project->write("pkg/CLAUDE.md", "@../docs/style.md\n@new.md\n");
        m_project->write(".capsule.json", R"({"formats": {"now.txt": "freeform"},})");
        for (const QString file :
             {"docs/style.md", "pkg/new.md", "now.txt", "AGENTS.override.md", ".cursor/rules/a.mdc",
              ".github/copilot-instructions.md", ".cursorrules", ".planning/STATE.md"})
            QVERIFY2(!reasonOf(send("PreToolUse", editOf("a", githubToken(), file))).isEmpty(), qPrintable(file));
        m_project->write("keys.md", "Use " + githubToken().toUtf8() + '\n');
        QVERIFY(reasonOf(send("PreToolUse", editOf("@new.md", "@../keys.md", "pkg/CLAUDE.md")))
                    .contains("would import keys.md"));
    }

    void anOldSecretIsPointedOutAndNothingIsApproved()
    {
        m_project->write("HANDOFF.md", handoff() + "- Use " + githubToken().toUtf8() + '\n');
        const Run run = send("PreToolUse", editOf("- Paint the gate", "- Paint the fence"));
        QCOMPARE(run.status, 0);
        QVERIFY(contextOf(run).contains("already holds a secret"));
        QVERIFY(!run.out.contains("ecision"));
    }

    void stopAsksOnce()
    {
        m_project->commitFile("a.c", "work");
        QVERIFY(reasonOf(send("Stop", {{"stop_hook_active", false}}, "--ask-at-stop")).contains("Before you stop"));
        QVERIFY(send("Stop", {{"stop_hook_active", false}}, "--ask-at-stop").isSilentSuccess());
    }

    void onlyUncommittedTextThatAWriteLosesIsKept()
    {
        const QString path = m_project->path("HANDOFF.md");
        QVERIFY(send("PreToolUse", editOf("- Paint the gate", "- Oil it"), {}).isSilentSuccess());
        QVERIFY(overwrittenVersions(path).isEmpty());
        m_project->write("HANDOFF.md", handoff() + "- Hang the latch\n");
        QVERIFY(send("PreToolUse", editOf("- Hang the latch", "- Oil it"), {}).isSilentSuccess());
        QCOMPARE(overwrittenVersions(path).value(0).text, handoff() + "- Hang the latch\n");
    }

    void feedbackComesOnceAndOnlyForAFault()
    {
        QCOMPARE(send("SessionStart", {}).status, 0);
        QVERIFY(afterShell().isSilentSuccess());
        m_project->write("HANDOFF.md", handoff() + "- Hang the latch\n");
        QVERIFY(afterShell().isSilentSuccess());

        m_project->write("HANDOFF.md", "## Next steps\n\n- (same as before)\n- Use " + githubToken().toUtf8() + '\n');
        const QString told = contextOf(afterShell());
        for (const char *words :
             {"Line 4 holds a secret", "Line 3: Text is left out", "dropped a dead end: “Glue lets go"})
            QVERIFY2(told.contains(words), qPrintable(told));
        QVERIFY(!told.contains(githubToken()));
        QVERIFY(overwrittenVersions(m_project->path("HANDOFF.md")).value(0).text.contains("Hang the latch"));
        QVERIFY(afterShell().isSilentSuccess());
        m_project->write("HANDOFF.md", m_project->read("HANDOFF.md") + "- Rest\n");
        QVERIFY(afterShell().isSilentSuccess());
    }

    void feedbackFollowsAToolsWriteButNotACheckout()
    {
        const QJsonObject edit = editOf("- Glue lets go in the rain", "- Tape is weak");
        QVERIFY(send("PreToolUse", edit).isSilentSuccess());
        m_project->write("HANDOFF.md", handoff().replace("Glue lets go in the rain", "Tape is weak"));
        QVERIFY(contextOf(send("PostToolUse", edit)).contains("Glue lets go"));
        m_project->git({"checkout", "--quiet", "HANDOFF.md"});
        QVERIFY(afterShell().isSilentSuccess());
    }

    void theInstalledCommandsDoNothingWithoutTheProgram()
    {
#ifdef Q_OS_WIN
        QSKIP("The commands are for a POSIX shell.");
#endif
        QCOMPARE(runCapsule("guards --yes --feedback --ask-at-stop --agent " + m_agent, m_project->root()).status, 0);
        QCOMPARE(runCapsule("guards --status", m_project->root()).status, 0);
        const QHash<QString, QString> files{{"codex", ".codex/hooks.json"}, {"gemini", ".gemini/settings.json"}};
        const QString file = files.value(m_agent, ".claude/settings.json");
        const QJsonObject hooks = QJsonDocument::fromJson(m_project->read(file))["hooks"].toObject();
        QCOMPARE(hooks.size(), 4);
        for (const QJsonValue groups : hooks) {
            QString command = groups[0]["hooks"][0]["command"].toString();
            QVERIFY(runProgram("sh", {"-c", command.replace("capsule", "no-such-program")}, m_project->root())
                        .isSilentSuccess());
        }
        QCOMPARE(runCapsule("guards --remove --yes", m_project->root()).status, 0);
        QCOMPARE(m_project->git({"status", "--porcelain"}), "");
    }
};

CAPSULE_TEST(tst_Agents)
#include "tst_agents.moc"
