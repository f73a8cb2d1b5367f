#include "model/secrets/detector.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// Feeds the real command, from a folder that is not the project's.
class tst_HookEvents : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    const QString m_token = githubToken();

    Run send(const QString &name, QJsonObject event, const QString &command = "hook") const
    {
        event.insert("hook_event_name", name);
        event.insert("session_id", "abc123");
        event.insert("transcript_path", m_project->path("../transcript.jsonl"));
        event.insert("permission_mode", "default");
        if (!event.contains("cwd"))
            event.insert("cwd", m_project->root());
        return runCapsule(command, qEnvironmentVariable("HOME"), QJsonDocument(event).toJson());
    }

    Run use(const QString &tool, const QString &file, QJsonObject input) const
    {
        input.insert("file_path", m_project->path(file));
        return send("PreToolUse", {{"tool_name", tool}, {"tool_input", input}, {"tool_use_id", "toolu_01"}});
    }

    Run write(const QString &file, const QString &content) const { return use("Write", file, {{"content", content}}); }

    Run edit(const QString &old, const QString &replacement, bool all = false) const
    {
        return use("Edit", "CAPSULE.md", {{"old_string", old}, {"new_string", replacement}, {"replace_all", all}});
    }

    Run stop(bool isActive = false) const
    {
        return send("Stop", {{"stop_hook_active", isActive}}, "hook --ask-at-stop");
    }

    void anchor()
    {
        m_project->write("CAPSULE.md",
                         "Current as of commit " + m_project->git({"rev-parse", "HEAD"}).toUtf8()
                             + "\n\n## Mission\n\nShip it.\n");
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->commitFile("src/a.txt", "a");
        anchor();
        m_project->commit("Write the capsule");
    }

    void sessionStartPrintsTheBriefOfItsFolder()
    {
        const QByteArray brief = runCapsule("brief", m_project->root()).out;
        QVERIFY(brief.contains("Ship it."));
        for (const char *source : {"startup", "resume", "clear", "compact", "fork"})
            QCOMPARE(send("SessionStart", {{"source", source}, {"cwd", m_project->path("src")}}).out, brief);
        m_project->git({"worktree", "add", "--quiet", "../linked"});
        m_project->write("../linked/CAPSULE.md", "Elsewhere.\n");
        QVERIFY(send("SessionStart", {{"cwd", m_project->path("../linked")}}).out.contains("Elsewhere."));
    }

    void itIsSilentWithNoCapsule()
    {
        QVERIFY(QFile::remove(m_project->path("CAPSULE.md")));
        m_project->commitFile("src/a.txt", "b");
        QVERIFY(send("SessionStart", {{"source", "startup"}}).isSilentSuccess());
        QVERIFY(send("SessionStart", {{"cwd", m_project->path("gone")}}).isSilentSuccess());
        QVERIFY(stop().isSilentSuccess());
        QVERIFY(write("README.md", m_token).isSilentSuccess());
    }

    void aSecretIsStoppedOnlyInGuardedFiles_data()
    {
        QTest::addColumn<int>("status");
        for (const char *file : {"CAPSULE.md", "sub/Handoff.md", ".handoff/CURRENT.md", "_handoff/SESSION-HANDOFF.md",
                                 "AUTH-handoff-12.md", "src/../CAPSULE.md", "CLAUDE.md", "sub/AGENTS.md",
                                 "CLAUDE.local.md", "MEMORY.md", ".claude/rules/a/b.md", "docs/decisions/1.md",
                                 "notes/pinned.md", "notes/target.md", "notes/imported.md", "notes/deeper.txt"})
            QTest::newRow(file) << 2;
        for (const char *file : {".env", "src/a.txt", "README.md", "CURRENT.md", "notes/quoted.md", "other/pinned.md"})
            QTest::newRow(file) << 0;
    }

    void aSecretIsStoppedOnlyInGuardedFiles()
    {
        m_project->write(".capsule.json", R"({"formats": {"notes/pinned.md": "capsule"}, "canon": "notes/target.md"})");
        m_project->write("CLAUDE.md", "See @notes/imported.md. Not `@notes/quoted.md`.\n");
        m_project->write("notes/imported.md", "@deeper.txt\n");
        m_project->write("notes/deeper.txt", "");
        m_project->write("notes/quoted.md", "");
        const Run run = write(QTest::currentDataTag(), "Notes\nPush with " + m_token + '\n');
        QTEST(run.status, "status");
        QCOMPARE(run.out, "");
        QCOMPARE(run.error.contains("GitHub token on line 2"), run.status == 2);
        QVERIFY(!run.error.contains(m_token.mid(4, 8).toUtf8()));
        QVERIFY(write(QTest::currentDataTag(), "Harmless.\n").isSilentSuccess());
    }

    void relativePathsAndLinksAreFollowed()
    {
        const QJsonObject input{{"file_path", "../CAPSULE.md"}, {"content", m_token}};
        QCOMPARE(
            send("PreToolUse", {{"cwd", m_project->path("src")}, {"tool_name", "Write"}, {"tool_input", input}}).status,
            2);
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link("CAPSULE.md", m_project->path("alias.txt")));
        QCOMPARE(write("alias.txt", m_token).status, 2);
        QVERIFY(QFile::link("src/a.txt", m_project->path("AGENTS.md")));
        QCOMPARE(write("src/a.txt", m_token).status, 2);
#endif
    }

    void anEditIsJudgedByTheFileThatItLeaves()
    {
        const QString value = filledIn("{alnum:10}7x");
        m_project->write("CAPSULE.md", "Build: TBD\r\nThe admin password is TBD\r\nEnd\r\n");
        QVERIFY(edit("TBD", value).isSilentSuccess());
        QCOMPARE(edit("TBD", value, true).status, 2);
        QCOMPARE(edit("TBD\nEnd", value).status, 2);
        QCOMPARE(edit("TBD\r\nEnd", value).status, 2);
        QCOMPARE(edit("not in the file", m_token).status, 2);
        QVERIFY(edit("not in the file", value).isSilentSuccess());
        QCOMPARE(use("Edit", "HANDOFF.md", {{"old_string", ""}, {"new_string", m_token}}).status, 2);

        const QJsonArray halves{QJsonObject{{"old_string", "End"}, {"new_string", m_token.left(12) + "~~"}},
                                QJsonObject{{"old_string", "~~"}, {"new_string", m_token.mid(12)}}};
        QCOMPARE(use("MultiEdit", "CAPSULE.md", {{"edits", halves}}).status, 2);
    }

    void onlyAddedSecretsAreRefused()
    {
        m_project->write("CAPSULE.md", "One\nPush with " + m_token.toUtf8() + '\n');
        QVERIFY(edit(m_token, "the bot's token").isSilentSuccess());
        const Run beside = edit("One", "Two");
        QVERIFY(beside.status == 0 && beside.out.contains("already holds") && beside.error.contains("already holds"));
        QCOMPARE(edit("One", m_token).status, 2);
    }

    void aDismissedValuePasses()
    {
        const QString text = "The admin password is " + filledIn("{alnum:10}7x");
        QCOMPARE(write("CAPSULE.md", text).status, 2);
        m_project->write(".capsule.json",
                         R"({"dismissed": [")" + findSecrets(text)->first().fingerprint.toUtf8() + R"("]})");
        QVERIFY(write("CAPSULE.md", text).isSilentSuccess());
    }

    void stopAsksOnceAndOnlyIfTold()
    {
        QVERIFY(stop().isSilentSuccess());
        m_project->commitFile("src/a.txt", "b");
        QVERIFY(send("Stop", {{"stop_hook_active", false}}).isSilentSuccess());
        QVERIFY(stop(true).isSilentSuccess());
        const Run asked = stop();
        QVERIFY(asked.status == 2 && asked.error.contains("moved past CAPSULE.md"));
        QVERIFY(stop().isSilentSuccess());

        m_project->commitFile("src/a.txt", "c");
        QCOMPARE(stop().status, 2);
        m_project->commitFile("src/a.txt", "d");
        anchor();
        QVERIFY(stop().isSilentSuccess());
    }

    void whatIsNotUnderstoodPasses()
    {
        m_project->commitFile("src/a.txt", "b");
        for (
            const QByteArray input :
            {"", "nonsense", "[]", "{", "\xff\xfe", R"({"hook_event_name": 3})", R"({"hook_event_name": "Stop"})",
             R"({"hook_event_name": "PreCompact", "trigger": "auto"})",
             R"({"hook_event_name": "PreToolUse", "tool_name": "Write", "tool_input": []})",
             R"({"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls"}})",
             R"({"hook_event_name": "PreToolUse", "tool_name": "Edit", "tool_input": {"file_path": "CAPSULE.md"}})",
             R"({"hook_event_name": "PreToolUse", "tool_name": "Write", "tool_input": {"file_path": "CAPSULE.md", "content": "\ud800"}})"})
            QVERIFY2(runCapsule("hook --ask-at-stop", m_project->root(), input).isSilentSuccess(), input);
    }
};

CAPSULE_TEST(tst_HookEvents)
#include "tst_hookevents.moc"
