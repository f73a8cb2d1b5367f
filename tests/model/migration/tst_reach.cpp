#include "model/history/comparison.h"
#include "model/migration/targets.h"
#include "tests/model/lint/checked.h"
#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// A rule gets to the agents in use, or the operator is told that it does not.
class tst_Reach : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    const QByteArray m_rule = "- Money is cents.\n";
    const QByteArray m_old = "## Rules\n\n- Be kind.\n";

    QString stage(const QByteArrayList &files, const QByteArray &capsule = "CAPSULE.md")
    {
        layFiles(*m_project, files + QByteArrayList{capsule, capsuleStaging(m_rule)});
        return m_project->path(capsule);
    }

    static Canon canonOf(const QString &capsule) { return loadCanon(projectOf(capsule), capsule); }

private slots:
    void init() { m_project.emplace(ScratchProject::Git::No); }

    void anAgentThatWouldMissTheRuleIsNamed()
    {
        const MigrationPlan plan = planFor(stage({"CLAUDE.md", m_old, "AGENTS.md", m_old}));
        QCOMPARE(plan.outcomes.first().reaches, (QStringList{"claude", "copilot", "cursor"}));
        QCOMPARE(plan.misses.size(), 1);
        QVERIFY(plan.misses.first().startsWith("Codex does not load CLAUDE.md"));
    }

    void reachingAllSharesOneFileAndCanBeUndone()
    {
        const QString capsule = stage({"CLAUDE.md", "# App\n\n" + m_old, "GEMINI.md", m_old, ".codex/config.toml", ""});
        const MigrationPlan plan = planLines(capsule, {5}, {}, Reach::AllAgents);
        QCOMPARE(plan.misses, QStringList());
        const Migration migration = migrate(plan).value();
        QCOMPARE(m_project->read("AGENTS.md"), "## Conventions\n\n" + m_rule);
        QCOMPARE(m_project->read("CLAUDE.md"), "# App\n\n@AGENTS.md\n\n" + m_old);
        QCOMPARE(m_project->read("GEMINI.md"), "@AGENTS.md\n\n" + m_old);
        QVERIFY(undoMigration(migration));
        QCOMPARE(m_project->read("GEMINI.md"), m_old);
        QVERIFY(!QFile::exists(m_project->path("AGENTS.md")));
    }

    void anImportNeverOverwritesALaterEdit()
    {
        const MigrationPlan plan =
            planLines(stage({"CLAUDE.md", m_old, "AGENTS.md", m_old}), {5}, {}, Reach::AllAgents);
        m_project->write("CLAUDE.md", "Theirs\n");
        QCOMPARE(migrate(plan).error().cause, WriteError::Cause::ChangedOnDisk);
        QCOMPARE(m_project->read("AGENTS.md"), m_old);
    }

    void aCopyThatAnAgentDoesNotLoadClearsNothing_data()
    {
        QTest::addColumn<QByteArrayList>("files");
        QTest::addColumn<QString>("agent");
        QTest::newRow("a mere link") << QByteArrayList{"CLAUDE.md", "See [it](AGENTS.md).\n", "AGENTS.md", m_rule}
                                     << "Claude Code";
        QTest::newRow("another agent's file") << QByteArrayList{"CLAUDE.md", m_rule, "AGENTS.md", m_old} << "Codex";
        QTest::newRow("beyond the cut") << QByteArrayList{"AGENTS.md", QByteArray(33000, 'a') + "\n\n" + m_rule}
                                        << "Codex";
        QTest::newRow("excluded") << QByteArrayList{"CLAUDE.md", m_rule, ".claude/settings.json",
                                                    R"({"claudeMdExcludes": ["**/CLAUDE.md"]})"}
                                  << "Claude Code";
    }

    void aCopyThatAnAgentDoesNotLoadClearsNothing()
    {
        QFETCH(QByteArrayList, files);
        QFETCH(QString, agent);
        const QString capsule = stage(files);
        const MigrationPlan plan = planFor(capsule);
        QCOMPARE(plan.leavingCount(), 0);
        QVERIFY2(plan.outcomes.first().reason.contains(agent + " would not load"),
                 qPrintable(plan.outcomes.first().reason));
        QVERIFY(!ruleIdsOf(reportOnFile(capsule).findings).contains("delta-landed"));
    }

    void anImportMakesALinkedCopyCount()
    {
        const QString capsule = stage({"CLAUDE.md", "See [it](AGENTS.md).\n", "AGENTS.md", m_rule});
        const MigrationPlan plan = planLines(capsule, {5}, {}, Reach::AllAgents);
        QCOMPARE(plan.outcomes.first().kind, Outcome::Kind::Duplicate);
        QVERIFY(migrate(plan));
        QCOMPARE(m_project->read("CLAUDE.md"), "@AGENTS.md\n\nSee [it](AGENTS.md).\n");
    }

    void aFileThatIsOnlyMentionedHoldsNoDuplicate()
    {
        QVERIFY(migrate(planFor(stage({"CLAUDE.md", "Style (@docs/style.md) applies.\n", "docs/style.md", m_rule}))));
        QVERIFY(m_project->read("CLAUDE.md").endsWith(m_rule));
    }

    void agentsMdInTheClaudeFolderStaysLoaded()
    {
        const QString capsule = stage({".claude/AGENTS.md", m_old});
        QCOMPARE(planFor(capsule).outcomes.first().target, m_project->path(".claude/AGENTS.md"));
        QVERIFY(migrate(planFor(capsule, Move{.target = m_project->path("CLAUDE.md")})));
        QVERIFY(m_project->read("CLAUDE.md").startsWith("@.claude/AGENTS.md\n"));
    }

    void aWriteThatWouldTurnAFileOffIsRefused_data()
    {
        QTest::addColumn<QByteArrayList>("files");
        QTest::addColumn<QString>("target");
        QTest::newRow("an import from above") << QByteArrayList{"AGENTS.md", m_old} << "pkg/CLAUDE.local.md";
        QTest::newRow("an override") << QByteArrayList{"AGENTS.md", m_old} << "AGENTS.override.md";
        QTest::newRow("a fallback") << QByteArrayList{"CLAUDE.md", m_old, "opencode.json", "{}"} << "AGENTS.md";
    }

    void aWriteThatWouldTurnAFileOffIsRefused()
    {
        QFETCH(QByteArrayList, files);
        QFETCH(QString, target);
        const MigrationPlan plan = planFor(stage(files, "pkg/CAPSULE.md"), Move{.target = m_project->path(target)});
        QVERIFY2(plan.outcomes.first().reason.contains("from loading " + files.first()),
                 qPrintable(plan.outcomes.first().reason));
        QVERIFY(plan.canon.isEmpty());
    }

    void anExcludedTargetBringsAWarning()
    {
        const QString capsule =
            stage({"CLAUDE.md", m_old, ".claude/settings.local.json", R"({"claudeMdExcludes": ["**/CLAUDE.md"]})"});
        QVERIFY(planFor(capsule).misses.join(u' ').contains("claudeMdExcludes"));
    }

    void theSourceOfAGeneratedFileIsOffered()
    {
        const QString capsule =
            stage({"CLAUDE.md", "\n<!-- Source: .ruler/AGENTS.md -->\n\n" + m_old, ".ruler/AGENTS.md", m_old});
        const QString source = m_project->path(".ruler/AGENTS.md");
        QVERIFY(planFor(capsule).outcomes.first().reason.contains("Pick its source, .ruler/AGENTS.md"));
        QVERIFY(possibleTargets({}, canonOf(capsule)).contains(source));
        QVERIFY(planFor(capsule, Move{.target = source}).warnings.join(u' ').contains("Generate CLAUDE.md again"));
    }

    void sizeIsHeldAgainstEachAgentsCap()
    {
        const QByteArray wide = "- " + QByteArray(397, 'a') + '\n';
        const QString capsule = stage({"CLAUDE.md", wide.repeated(112), "AGENTS.md", wide.repeated(87)});
        QVERIFY(planFor(capsule).warnings.join(u' ').contains("CLAUDE.md will have 44 KB"));
        const MigrationPlan plan = planFor(capsule, Move{.target = m_project->path("AGENTS.md")});
        QVERIFY(plan.warnings.join(u' ').contains("Codex reads only its first 32768 bytes"));
        QVERIFY(!plan.outcomes.first().reaches.contains("codex"));
    }

    void aDeltaHasLandedOnlyInAFileThatIsLoaded()
    {
        const auto landed = [&](const QString &capsule) {
            return compareItems(capsuleStaging(m_rule), capsuleStaging(""), {}, {}, canonOf(capsule)).landed.values();
        };
        QCOMPARE(landed(stage({".capsule.json", R"({"canon": "notes.md"})", "notes.md", m_rule})), QStringList());
        QCOMPARE(landed(stage({"CLAUDE.md", "@notes.md\n"})), QStringList{"notes.md"});
    }
};

CAPSULE_TEST(tst_Reach)
#include "tst_reach.moc"
