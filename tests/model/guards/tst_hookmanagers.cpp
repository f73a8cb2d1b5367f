#include "model/storage/userfolders.h"
#include "tests/model/guards/guardableproject.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/tokens.h"

#include <QFile>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// Git's side of the guards, and whether they would run. The managers' own programs are tried by ./dev trial agents.
class tst_HookManagers : public QObject {
    Q_OBJECT

    std::optional<GuardableProject> m_project;

    Run command(const QString &words, const QString &folder = ".") const
    {
        return runCapsule(words, m_project->path(folder));
    }
    static QByteArray leak() { return "Use " + githubToken().toUtf8() + '\n'; }

    bool statusFailsWith(const QByteArray &words, const QString &folder = ".") const
    {
        const Run run = command("guards --status", folder);
        return run.status == 1 && run.out.contains(words);
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->setIdentity();
        m_project->commitFile("HANDOFF.md", "# Handoff\n");
    }

    void theGuardIsListedAndComesOutAgain_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("part");
        QTest::newRow("commands") << "lefthook.yml"
                                  << QByteArray("pre-commit:\n    commands: # Ours\n        a:\n            run: b\n")
                                  << QByteArray(
                                         "# Ours\n        # >>> capsule guards >>>\n        capsule:\n          run: ");
        QTest::newRow("jobs")
            << ".lefthook.yaml"
            << QByteArray("pre-commit:\n  jobs:\n    - run: a\npre-push:\n  commands:\n    b:\n      run: c\n")
            << QByteArray("pre-commit:\n  # >>> capsule guards >>>\n  commands:\n    capsule:\n");
        QTest::newRow("no hook yet") << "lefthook.yml" << QByteArray("# Nothing\r\n")
                                     << QByteArray("pre-merge-commit:\r\n  commands:\r\n");
        QTest::newRow("framework") << ".pre-commit-config.yaml" << QByteArray("repos:\n-   repo: meta\n")
                                   << QByteArray("repos:\n# >>> capsule guards >>>\n- repo: local\n");
    }

    void theGuardIsListedAndComesOutAgain()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, part);
        m_project->write(file, before);
        QVERIFY(m_project->setUpGuards());
        QVERIFY2(m_project->read(file).contains(part), m_project->read(file));
        QVERIFY(planGuards(m_project->root(), {})->changes.isEmpty());
        QVERIFY(m_project->removeGuards());
        QCOMPARE(m_project->read(file), before);
    }

    void aConfigurationThatCannotTakeLinesIsRefusedWithThem()
    {
        m_project->write("lefthook.yml", "pre-commit: {commands: {a: {run: b}}}\n");
        const Run run = command("guards --yes");
        QCOMPARE(run.status, 1);
        QVERIFY(run.out.contains("pre-commit:\n  commands:\n    capsule:\n      run: "));
        QVERIFY(statusFailsWith("lefthook will erase the guard"));
    }

    void aHookThatTheFrameworkMovedAsideIsRemoved()
    {
        QVERIFY(m_project->setUpGuards());
        QVERIFY(
            QFile::rename(m_project->path(".git/hooks/pre-commit"), m_project->path(".git/hooks/pre-commit.legacy")));
        QVERIFY(m_project->removeGuards());
        QVERIFY(!QFile::exists(m_project->path(".git/hooks/pre-commit.legacy")));
    }

    void huskyIsServedBeforeItIsInstalledAndMissedWhereItIsNot()
    {
        m_project->commitFile(".husky/pre-commit", "npm test\n");
        QCOMPARE(command("guards --yes").status, 0);
        QVERIFY(m_project->read(".husky/pre-commit").contains("check --staged"));
        QVERIFY(m_project->read(".git/hooks/pre-commit").contains("check --staged"));
        m_project->git({"config", "core.hooksPath", ".husky/_"});
        QVERIFY(statusFailsWith("Husky is not installed"));
        QCOMPARE(command("guards --yes").status, 1);
    }

    void aMergeThatBringsASecretIsStopped()
    {
        m_project->git({"switch", "--quiet", "--create", "leak"});
        m_project->commitFile("HANDOFF.md", leak());
        m_project->git({"switch", "--quiet", "-"});
        QCOMPARE(command("guards --yes").status, 0);
        const Run merge = runProgram("git", {"merge", "--no-ff", "--no-edit", "leak"}, m_project->root());
        QVERIFY(merge.status != 0 && (merge.out + merge.error).contains("[secret]"));
    }

    void whatAnyCanonImportsIsCheckedAtTheCommit()
    {
        m_project->commitFile("keys.md", leak());
        m_project->commitFile("a/b/c/CLAUDE.md", "@../../../style.md\n");
        for (const auto &[file, text] : {std::pair("style.md", leak()), {"CLAUDE.md", "@keys.md\n"}}) {
            m_project->write(file, text);
            m_project->git({"add", "--all"});
            QCOMPARE(command("check --staged --changed --secrets-only").status, 1);
            m_project->git({"reset", "--quiet", "--hard"});
        }
    }

    void theFrameworksFilesAreCheckedThoughCommitted()
    {
        m_project->commitFile("src/a.txt", leak());
        QCOMPARE(command("check --secrets-only --guarded -- src/a.txt HANDOFF.md").status, 0);
        m_project->commitFile("CLAUDE.md", leak());
        QCOMPARE(command("check --secrets-only --guarded -- src/a.txt CLAUDE.md").status, 1);
    }

    void theStatusNamesWhatWouldNotRun()
    {
        QVERIFY(statusFailsWith("Claude Code: Not set up."));
        QCOMPARE(command("guards --yes").status, 0);
        QCOMPARE(command("guards --status").status, 0);

        m_project->write("pkg/a.c", "");
        QVERIFY(statusFailsWith("does not read the hooks at the root", "pkg"));
        QCOMPARE(command("guards --yes", "pkg").status, 0);
        QVERIFY(m_project->read("pkg/.claude/settings.json").contains("SessionStart"));

        m_project->write(".claude/settings.local.json", R"({"disableAllHooks": true})");
        QVERIFY(statusFailsWith("turns all hooks off"));
        QVERIFY(QFile::remove(m_project->path(".git/hooks/pre-merge-commit")));
        QVERIFY(statusFailsWith("Merges: Not set up."));
#ifndef Q_OS_WIN
        QVERIFY(QFile::setPermissions(m_project->path(".git/hooks/pre-commit"), QFile::ReadOwner));
        QVERIFY(statusFailsWith("which is not executable"));
#endif
    }

    void aMatcherThatMissesWritesIsReportedAndRepaired()
    {
        QCOMPARE(command("guards --yes").status, 0);
        const QByteArray settings = m_project->read(".claude/settings.json");
        m_project->write(".claude/settings.json", QByteArray(settings).replace("Write|Edit|MultiEdit", "Bash"));
        QVERIFY(statusFailsWith("does not see every write"));
        QCOMPARE(command("guards --yes").status, 0);
        QCOMPARE(m_project->read(".claude/settings.json"), settings);
    }

    void canonUnderAnyNameIsGuarded_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("named in an agent's settings") << "TEAM.md";
        QTest::newRow("a record in plain text") << "docs/decisions/1.txt";
    }

    void canonUnderAnyNameIsGuarded()
    {
        QFETCH(QString, path);
        m_project->write(".gemini/settings.json", R"({"context": {"fileName": ["TEAM.md"]}})");
        m_project->write(path, "Use " + githubToken().toUtf8() + '\n');
        m_project->git({"add", "--all"});
        QCOMPARE(command("check --staged --changed --secrets-only").status, 1);
    }

    void codexMustTrustTheHooks()
    {
        const QString settings = homeFolder() + "/.codex/config.toml";
        writeBytes(settings, "");
        const Run setUp = command("guards --agent codex --yes");
        QVERIFY(setUp.status == 0 && setUp.out.contains("/hooks"));
        QVERIFY(statusFailsWith("once you trust them"));
        writeBytes(settings,
                   "[hooks.state.\"" + m_project->path(".codex/hooks.json").toUtf8() + ":pre_tool_use:0:0\"]\n");
        QCOMPARE(command("guards --status").status, 0);
        QVERIFY(QFile::remove(settings));
    }

    void oneAgentsSetUpLeavesTheOthers()
    {
        QVERIFY(m_project->setUpGuards({.agents = {"gemini", "copilot"}}));
        QVERIFY(m_project->setUpGuards());
        QCOMPARE(guardedAgentsOf(m_project->root()), QStringList({"claude", "gemini", "copilot"}));
        QCOMPARE(command("guards --remove --agent gemini --yes").status, 0);
        QCOMPARE(guardedAgentsOf(m_project->root()), QStringList({"claude", "copilot"}));
        QCOMPARE(command("guards --agent cursor --yes").status, 2);
    }

    void localSettingsStayOutOfGit()
    {
        const QByteArray excluded = m_project->read(".git/info/exclude");
        QVERIFY(m_project->setUpGuards({.isLocal = true, .agents = {"claude", "codex"}}));
        QCOMPARE(m_project->git({"status", "--porcelain"}), "");
        QVERIFY(m_project->removeGuards());
        QCOMPARE(m_project->read(".git/info/exclude"), excluded);
    }

    void sarifPlacesEachFindingFromTheRoot()
    {
        m_project->commitFile("my docs/HANDOFF.md", "# Handoff\n\n" + leak());
        const Run run = command("check --sarif --secrets-only", "my docs");
        QCOMPARE(run.status, 1);
        QCOMPARE(run["version"], "2.1.0");
        const QJsonValue result = run["runs"][0]["results"][0];
        QCOMPARE(result["level"], "error");
        QCOMPARE(run["runs"][0]["tool"]["driver"]["rules"][result["ruleIndex"].toInt()]["id"], "secret");
        const QJsonValue place = result["locations"][0]["physicalLocation"];
        QCOMPARE(place["artifactLocation"]["uri"], "my%20docs/HANDOFF.md");
        QCOMPARE(std::pair(place["region"]["startLine"].toInt(), place["region"]["startColumn"].toInt()),
                 std::pair(3, 5));
        QVERIFY(!run.out.contains(githubToken().toUtf8()));
    }
};

CAPSULE_TEST(tst_HookManagers)
#include "tst_hookmanagers.moc"
