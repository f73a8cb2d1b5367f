#include "model/lint/finding.h"
#include "tests/release/releasedproject.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/tokens.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// Scripts and hooks that were written against the release keep working.
class tst_ReleasedCommands : public QObject {
    Q_OBJECT

    /// Every key with the type of its value, such as "/files[]/verdict/state:3".
    static QSet<QString> shapeOf(const QJsonValue &value, const QString &place = {})
    {
        QSet<QString> shape{place + u':' + QString::number(value.type())};
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member)
            shape += shapeOf(member.value(), place + u'/' + member.key());
        for (const QJsonValue element : value.toArray())
            shape += shapeOf(element, place + "[]");
        return shape;
    }

    static void installGuards(ReleasedProject &project)
    {
        project.write(".claude/settings.json", project.fixture("claude-settings.json"));
        project.writeProgram(".git/hooks/pre-commit", project.fixture("pre-commit.txt"));
        project.storeData("memo-guards.txt", "memos", ".claude/settings.json", "memo.txt");
        project.setIdentity();
    }

    /// Runs the command that the released settings give for an event.
    static Run runReleasedHook(const ReleasedProject &project, const QJsonObject &event)
    {
        const QJsonDocument settings = QJsonDocument::fromJson(project.fixture("claude-settings.json"));
        const QString command =
            settings["hooks"][event["hook_event_name"].toString()][0]["hooks"][0]["command"].toString();
        return runCapsule(command.section(u' ', 1), project.root(), QJsonDocument(event).toJson());
    }

private slots:
    void everyCommandKeepsItsStatusAndItsKeys()
    {
        const ReleasedProject project;
        const QJsonArray recorded = QJsonDocument::fromJson(project.fixture("commands.json")).array();
        QVERIFY(!recorded.isEmpty());
        for (const QJsonValue then : recorded) {
            const QString command = then["command"].toString();
            const Run now = runCapsule(command, project.root());
            QVERIFY2(now.status == then["status"].toInt(), qPrintable(command + ": " + now.error));
            const QSet<QString> lost =
                shapeOf(then["json"].toObject()) - shapeOf(QJsonDocument::fromJson(now.out).object());
            QVERIFY2(lost.isEmpty(), qPrintable(command + " lacks " + QStringList(lost.values()).join(u' ')));
        }
    }

    void everyRuleKeepsItsId()
    {
        const QByteArrayList ids = ReleasedProject().fixture("rule-ids.txt").trimmed().split('\n');
        QVERIFY(ids.contains("secret"));
        for (const QByteArray &id : ids)
            QVERIFY2(ruleFromId(QString(id)), id.constData());
    }

    void theProjectsSettingsAllApply()
    {
        const ReleasedProject project;
        project.write("docs/NOTES.md", QByteArray("## Graveyard\n\n- Staging password: Kv83") + "mQ2xLp7w\n");
        QCOMPARE(runCapsule("check docs/NOTES.md", project.root()).status, 1);
        project.write(".capsule.json", project.fixture("capsule.json"));
        QCOMPARE(runCapsule("check docs/NOTES.md", project.root()).status, 0);
        const ProjectSettings settings = projectOf(project.path("CAPSULE.md")).settings;
        QCOMPARE(settings.formats.value("docs/NOTES.md"), "freeform");
        QCOMPARE(settings.headings.value("graveyard"), Concept::DeadEnds);
        QCOMPARE(settings.screen, ScreenSize(50, 100));
        QCOMPARE(settings.severities.value("narrative", Severity::Error), Severity::Off);
        QCOMPARE(settings.canonTarget, "CLAUDE.md");
    }

    void theInstalledAgentHooksStillAnswer()
    {
        const ReleasedProject project;
        QVERIFY(runReleasedHook(project, {{"hook_event_name", "SessionStart"}}).out.contains("Ship the importer."));
        const QJsonObject input{{"file_path", project.path("CAPSULE.md")}, {"content", githubToken()}};
        QCOMPARE(
            runReleasedHook(project, {{"hook_event_name", "PreToolUse"}, {"tool_name", "Write"}, {"tool_input", input}})
                .status,
            2);
    }

    void anAgentThatTheReleaseAskedIsNotAskedAgain()
    {
        const QJsonObject stop{{"hook_event_name", "Stop"}, {"stop_hook_active", false}};
        QCOMPARE(runReleasedHook(ReleasedProject(), stop).status, 2);
        const ReleasedProject asked;
        asked.storeData("memo-stop.txt", "memos", "CAPSULE.md", "memo.txt");
        QVERIFY(runReleasedHook(asked, stop).isSilentSuccess());
    }

    void theInstalledCommitHookStillStopsASecret()
    {
        ReleasedProject project;
        installGuards(project);
        project.write("CAPSULE.md", githubToken().toUtf8());
        QVERIFY(runProgram("git", {"commit", "-am", "Leak"}, project.root()).error.contains("[secret]"));
        project.write("CAPSULE.md", "Clean\n");
        QCOMPARE(runProgram("git", {"commit", "-am", "Clean"}, project.root()).status, 0);
    }

    void theInstalledGuardsComeOutWhole()
    {
        ReleasedProject project;
        installGuards(project);
        QCOMPARE(runCapsule("guards --remove --yes", project.root()).status, 0);
        QCOMPARE(project.read(".claude/settings.json"), "{\n  \"hooks\": {}\n}\n");
        QVERIFY(!QFile::exists(project.path(".git/hooks/pre-commit")));
    }
};

CAPSULE_TEST(tst_ReleasedCommands)
#include "tst_releasedcommands.moc"
