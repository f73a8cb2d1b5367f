#include "model/canon/readings.h"
#include "model/project/filerole.h"
#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Loading : public QObject {
    Q_OBJECT

    static Canon canonOf(const ScratchProject &project, const QString &folder = {})
    {
        const QString capsule = project.path(folder + "CAPSULE.md");
        return loadCanon(projectOf(capsule), capsule);
    }

    static QString filesLoadedBy(const Canon &canon, const QString &agent)
    {
        QStringList names;
        for (const CanonFile &file : canon.files) {
            if (file.loadedAtStartBy().contains(agent))
                names += canon.nameOf(file.path);
        }
        names.sort();
        return names.join(u' ');
    }

private slots:
    void eachAgentLoadsItsOwnSet_data()
    {
        QTest::addColumn<QByteArrayList>("files");
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QStringList>("expected"); // For claude, codex, gemini, copilot, opencode and cursor.
        const auto row = [](const char *name, const QByteArrayList &files, const QStringList &expected,
                            const QString &folder = {}) { QTest::newRow(name) << files << folder << expected; };
        const QString both = "AGENTS.md CLAUDE.md";
        row("only CLAUDE.md", {"CLAUDE.md", "@a.md", "a.md", "a"},
            {"CLAUDE.md a.md", "", "", "CLAUDE.md a.md", "CLAUDE.md", "CLAUDE.md"});
        row("only AGENTS.md", {"AGENTS.md", "@a.md", "a.md", "a"},
            {"AGENTS.md a.md", "AGENTS.md", "", "AGENTS.md a.md", "AGENTS.md", "AGENTS.md"});
        row("both", {"CLAUDE.md", "a", "AGENTS.md", "b"}, {"CLAUDE.md", "AGENTS.md", "", both, "AGENTS.md", both});
        row("in .claude", {".claude/AGENTS.md", "a", ".claude/rules/b.md", "b"},
            {".claude/AGENTS.md .claude/rules/b.md", "", "", ".claude/rules/b.md", "", ""});
        row("personal files", {"AGENTS.md", "a", "AGENTS.override.md", "b", "CLAUDE.local.md", "c"},
            {"CLAUDE.local.md", "AGENTS.override.md", "", "AGENTS.md", "AGENTS.md", "AGENTS.md"});
        row("the others' files",
            {"GEMINI.md", "@a.md", "a.md", "a", ".github/copilot-instructions.md", "b", ".cursor/rules/c.mdc",
             "---\nalwaysApply: true\n---\n", ".cursor/rules/d.mdc", "---\nglobs: src/**\n---\n"},
            {"", "", "GEMINI.md a.md", ".github/copilot-instructions.md GEMINI.md", "", ".cursor/rules/c.mdc"});
        row("settings",
            {"CLAUDE.md", "a", ".claude/AGENTS.md", "b", ".claude/settings.json",
             R"({"claudeMdExcludes": ["**/{CLAUDE,x}.md"]})", ".codex/config.toml",
             "project_doc_fallback_filenames = [\"CLAUDE.md\"]\n[other]\n", ".gemini/settings.json",
             R"({"context": {"fileName": "CLAUDE.md"}})"},
            {".claude/AGENTS.md", "CLAUDE.md", "CLAUDE.md", "CLAUDE.md", "CLAUDE.md", "CLAUDE.md"});
        const QString agents = "AGENTS.md pkg/AGENTS.md";
        row("from a package", {"AGENTS.md", "@a.md", "a.md", "a", "pkg/AGENTS.md", "b", "other/AGENTS.md", "c"},
            {agents, agents, "", "AGENTS.md a.md pkg/AGENTS.md", agents, agents}, "pkg/");
    }

    void eachAgentLoadsItsOwnSet()
    {
        QFETCH(QByteArrayList, files);
        QFETCH(QString, folder);
        const ScratchProject project(ScratchProject::Git::No);
        layFiles(project, files);
        QStringList loaded;
        for (const QString &agent : agentIds())
            loaded += filesLoadedBy(canonOf(project, folder), agent);
        QTEST(loaded, "expected");
    }

    void anImportStandsAtTheStartOfAWord_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<bool>("isImported");
        for (const char *text :
             {"See @a.md now", "**@a.md**", "- b\n\n    @a.md", "b\n    @a.md", "@b\\ c.md", "@./规则.md"})
            QTest::newRow(QByteArray(text).replace('\n', '/')) << QByteArray(text) << true;
        for (const char *text :
             {"Style (@a.md) applies.", "\"@a.md\"", "See:@a.md", "b\n\n    @a.md", "@规则.md", "[b](a.md)"})
            QTest::newRow(QByteArray(text).replace('\n', '/')) << QByteArray(text) << false;
    }

    void anImportStandsAtTheStartOfAWord()
    {
        QFETCH(QByteArray, text);
        const ScratchProject project(ScratchProject::Git::No);
        layFiles(project, {"CLAUDE.md", text, "a.md", "a", "b c.md", "b", "规则.md", "c"});
        QTEST(canonOf(project).inForce().size() == 2, "isImported");
    }

    void theCapCountsAllFilesTogether()
    {
        const ScratchProject project(ScratchProject::Git::No);
        const QByteArray lines = QByteArray("- é" + QByteArray(95, 'a') + '\n').repeated(200);
        layFiles(project, {"AGENTS.md", lines, "pkg/AGENTS.md", lines});
        const Canon canon = canonOf(project, "pkg/");
        QCOMPARE(wayOfReading(canon.files.first(), "codex"), "always");
        QCOMPARE(wayOfReading(canon.files.last(), "codex"), "cut at line 128");
        QCOMPARE(wayOfReading(canon.files.last(), "opencode"), "always");
    }

    void theAgentsInUseAreGuessedOrNamed()
    {
        const ScratchProject project(ScratchProject::Git::No);
        layFiles(project, {});
        QCOMPARE(canonOf(project).inUse, QStringList{"claude"});
        layFiles(project, {"AGENTS.md", "a", "GEMINI.md", "b"});
        QCOMPARE(canonOf(project).inUse, (QStringList{"claude", "codex", "gemini"}));
        QVERIFY(setAgents(projectOf(project.path("CAPSULE.md")), {"gemini"}));
        QCOMPARE(canonOf(project).inForce().size(), 1);
        QCOMPARE(canonOf(project).defaultTarget, project.path("GEMINI.md"));
        project.write(".capsule.json", R"({"agents": ["nobody"]})");
        QVERIFY(projectOf(project.path("CAPSULE.md")).settingsError.contains("is not a known agent"));
    }

    void aBrokenFileSpoilsOnlyItsOwnRow()
    {
        const ScratchProject project(ScratchProject::Git::No);
        layFiles(project,
                 {"CLAUDE.md", "@a.md @b.md @c.md", "a.md", "@CLAUDE.md", "b.md", QByteArray("a\0\0\0\1b", 6), "c.md",
                  "- Lint\n", ".claude/settings.json", "{\n,}"});
        const Canon canon = canonOf(project);
        QCOMPARE(canon.files.size(), 4);
        QVERIFY(notesOn(canon.files[1], canon.inUse).join(u' ').contains("circle"));
        QVERIFY(notesOn(canon.files[2], canon.inUse).join(u' ').contains("Cannot open"));
        QCOMPARE(notesOn(canon.files[3], canon.inUse), QStringList());
        QVERIFY(canon.settingsProblems().value(project.path(".claude/settings.json")).contains("Line 2"));
    }

    void everyAgentsFileIsCanon()
    {
        for (const char *name : {"GEMINI.md", "pkg/Claude.md", "AGENTS.override.md", ".github/copilot-instructions.md",
                                 ".cursor/rules/a.mdc"})
            QVERIFY2(roleOf(name) == FileRole::Canon, name);
        for (const char *name : {"MY-GEMINI.md", "copilot-instructions.md", "rules/a.md"})
            QVERIFY2(roleOf(name) == FileRole::Other, name);
    }
};

CAPSULE_TEST(tst_Loading)
#include "tst_loading.moc"
