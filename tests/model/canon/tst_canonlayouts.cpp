#include "model/storage/userfolders.h"
#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_CanonLayouts : public QObject {
    Q_OBJECT

    /// Names and contents in turn. "->x" makes a link. The capsule is beside a file called HERE, or at the root.
    /// Returns its path, or nothing if a link could not be made.
    static QString lay(const ScratchProject &project, const QByteArrayList &files)
    {
        QString capsule = project.path("CAPSULE.md");
        QDir().mkpath(project.path(".git"));
        for (qsizetype i = 0; i < files.size(); i += 2) {
            if (!files[i + 1].startsWith("->"))
                project.write(files[i], files[i + 1]);
            else if (!makeLink(files[i + 1].sliced(2), project.path(files[i])))
                return {};
            if (files[i].endsWith("HERE"))
                capsule = project.path(files[i].chopped(4) + "CAPSULE.md");
        }
        writeBytes(capsule, capsuleStaging("- Money is cents.\n"));
        return capsule;
    }

private slots:
    void cleanup() { QFile::remove(userCanonPath()); }

    void theRuleReachesTheRightFile_data()
    {
        QTest::addColumn<QByteArrayList>("files");
        QTest::addColumn<QString>("picked");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *name, const QByteArrayList &files, const QString &target,
                            const QByteArray &expected, bool isPicked = false) {
            QTest::newRow(name) << files << (isPicked ? target : QString()) << target << expected;
        };
        const QByteArray old = "## Rules\n\n- Be kind.\n";
        const QByteArray grown = old + "- Money is cents.\n";
        const QByteArray fresh = "## Conventions\n\n- Money is cents.\n";
        row("no canon", {}, "CLAUDE.md", fresh);
        row("CLAUDE.md", {"CLAUDE.md", old}, "CLAUDE.md", grown);
        row(".claude", {".claude/CLAUDE.md", old}, ".claude/CLAUDE.md", grown);
        row("only AGENTS.md", {"AGENTS.md", old}, "AGENTS.md", grown);
        row("both", {"CLAUDE.md", old, "AGENTS.md", old}, "CLAUDE.md", grown);
        row("an import", {"CLAUDE.md", "@AGENTS.md\n", "AGENTS.md", old}, "AGENTS.md", grown);
        row("an import from .claude", {".claude/CLAUDE.md", "@../AGENTS.md\n", "AGENTS.md", old}, "AGENTS.md", grown);
        row("an import from a folder", {"CLAUDE.md", "@ai/AGENTS.md\n", "ai/AGENTS.md", old, "AGENTS.md", old},
            "ai/AGENTS.md", grown);
        row("an import and rules", {"CLAUDE.md", "@AGENTS.md\n\n" + old, "AGENTS.md", old}, "CLAUDE.md",
            "@AGENTS.md\n\n" + grown);
        row("a Markdown link", {"CLAUDE.md", "See [it](AGENTS.md).\n", "AGENTS.md", old}, "AGENTS.md", grown);
        row("a symlink", {"AGENTS.md", old, "CLAUDE.md", "->AGENTS.md"}, "AGENTS.md", grown);
        row("a symlink elsewhere", {"ai/all.md", old, "CLAUDE.md", "->ai/all.md"}, "ai/all.md", grown);
        row("an import cycle", {"CLAUDE.md", "@a.md\n\n" + old, "a.md", "@b.md\n", "b.md", "@a.md @CLAUDE.md\n"},
            "CLAUDE.md", "@a.md\n\n" + grown);
        row("monorepo, nearest", {"CLAUDE.md", old, "app/CLAUDE.md", old, "app/HERE", ""}, "app/CLAUDE.md", grown);
        row("monorepo, above", {"CLAUDE.md", old, "app/AGENTS.md", old, "app/HERE", ""}, "CLAUDE.md", grown);
        row("a capsule in .agent", {"AGENTS.md", old, ".agent/HERE", ""}, "AGENTS.md", grown);
        row("the settings", {".capsule.json", R"({"canon": "a.md"})", "a.md", old, "CLAUDE.md", old}, "a.md", grown);
        row("a new CLAUDE.md imports", {"AGENTS.md", old}, "CLAUDE.md", "@AGENTS.md\n\n" + fresh, true);
        row("a new local file imports", {"AGENTS.md", old}, "CLAUDE.local.md", "@AGENTS.md\n\n" + fresh, true);
        row("AGENTS.md is off only for me", {"AGENTS.md", old, "CLAUDE.local.md", old}, "CLAUDE.md",
            "@AGENTS.md\n\n" + fresh);
        row("a rule file", {".claude/rules/a.md", old}, ".claude/rules/a.md", grown, true);
        row("a twin in a file that is off", {"CLAUDE.md", old, "AGENTS.md", "- Money is cents.\n"}, "CLAUDE.md", grown);
    }

    void theRuleReachesTheRightFile()
    {
        QFETCH(QByteArrayList, files);
        QFETCH(QString, picked);
        QFETCH(QString, target);
        const ScratchProject project(ScratchProject::Git::No);
        const QString capsule = lay(project, files);
        if (capsule.isEmpty())
            QSKIP(noLinks);
        const MigrationPlan plan = planFor(capsule, Move{.target = picked.isEmpty() ? picked : project.path(picked)});
        QVERIFY(migrate(plan));
        QTEST(project.read(target), "expected");
        QCOMPARE(plan.canon.size(), 1);
        QVERIFY(!readBytes(capsule).contains("Money"));
        QVERIFY(!QFile::exists(userCanonPath()));
    }

    /// "§" is where the rule goes.
    void theRuleLandsInTheRightPlace_data()
    {
        QTest::addColumn<QByteArray>("canon");
        QTest::addColumn<QByteArray>("added");
        const auto row = [](const char *name, const QByteArray &canon,
                            const QByteArray &added = "- Money is cents.\n") { QTest::newRow(name) << canon << added; };
        const QByteArray section = "\n## Conventions\n\n- Money is cents.\n";
        row("its subject", "## Rules\n\n- Be kind.\n\n## Money\n\n- Ask first.\n§");
        row("the general heading", "## Commit guidelines\n\n- Sign.\n\n## Coding style\n\n- Tabs.\n§\n## End\n");
        row("not another subject's rules", "## Commit guidelines\n\n- Sign.\n§", section);
        row("not under bans", "## Do NOT\n\n- Push to main.\n§", section);
        row("not after a lead-in of bans", "## Rules\n\n- Be kind.\n§\nYou must never:\n\n- Push.\n");
        row("only a list of bans", "## Rules\n\n§You must never:\n\n- Push.\n", "- Money is cents.\n\n");
        row("bans with no list", "## Rules\n\n§You must never:\n", "- Money is cents.\n\n");
        row("a repeated heading", "## Web\n\n### Rules\n\n- Be fast.\n\n## Rules\n\n- Be kind.\n§");
        row("a bare list", "- Be kind.\n§");
        row("a list under the title", "# App\n\n- Be kind.\n§");
        row("an outer level for a new heading", "# App\n\n### Note\n\nHi.\n\n## Stack\n\nGo.\n§", section);
        row("stars", "## Rules\n\n* Be kind.\n§", "* Money is cents.\n");
        row("numbers", "## Rules\n\n1. Be kind.\n§", "2. Money is cents.\n");
        row("a loose list", "## Rules\n\n- A.\n\n- B.\n§", "\n- Money is cents.\n");
        row("CRLF and a BOM", "\xEF\xBB\xBF## Rules\r\n\r\n- Be kind.  \r\n§", "- Money is cents.\r\n");
        row("invalid UTF-8", "## Rules\n\n- Caf\xC3\xA9 \xFF.\n§");
        row("no last newline", "## Rules\n\n- Be kind.§", "\n- Money is cents.");
        row("front matter", "---\nrules:\n- a\n---\n§", section);
        row("a fence", "```\n## Rules\n- a\n```\n§", section);
        row("a comment", "<!--\n## Rules\n- a\n-->\n§", section);
        row("an unclosed fence", "## Rules\n\n- Be kind.\n§\n```\n- a\n");
        row("a managed section", "<!-- BEGIN tool -->\n## Rules\n\n- a\n<!-- END tool -->\n§", section);
        row("a managed list", "## Rules\n\n- Be kind.\n§\n<!-- x:start -->\n- a\n<!-- x:end -->\n");
        row("a managed None", "## Rules\n§\n<!-- x:start -->\n\nNone.\n\n<!-- x:end -->\n", "\n- Money is cents.\n");
        row("names like markers", "<!-- BEGIN front-end -->\n## Rules\n\n- a\n<!-- END quick-start -->\n§", section);
        row("a managed tag", "<tool-context>\n\n## Rules\n\n- a\n\n</tool-context>\n§", section);
    }

    void theRuleLandsInTheRightPlace()
    {
        QFETCH(QByteArray, canon);
        QFETCH(QByteArray, added);
        const ScratchProject project(ScratchProject::Git::No);
        QVERIFY(migrate(planFor(lay(project, {"CLAUDE.md", QByteArray(canon).replace("§", "")}))));
        QCOMPARE(project.read("CLAUDE.md"), canon.replace("§", added));
    }

    void anUnsafeCanonIsRefused_data()
    {
        QTest::addColumn<QByteArrayList>("files");
        QTest::addColumn<QString>("reason");
        QTest::newRow("generated") << QByteArrayList{"CLAUDE.md", "<!-- Generated by x. Do not edit. -->\n"}
                                   << "is generated";
        QTest::newRow("never closed") << QByteArrayList{"CLAUDE.md", "<!-- BEGIN x -->\n- a\n"} << "no safe place";
        QTest::newRow("binary") << QByteArrayList{"CLAUDE.md", QByteArray("a\0\0\0\1b", 6)} << "Cannot open";
        QTest::newRow("a link out") << QByteArrayList{"../out.md", "- a\n", "CLAUDE.md", "->../out.md"} << "outside";
    }

    void anUnsafeCanonIsRefused()
    {
        QFETCH(QByteArrayList, files);
        QFETCH(QString, reason);
        const ScratchProject project(ScratchProject::Git::No);
        const QString capsule = lay(project, files);
        if (capsule.isEmpty())
            QSKIP(noLinks);
        const MigrationPlan plan = planFor(capsule);
        QCOMPARE(plan.outcomes.first().kind, Outcome::Kind::Refused);
        QVERIFY2(plan.outcomes.first().reason.contains(reason), qPrintable(plan.outcomes.first().reason));
        QVERIFY(plan.canon.isEmpty());
        QCOMPARE(plan.capsule.after.text(), plan.unmigrated.text());
    }

    void aReadOnlyCanonLeavesTheCapsuleAlone()
    {
        const ScratchProject project(ScratchProject::Git::No);
        const QString capsule = lay(project, {"CLAUDE.md", "- a\n"});
        QFile::setPermissions(project.path("CLAUDE.md"), QFile::ReadOwner);
        QVERIFY(migrate(planFor(capsule)).error().message.contains("read-only"));
        QVERIFY(readBytes(capsule).contains("Money"));
    }

    void aNewRuleFileNamesItsPaths()
    {
        const ScratchProject project(ScratchProject::Git::No);
        const QString capsule = lay(project, {});
        QVERIFY(migrate(planFor(capsule, Move{.target = project.path(".claude/rules/a.md"), .scopes = {"src/**"}})));
        QCOMPARE(project.read(".claude/rules/a.md"),
                 "---\npaths:\n  - \"src/**\"\n---\n\n## Conventions\n\n- Money is cents.\n");
        QCOMPARE(loadCanon(projectOf(capsule), capsule).files.first().scopes, QStringList{"src/**"});
        // A rule for some paths does not make the general one needless.
        lay(project, {});
        QCOMPARE(planFor(capsule).outcomes.first().kind, Outcome::Kind::Undecided);
    }

    void theUsersOwnFileIsWrittenIfPicked()
    {
        const ScratchProject project(ScratchProject::Git::No);
        QVERIFY(migrate(planFor(lay(project, {"AGENTS.md", "- a\n"}), Move{.target = userCanonPath()})));
        QCOMPARE(readBytes(userCanonPath()), "## Conventions\n\n- Money is cents.\n");
    }

    void importsStopAfterFourHopsAndSkipCode()
    {
        const ScratchProject project(ScratchProject::Git::No);
        const QString capsule = lay(project,
                                    {"CLAUDE.md", "@1.md `@x.md` <!-- @x.md -->\n", "1.md", "@2.md", "2.md", "@3.md",
                                     "3.md", "See @4.md.", "4.md", "@x.md", "x.md", ""});
        const Canon canon = loadCanon(projectOf(capsule), capsule);
        QCOMPARE(canon.inForce().size(), 5);
        QCOMPARE(canon.inForce().last().importDepth, 4);
    }

    void aLongOrUnreadCanonBringsAWarning()
    {
        const ScratchProject project(ScratchProject::Git::No);
        const QString capsule = lay(project, {"CLAUDE.md", QByteArray("- a\n").repeated(200), "AGENTS.md", "- a\n"});
        QVERIFY(planFor(capsule).warnings.join(u' ').contains("201 lines"));
        QVERIFY(planFor(capsule, Move{.target = project.path("AGENTS.md")}).misses.join(u' ').contains("not load"));
        QVERIFY(planFor(capsule, Move{.target = project.path("CLAUDE.local.md")}).misses.isEmpty());
    }
};

CAPSULE_TEST(tst_CanonLayouts)
#include "tst_canonlayouts.moc"
