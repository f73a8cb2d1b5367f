#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/tokens.h"

#include <QJsonArray>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_CanonCommands : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;

    Run run(const QString &command) const { return runCapsule(command, m_project->root()); }

    /// "CLAUDE.md:3 canon-cut", for each finding in the canon.
    QString canonFindings() const
    {
        QStringList findings;
        for (const QJsonValue file : run("check --all --json")["files"].toArray()) {
            for (const QJsonValue finding : file["findings"].toArray())
                findings += QString("%1:%2 %3")
                                .arg(file["path"].toString())
                                .arg(finding["line"].toInt())
                                .arg(finding["rule"].toString());
        }
        return findings.join(", ");
    }

private slots:
    void init() { m_project.emplace(ScratchProject::Git::No); }

    void canonTellsWhoReadsWhat()
    {
        layFiles(*m_project, {"CLAUDE.md", "@a.md\n", "a.md", "abc", "AGENTS.md", QByteArray("- a\n").repeated(9000)});
        const QJsonValue files = run("canon --json")["files"];
        QCOMPARE(files[1]["path"], "a.md");
        QCOMPARE(files[1]["bytes"], 3);
        QCOMPARE(files[1]["loadedBy"], (QJsonArray{"claude", "copilot"}));
        QVERIFY(run("canon").out.contains("cut at line 8193"));
        QCOMPARE(run("canon nowhere").status, 2);
    }

    void suggestedLinesMoveOnlyWhenNamed()
    {
        const QByteArray text =
            "# Notes\n\n## Constraints\n\n- Euros only.\n- Sign tags.\n- Be kind.\n\n## Status\n\nFine.\n";
        layFiles(*m_project, {"HANDOFF.md", text, "CLAUDE.md", "- Be kind.\n"});
        const QJsonValue suggestions = run("migrate --suggest --json")["suggestions"];
        QCOMPARE(suggestions[0]["line"], 5);
        QCOMPARE(suggestions[0]["text"], "Euros only.");
        QCOMPARE(suggestions[0]["reason"], "heading");
        QCOMPARE(suggestions[2]["inCanon"], "CLAUDE.md:1");
        QCOMPARE(run("migrate").status, 0);
        for (const char *bad : {"0", "4", "99", "x", "1"})
            QCOMPARE(run(QString("migrate --line ") + bad).status, 2);
        QCOMPARE(m_project->read("HANDOFF.md"), text);

        QCOMPARE(run("migrate HANDOFF.md --line 5 6 --line 5 --json")["rules"][1]["reaches"][0], "claude");
        QCOMPARE(m_project->read("CLAUDE.md"), "- Be kind.\n- Euros only.\n- Sign tags.\n");
    }

    void aSecretIsNeitherSuggestedInClearNorMoved()
    {
        const QByteArray value = filledIn("{alnum:10}7x").toUtf8();
        layFiles(*m_project,
                 {"HANDOFF.md",
                  "# Notes\n\n## Rules\n\n| Who | Password |\n|---|---|\n| bot | " + value + " |\n\n- Always use "
                      + value + '\n'});
        for (const char *command :
             {"--suggest", "--suggest --json", "--line 3 --dry-run", "--line 7", "--line 9 --json"}) {
            const Run result = run(QString("migrate ") + command);
            QVERIFY2(!(result.out + result.error).contains(value), command);
        }
        QVERIFY(!QFile::exists(m_project->path("CLAUDE.md")));
    }

    void checkAllGivesEachFileItsRole()
    {
        layFiles(*m_project,
                 {"HANDOFF.md", "# Notes\n", "MEMORY.md", "- a\n", "CLAUDE.md", "@a.md\n", "a.md", "TODO\n"});
        QStringList roles;
        for (const QJsonValue file : run("check --all --json")["files"].toArray())
            roles += file["path"].toString() + ' ' + file["role"].toString();
        QCOMPARE(roles.join(", "), "HANDOFF.md capsule, CLAUDE.md canon, a.md canon, MEMORY.md companion");
        QVERIFY(!canonFindings().contains("a.md"));
        QCOMPARE(run("check --all --staged").status, 2);
    }

    void theCanonIsCheckedAcrossItsFiles_data()
    {
        QTest::addColumn<QByteArrayList>("files");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *name, const QByteArrayList &files, const QString &expected = {}) {
            QTest::newRow(name) << files << expected;
        };
        const QByteArray tests = "- Always run the tests before committing.\n";
        row("a missing import", {"CLAUDE.md", "@a.md\n", "a.md", "\nSee @gone.md\n"}, "a.md:2 import-missing");
        row("no imports", {"CLAUDE.md", "Ask @lead about @scope/pkg, @/lib/a.json, `@a.md` or @~/mine.md\n"});
        row("a network path", {"CLAUDE.md", "@//host/share/a.md\n"});
        row("an agent that follows none", {"CLAUDE.md", "a\n", "AGENTS.md", "@gone.md\n"});
        row("a copy", {"CLAUDE.md", tests, ".claude/rules/a.md", '\n' + tests}, ".claude/rules/a.md:2 canon-duplicate");
        row("a rewording", {"CLAUDE.md", tests + "- Be kind.\n- Run the test suite before every commit.\n"},
            "CLAUDE.md:3 canon-duplicate");
        row("a copy for another agent", {"CLAUDE.md", tests, "AGENTS.md", tests});
        row("one pattern", {"CLAUDE.md", "- Run `make lint` before a push.\n- Run `make docs` before a push.\n"});
        row("a ban", {"CLAUDE.md", "- Use npm for installs.\n\n@a.md\n", "a.md", "- Never use npm for installs.\n"},
            "a.md:1 canon-conflict");
        row("rivals", {"CLAUDE.md", "- Use tabs for indentation.\n- Use spaces for indentation.\n"},
            "CLAUDE.md:2 canon-conflict");
        row("numbers", {"CLAUDE.md", "- Keep lines under 80 characters.\n- Keep lines under 120 characters.\n"},
            "CLAUDE.md:2 canon-conflict");
        row("two subjects",
            {"CLAUDE.md",
             "# App\n\n## Go\n\n- Use tabs for indentation.\n\n## Python\n\n- Use spaces for indentation.\n"});
        row("a ban that agrees", {"CLAUDE.md", "- Store money as integer cents.\n- Never store money as floats.\n"});
        row("a cut", {"AGENTS.md", QByteArray(QByteArray(998, 'a') + "\n\n").repeated(35)}, "AGENTS.md:65 canon-cut");
        row("too long", {"CLAUDE.md", QByteArray("a\n").repeated(201)}, "CLAUDE.md:1 too-long");
    }

    void theCanonIsCheckedAcrossItsFiles()
    {
        QFETCH(QByteArrayList, files);
        layFiles(*m_project, files);
        QTEST(canonFindings(), "expected");
    }
};

CAPSULE_TEST(tst_CanonCommands)
#include "tst_canoncommands.moc"
