#include "tests/model/guards/guardableproject.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/tokens.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// The guards in Claude Code's settings.
class tst_Guards : public QObject {
    Q_OBJECT

    std::optional<GuardableProject> m_project;
    const QString m_settings = ".claude/settings.json";

    /// Single quotes stand for double ones, since moc misreads raw strings.
    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }

    QJsonValue lastGroupOf(const char *event) const
    {
        const QJsonArray groups = QJsonDocument::fromJson(m_project->read(m_settings))["hooks"][event].toArray();
        return groups.isEmpty() ? QJsonValue() : groups.last();
    }

private slots:
    void init() { m_project.emplace(); }

    void settingsComeBackByteForByte_data()
    {
        QTest::addColumn<QByteArray>("original");
        const auto row = [](const char *name, const QByteArray &bytes) { QTest::newRow(name) << bytes; };
        row("an empty file", "");
        row("an empty object", "{}");
        row("one line", json("{'z':1,'a':[true,null,'}\\']']}"));
        row("tabs, CRLF and a BOM", "\xEF\xBB\xBF{\r\n\t\"z\": 1.50,\r\n\t\"a\": \"\\u00e9\"\r\n}\r\n");
        row("empty hooks", "{\n    \"hooks\": { },\n    \"a\": 1\n}\n");
        row("an empty event", json("{'hooks': {'Stop': [], 'PreToolUse': [ ]}}"));
        row("other hooks",
            json("{\n"
                 "  'hooks': {\n"
                 "    'PreToolUse': [\n"
                 "      { 'matcher': 'Bash', 'hooks': [{ 'type': 'command', 'command': 'lint && capsule hook' }] }\n"
                 "    ],\n"
                 "    'Notification': []\n"
                 "  },\n"
                 "  'model': 'any'\n"
                 "}\n"));
    }

    void settingsComeBackByteForByte()
    {
        QFETCH(QByteArray, original);
        m_project->write(m_settings, original);
        const GuardOptions options{.asksAtStop = true, .stopsForAllErrors = true};
        QVERIFY(m_project->setUpGuards() && m_project->setUpGuards(options));
        QCOMPARE(installedGuards(m_project->root()), options);
        QVERIFY(planGuards(m_project->root(), options)->changes.isEmpty());
        QCOMPARE(lastGroupOf("PreToolUse")["matcher"], "Write|Edit|MultiEdit");
        QCOMPARE(lastGroupOf("SessionStart")["hooks"][0]["type"], "command");
        QVERIFY(lastGroupOf("Stop")["hooks"][0]["command"].toString().endsWith(" hook --ask-at-stop"));
        QCOMPARE(m_project->read(m_settings).count('\r'),
                 original.contains('\r') ? m_project->read(m_settings).count('\n') : 0);

        QVERIFY(m_project->removeGuards());
        QVERIFY(QFile::exists(m_project->path(m_settings)));
        QCOMPARE(m_project->read(m_settings), original);
        QVERIFY(!installedGuards(m_project->root()));
    }

    void whatTheGuardsMadeGoesWithThem()
    {
        QVERIFY(m_project->setUpGuards() && m_project->setUpGuards({.isLocal = true}));
        QVERIFY(!QFile::exists(m_project->path(m_settings)));
        QVERIFY(installedGuards(m_project->root())->isLocal);
        QVERIFY(m_project->removeGuards());
        QVERIFY(!QFile::exists(m_project->path(".claude")) && !QFile::exists(m_project->path(".git/hooks/pre-commit")));
        QVERIFY(planGuardRemoval(m_project->root())->changes.isEmpty());
    }

    void whatWasAddedLaterStays()
    {
        QVERIFY(m_project->setUpGuards());
        m_project->write(m_settings, m_project->read(m_settings).replace("\n}", ",\n  \"a\": 1\n}"));
        QVERIFY(m_project->removeGuards());
        QCOMPARE(m_project->read(m_settings), "{\n  \"a\": 1\n}\n");
    }

    void brokenSettingsAreRefused()
    {
        for (const QByteArray &broken :
             {json("{"), json("[]"), json("{'a': 1,}"), json("{'hooks': []}"), json("{'hooks': {'Stop': 1}}")}) {
            m_project->write(m_settings, broken);
            QVERIFY(planGuards(m_project->root(), {}).error().message.contains("settings.json"));
        }
        QVERIFY(m_project->setUpGuards({.isLocal = true}));
    }

    void anOldSecretIsMaskedAndKept()
    {
        const QByteArray token = githubToken().toUtf8();
        m_project->write(m_settings, json("{'env': {'GH': '") + token + json("'}}"));
        const Run run = runCapsule("guards --yes", m_project->root());
        QCOMPARE(run.status, 0);
        QVERIFY(run.out.contains(json("'GH'")) && !run.out.contains(token));
        QVERIFY(m_project->read(m_settings).contains(token));
    }

    void aFileThatChangedSinceThePreviewStopsAll()
    {
        const GuardPlan plan = planGuards(m_project->root(), {}).value();
        m_project->write(".git/hooks/pre-commit", "#!/bin/sh\n");
        QVERIFY(!applyGuards(plan));
        QVERIFY(!QFile::exists(m_project->path(m_settings)));
    }

    void theCommandAsksFirst()
    {
        QVERIFY(runCapsule("guards --dry-run --yes", m_project->root()).out.contains("SessionStart"));
        QCOMPARE(runCapsule("guards", m_project->root(), "n\n").status, 1);
        QVERIFY(!installedGuards(m_project->root()));
        QCOMPARE(runCapsule("guards", m_project->root(), "y\n").status, 0);
        QVERIFY(installedGuards(m_project->root()));
    }

    void theWrittenCommandRuns()
    {
        m_project.emplace(ScratchProject::Git::No);
        m_project->write("CAPSULE.md", "Ship it.\n");
        QVERIFY(m_project->setUpGuards());
        const QString command = lastGroupOf("SessionStart")["hooks"][0]["command"].toString();
        QVERIFY(runProgram("sh", {"-c", command}, m_project->root(), json("{'hook_event_name': 'SessionStart'}"))
                    .out.contains("Ship it."));
    }
};

CAPSULE_TEST(tst_Guards)
#include "tst_guards.moc"
