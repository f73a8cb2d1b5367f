#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/tokens.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_CommandLine : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    QString m_head;

    Run run(const QString &command, const QString &folder = ".") const
    {
        return runCapsule(command, m_project->path(folder));
    }

    static bool hasKeys(const QJsonValue &value, const QString &keys)
    {
        return std::ranges::all_of(keys.split(u' '),
                                   [&](const QString &key) { return value.toObject().contains(key); });
    }

    static QString examplesIn(const QString &help) { return help.section("Examples:", 1); }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->commitFile("CAPSULE.md", capsuleStaging("- Sign tags.\n"), "One");
        m_head = m_project->commitFile("CAPSULE.md", capsuleStaging("- Money is cents.\n"), "Two");
    }

    void stagedChecksTheIndexNotTheDisk()
    {
        const QByteArray clean = m_project->read("CAPSULE.md");
        m_project->write("CAPSULE.md", clean + "\nCI uses " + githubToken().toUtf8() + "\n");
        QCOMPARE(run("check --staged").status, 0);
        m_project->git({"add", "CAPSULE.md"});
        m_project->write("CAPSULE.md", clean);
        QCOMPARE(run("check").status, 0);
        QVERIFY(run("check --staged").out.contains("[secret]"));

        m_project->write("untracked.md", "# Notes\n");
        QCOMPARE(run("check --staged --json untracked.md")["files"], QJsonValue(QJsonArray()));
        QCOMPARE(run("check --staged missing.md").status, 2);
    }

    void exitStatus_data()
    {
        QTest::addColumn<int>("status");
        const auto rows = [](int status, const QByteArrayList &commands) {
            for (const QByteArray &command : commands)
                QTest::newRow(command) << status;
        };
        rows(0, {"--help", "--version", "diff --help", "check", "show", "history", "diff", "migrate", "new other.md"});
        rows(0,
             {"brief", "brief --interrupted", "brief --compact", "hook", "guards --dry-run", "guards --remove",
              "check --changed", "check --format capsule --secrets-only", "help brief"});
        rows(1, {"check --format capsule", "new", "guards", "hook --nonsense", "hook CAPSULE.md"});
        rows(2, {"brief missing.md", "brief --compact --interrupted", "guards missing", "check --changed CAPSULE.md"});
        rows(2,
             {"nonsense", "check --nonsense", "check --format nonsense", "check missing.md",
              "check CAPSULE.md missing.md", "show a b", "history missing.md", "history --limit 0", "diff missing.md",
              "diff --from nonsense", "migrate missing.md", "new --format nonsense"});
    }

    void exitStatus()
    {
        const Run result = run(QTest::currentDataTag());
        QTEST(result.status, "status");
        QVERIFY(result.status != 2 || result.error.startsWith("capsule: "));
    }

    void everyCommandHasHelpWithExamples()
    {
        const QByteArray overview = run("--help").out;
        for (const QByteArray name :
             {"check", "show", "history", "diff", "migrate", "new", "brief", "hook", "guards"}) {
            QVERIFY(examplesIn(overview).contains("capsule " + name));
            const QByteArray help = run(name + " --help").out;
            QVERIFY(examplesIn(help).contains("capsule " + name));
            QCOMPARE(run("help " + name).out, help);
        }
    }

    void showGivesTheRowsOfATable()
    {
        m_project->write("CAPSULE.md", "## State\n\n| Part | State |\n|---|---|\n| a \\| b |\n");
        const QJsonValue table = run("show --json")["sections"][0]["items"][0];
        QVERIFY(table["text"].toString().startsWith("| Part"));
        QCOMPARE(table["columns"].toArray(), (QJsonArray{"Part", "State"}));
        QCOMPARE(table["rows"].toArray(), (QJsonArray{QJsonObject{{"line", 5}, {"cells", QJsonArray{"a | b", ""}}}}));
    }

    void checkReportsFindings()
    {
        m_project->write("CAPSULE.md", capsuleStaging("- TODO\n"));
        m_project->write("src/a.txt", "");
        const QJsonValue file = run("check --json", "src")["files"][0];
        QVERIFY(hasKeys(file, "path format verdict findings"));
        QVERIFY(hasKeys(file["verdict"], "state commitsBehind summary"));
        QVERIFY(hasKeys(file["findings"][0], "rule severity line column message"));
        QVERIFY(run("check").out.contains("CAPSULE.md:5:3: warning: "));
        QCOMPARE(run("check").status, 0);
        QCOMPARE(run("check --strict").status, 1);
    }

    void aNewCapsuleIsAnchored()
    {
        QCOMPARE(run("new --format agent-handoff").status, 0);
        const Run shown = run("show .agent/handoff.md --json");
        QCOMPARE(shown["format"], "agent-handoff");
        QCOMPARE(shown["anchor"]["commit"].toString().left(7), m_head.left(7));
        QCOMPARE(shown["anchor"]["branch"], "main");
        QVERIFY(hasKeys(shown["sections"][0], "concept title line items"));
        QVERIFY(hasKeys(shown["sections"][0]["items"][0], "line text"));
    }

    void historyListsVersions()
    {
        QCOMPARE(run("history --json")["versions"].toArray().size(), 2);
        const QJsonValue versions = run("history --json --limit 1")["versions"];
        QCOMPARE(versions.toArray().size(), 1);
        QCOMPARE(versions[0]["commit"], m_head);
        QVERIFY(hasKeys(versions[0], "path date subject"));
    }

    void diffComparesWithHeadOrTheVersionBefore()
    {
        const QJsonValue lost = run("diff --json")["changes"][0];
        QCOMPARE(lost["concept"], "deltas");
        QCOMPARE(lost["kind"], "removed");
        QCOMPARE(lost["before"], "Sign tags.");
        QVERIFY(lost["after"].isNull() && lost["landedIn"].isNull());
        QCOMPARE(run("migrate").status, 0);
        QCOMPARE(run("diff --json")["changes"][0]["landedIn"], "CLAUDE.md");
        QCOMPARE(run("diff --json --to HEAD~1")["changes"][0]["kind"], "added");
        QCOMPARE(run("diff --from HEAD --to HEAD").out.trimmed(), "No item changed.");
    }

    void aRepositoryWithNoCommitHasAnEmptyHistory()
    {
        m_project.emplace();
        QCOMPARE(run("new").status, 0);
        QCOMPARE(run("history --json")["versions"], QJsonArray());
        QCOMPARE(run("diff").status, 0);
    }

    void aDryRunWritesNothing()
    {
        const Run dry = run("migrate --dry-run --json --to notes.md --heading Money");
        QCOMPARE(dry["written"], false);
        QCOMPARE(dry["rules"][0]["target"], "notes.md");
        QVERIFY(dry["files"][0]["diff"].toString().contains("+## Money"));
        QCOMPARE(m_project->git({"status", "--porcelain"}), "");
    }

    void aCloseRuleStaysStagedWhileOthersMove()
    {
        m_project->write("CLAUDE.md", "- Money is never cents.\n");
        m_project->write("CAPSULE.md", capsuleStaging("- Money is cents.\n- Lint\n"));
        const Run result = run("migrate");
        QCOMPARE(result.status, 1);
        QVERIFY(result.out.contains("May contradict CLAUDE.md, line 1"));
        QCOMPARE(m_project->read("CAPSULE.md"), capsuleStaging("- Money is cents.\n"));
    }

    void outputIsSafe_data()
    {
        QTest::addColumn<QString>("command");
        for (const QByteArray command : {"check", "show", "history", "diff", "migrate --dry-run", "migrate"}) {
            QTest::newRow(command) << QString(command);
            QTest::newRow(command + " --json") << QString(command + " --json");
        }
        for (const QByteArray command : {"brief", "brief --interrupted", "brief --compact", "check --secrets-only"})
            QTest::newRow(command) << QString(command);
        QTest::newRow("new") << "new --format agent-handoff";
        QTest::newRow("an error") << "diff --from " + githubToken();
    }

    void outputIsSafe()
    {
        QFETCH(QString, command);
        const QByteArray token = githubToken().toUtf8();
        const QByteArray controls = "\x1b[2J \xC2\x9B " + QString(QChar(0x202E)).toUtf8() + " \x7f";
        const QByteArray password = filledIn("{alnum:10}7x").toUtf8();
        const QByteArray rule = "- Deploy staging builds weekly " + controls + " with ";
        const QByteArray header = "# Handoff\n\nCurrent as of milestone " + token + "\nBranch: " + token + "\n\n## "
            + token + controls + "\n\nThe admin password is " + password + "\n\n";
        m_project->write("CLAUDE.md", rule + QByteArray(130, 'x') + ' ' + token + '\n');
        m_project->commitFile("CAPSULE.md", header + "## Convention deltas\n\n" + rule + token + '\n',
                              token + controls);

        const Run result = run(command);
        const QByteArray all = result.out + result.error;
        QVERIFY(!all.isEmpty());
        QVERIFY2(command.contains("--from") ? result.status == 2 : result.status == 0 || result.status == 1, all);
        for (const QByteArray &unsafe : controls.split(' ') + QByteArrayList{token.mid(4, 10), password})
            QVERIFY2(!all.contains(unsafe), all);
        QVERIFY(!command.endsWith("--json") || QJsonDocument::fromJson(result.out).isObject());
    }

    void stagedReadsASparseIndex()
    {
        m_project->commitFile("far/away.c", "1");
        m_project->git({"sparse-checkout", "set", "--sparse-index", "near"});
        m_project->write("CAPSULE.md", githubToken().toUtf8());
        QCOMPARE(run("check --staged --secrets-only CAPSULE.md").status, 0);
        m_project->git({"add", "CAPSULE.md"});
        QCOMPARE(run("check --staged --secrets-only CAPSULE.md").status, 1);
    }

    void anUnreadableVersionBeforeIsNoEmptyOne()
    {
        QCOMPARE(run("diff --to HEAD~1").status, 0);
        m_project->commitFile("CAPSULE.md", QByteArray("PK\3\4\0\0\1\2\0\0zip data follows", 26));
        m_project->commitFile("CAPSULE.md", "## State\n\n- Text again\n");
        const Run diff = run("diff --to HEAD");
        QCOMPARE(diff.status, 2);
        QVERIFY2(diff.error.contains("binary"), diff.error);
    }

    void tooManyLinesAreRefusedWithTheCause()
    {
        const auto itemsOf = [](qsizetype count) { return QByteArray("- a\n\n").repeated(count); };
        m_project->write("CAPSULE.md", "```\n" + itemsOf(199'999));
        QCOMPARE(run("show").status, 0);

        m_project->commitFile("CAPSULE.md", itemsOf(200'001));
        for (const char *command : {"check", "check --staged", "show", "diff", "diff --to HEAD", "brief", "migrate"}) {
            const Run result = run(command);
            QVERIFY2(result.status == 2 && result.error.contains("lines of text"), command);
        }
        QVERIFY(runCapsule("hook", m_project->root(), "{\"hook_event_name\": \"SessionStart\"}")
                    .out.contains("lines of text"));
    }

    void aCanonOfTooManyLinesIsNotWrittenTo()
    {
        const QByteArray canon = QByteArray("- a\n").repeated(200'001);
        m_project->write("CLAUDE.md", canon);
        const Run result = run("migrate");
        QVERIFY(result.status != 0);
        QVERIFY2((result.out + result.error).contains("lines of text"), result.out + result.error);
        QCOMPARE(m_project->read("CLAUDE.md"), canon);
        QVERIFY(m_project->read("CAPSULE.md").contains("Money is cents."));
    }

    void outputThatCannotBeWrittenIsAFailure()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no device that is always full.");
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(QCoreApplication::applicationDirPath() + "/capsule", {"show", "--json", m_project->root()});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 2);
        QVERIFY(process.readAllStandardError().contains("could not be written"));
    }
};

CAPSULE_TEST(tst_CommandLine)
#include "tst_commandline.moc"
