#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Migration : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;

    QString capsulePath() const { return m_project->path("CAPSULE.md"); }
    QByteArray canonBytes() const { return m_project->read("CLAUDE.md"); }
    void stage(const QByteArray &canon, const QByteArray &deltas)
    {
        m_project->write("CLAUDE.md", canon);
        writeBytes(capsulePath(), capsuleStaging(deltas));
    }

    static bool keepsLinesInOrder(const QByteArray &part, const QByteArray &whole)
    {
        const QByteArrayList lines = whole.split('\n');
        qsizetype at = -1;
        return std::ranges::all_of(part.split('\n'),
                                   [&](const QByteArray &line) { return (at = lines.indexOf(line, at + 1)) >= 0; });
    }

private slots:
    void init() { m_project.emplace(ScratchProject::Git::No); }

    void aMigrationTakesTwoHundredRules()
    {
        stage("- Lint\n", QByteArray("- Lint\n").repeated(201));
        const MigrationPlan plan = planFor(capsulePath());
        QCOMPARE(plan.leavingCount(), 200);
        QVERIFY(plan.outcomes.last().reason.contains("at most 200"));
    }

    void overlapsAreResolved_data()
    {
        using enum Move::Resolution;
        QTest::addColumn<QByteArray>("canon");
        QTest::addColumn<QByteArray>("rule");
        QTest::addColumn<Move::Resolution>("resolution");
        QTest::addColumn<QString>("reason"); // Empty if the rule leaves the capsule.
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *name, const QByteArray &canon, const QByteArray &rule,
                            Move::Resolution resolution, const QString &reason, const QByteArray &expected = {}) {
            QTest::newRow(name) << canon << rule << resolution << reason << (expected.isEmpty() ? canon : expected);
        };
        const QByteArray npm = "- Use npm for installs.\n";
        const QByteArray close = "- Use npm for all package installs.\n";
        const QByteArray ban = "- Never use npm for installs.\n";
        row("duplicate", npm, npm, Undecided, {});
        row("duplicate in other dress", npm, "1. **use** `npm` for\n   installs\n", KeepBoth, {});
        row("duplicate with a mark", npm, "- [instruction] Use npm for installs.\n", Undecided, {});
        row("duplicate sub-bullet", "- Tools\n  " + npm, npm, Undecided, {});
        row("signs matter", "- Keep size < limit.\n", "- Keep size > limit.\n", Undecided, "Close to");
        row("close", npm, close, Undecided, "Close to CLAUDE.md, line 1");
        row("close, keep both", npm, close, KeepBoth, {}, npm + close);
        row("close, replace", npm, close, Replace, {}, close);
        row("close, drop", npm, close, Drop, {});
        row("contradiction", npm, ban, Undecided, "May contradict");
        row("contradiction, keep both", npm, ban, KeepBoth, {}, npm + ban);
        row("contradiction, replace", npm, ban, Replace, {}, ban);
        row("contradiction, drop", npm, ban, Drop, {});
        row("under a heading of bans", "## Don'ts\n\n" + npm, npm, Undecided, "May contradict");
        row("under a lead-in of bans", "You must never:\n" + npm, npm, Undecided, "May contradict");
        row("under a bullet of bans", "- Never:\n  " + npm, npm, Replace, "May contradict");
        row("managed text is not replaced", "<!-- BEGIN x -->\n" + npm + "<!-- END x -->\n", ban, Replace, "May");
        row("the right twin is replaced", npm + "- Old tools, kept as a record of the past\n  " + npm, ban, Replace, {},
            ban + "- Old tools, kept as a record of the past\n  " + npm);
    }

    void overlapsAreResolved()
    {
        QFETCH(QByteArray, canon);
        QFETCH(QByteArray, rule);
        QFETCH(Move::Resolution, resolution);
        QFETCH(QString, reason);
        stage(canon, rule);
        const MigrationPlan plan = planFor(capsulePath(), Move{.resolution = resolution});
        QVERIFY(migrate(plan));
        QVERIFY2(plan.outcomes.first().reason.startsWith(reason), qPrintable(plan.outcomes.first().reason));
        QCOMPARE(readBytes(capsulePath()).contains(rule), !reason.isEmpty());
        QTEST(canonBytes(), "expected");
    }

    void aRuleMovesWhole_data()
    {
        QTest::addColumn<QByteArray>("delta");
        QTest::addColumn<QByteArray>("landed");
        const auto row = [](const char *name, const QByteArray &delta, const QByteArray &landed) {
            QTest::newRow(name) << delta << landed;
        };
        row("sub-bullets", "1. Lint\n   - twice\n", "- Lint\n  - twice\n");
        row("code", "- Lint:\n  ```\n  make @all\n  ```\n", "- Lint:\n  ```\n  make @all\n  ```\n");
        row("code that is not indented", "Lint:\n\n```\nmake\n```\n", "- Lint:\n  ```\n  make\n  ```\n");
        row("an import", "- Pin @scope/pkg.\n", "- Pin `@scope/pkg`.\n");
        row("a checkbox", "- [ ] Lint\n", "- Lint\n");
        row("twice", "- Lint\n- Lint\n", "- Lint\n");
    }

    void aRuleMovesWhole()
    {
        QFETCH(QByteArray, delta);
        QFETCH(QByteArray, landed);
        stage("- Be kind.\n", delta);
        QVERIFY(migrate(planFor(capsulePath())));
        QCOMPARE(canonBytes(), "- Be kind.\n" + landed);
        QCOMPARE(readBytes(capsulePath()), capsuleStaging("").replace("\n\n\n", "\n\n"));
    }

    void aRuleCanBeRewordedAndPlaced()
    {
        stage("- Be kind.\n", "- cents\n");
        QVERIFY(migrate(planFor(capsulePath(), Move{.wording = "Money is cents.", .heading = "## Money"})));
        QCOMPARE(canonBytes(), "- Be kind.\n\n## Money\n\n- Money is cents.\n");
    }

    void aRuleJoinsTheRulesMostLikeIt()
    {
        const QByteArray canon = "## Rules\n\n- Be kind.\n\n## Billing\n\n- Round invoice totals half even.\n";
        stage(canon, "- Show invoice totals in bold type.\n");
        QVERIFY(migrate(planFor(capsulePath())));
        QCOMPARE(canonBytes(), canon + "- Show invoice totals in bold type.\n");
    }

    void anImportedCapsuleIsNotItsOwnDuplicate()
    {
        stage("@CAPSULE.md\n", "- Lint\n");
        QCOMPARE(planFor(capsulePath()).outcomes.first().kind, Outcome::Kind::Moved);
    }

    void aSecretInACloseRuleIsMasked()
    {
        stage("- Deploy staging builds with " + githubToken().toUtf8() + "\n", "- Deploy staging builds weekly\n");
        const Outcome outcome = planFor(capsulePath()).outcomes.first();
        QVERIFY(outcome.reason.contains("with •"));
        QVERIFY(outcome.overlap->text.endsWith("•"));
    }

    void anAgentHandoffRecordsTheMove()
    {
        const QByteArray blank = readResource("templates/agent-handoff.md");
        writeBytes(capsulePath(), blank + "\n## Constraints\n\n- Money is cents.\n");
        QVERIFY(migrate(planFor(capsulePath(), Move(), Concept::Rules)));
        QVERIFY(readBytes(capsulePath()).contains("This Session\n\n- Added to `CLAUDE.md`: Money is cents.\n"));
        QCOMPARE(readBytes(capsulePath()).count("Money"), 1);
    }

    void aResumeAnchorFillsMemoryAndRecords()
    {
        const QByteArray anchor = readResource("templates/resume-anchor.md")
            + "\n## Gotchas\n\n- The clock is UTC.\n\n## Decisions\n\n- Use Redis — locks are cheap\n";
        const QString path = m_project->path(".handoff/CURRENT.md");
        writeBytes(path, anchor);
        m_project->write("docs/decisions/007_fonts.md", "# 7. Fonts\n");
        m_project->write("docs/decisions/2025-01-01-notes.md", "# Notes\n");
        QVERIFY(migrate(planFor(path, Move(), Concept::Gotchas)));
        QCOMPARE(m_project->read("MEMORY.md"), "## Facts\n\n- The clock is UTC.\n");
        QVERIFY(migrate(planFor(path, Move(), Concept::Decisions)));
        QCOMPARE(m_project->read("docs/decisions/008-use-redis.md"),
                 "# 8. Use Redis\n\nStatus: accepted\n\n## Decision\n\nUse Redis — locks are cheap\n");
        QVERIFY(readBytes(path).endsWith("- Use Redis — see `docs/decisions/008-use-redis.md`\n"));

        QCOMPARE(planFor(path, Move(), Concept::Decisions).outcomes.first().kind, Outcome::Kind::Duplicate);
        writeBytes(path, anchor);
        QCOMPARE(planFor(path, Move(), Concept::Decisions).outcomes.first().kind, Outcome::Kind::Duplicate);
        writeBytes(path, QByteArray(anchor).replace(" — locks are cheap", ""));
        QCOMPARE(planFor(path, Move(), Concept::Decisions).outcomes.first().kind, Outcome::Kind::Undecided);
    }

    void aFailedWriteLosesNoRule_data()
    {
        QTest::addColumn<int>("failing");
        QTest::newRow("first canon file") << 0;
        QTest::newRow("second canon file") << 1;
        QTest::newRow("capsule") << 2;
    }

    void aFailedWriteLosesNoRule()
    {
        QFETCH(int, failing);
        stage("- Be kind.\n", "- Lint\n- Money is cents.\n");
        const QList<Move> moves{{.passage = {{1, 0}}},
                                {.passage = {{1, 1}}, .target = m_project->path("CLAUDE.local.md")}};
        MigrationPlan plan = planFor(capsulePath(), moves);
        // No folder can be made beneath a file, and only the write itself finds that out.
        (failing < 2 ? plan.canon[failing] : plan.capsule).before = {capsulePath() + "/x/y.md"};
        QVERIFY(rehearse(plan));
        QCOMPARE(migrate(plan).error().cause, WriteError::Cause::Disk);
        QCOMPARE(canonBytes().contains("Lint"), failing > 0);
        QCOMPARE(readBytes(capsulePath()), capsuleStaging("- Lint\n- Money is cents.\n"));

        QVERIFY(migrate(planFor(capsulePath(), moves)));
        const QByteArray all = canonBytes() + m_project->read("CLAUDE.local.md") + readBytes(capsulePath());
        QCOMPARE(all.count("Lint"), 1);
        QCOMPARE(all.count("Money"), 1);
    }

    void aChangeSinceThePreviewStopsIt_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"CLAUDE.md", "CAPSULE.md", "holds-the-duplicate.md"})
            QTest::newRow(name) << name;
    }

    void aChangeSinceThePreviewStopsIt()
    {
        QFETCH(QString, name);
        stage("@holds-the-duplicate.md\n", "- Lint\n- Money is cents.\n");
        m_project->write("holds-the-duplicate.md", "- Lint\n");
        const MigrationPlan plan = planFor(capsulePath());
        m_project->write(name, "Theirs\n");
        QCOMPARE(migrate(plan).error().cause, WriteError::Cause::ChangedOnDisk);
        QCOMPARE(m_project->read(name), "Theirs\n");
        QVERIFY(!canonBytes().contains("Money"));
    }

    void undoRestoresEveryFile()
    {
        stage("- Be kind.\r\n", "- Lint\n- Sign\n");
        const QString local = m_project->path("CLAUDE.local.md");
        const QList<Move> moves{{.passage = {{1, 0}}}, {.passage = {{1, 1}}, .target = local}};
        QVERIFY(undoMigration(migrate(planFor(capsulePath(), moves)).value()));
        QCOMPARE(canonBytes(), "- Be kind.\r\n");
        QCOMPARE(readBytes(capsulePath()), capsuleStaging("- Lint\n- Sign\n"));
        QVERIFY(!QFile::exists(local));
    }

    void undoDeclinesWhole()
    {
        stage("- Be kind.\n", "- Lint\n");
        const Migration migration = migrate(planFor(capsulePath())).value();
        const QByteArray written = canonBytes();
        m_project->write("CLAUDE.md", written + "- Later\n");
        QVERIFY(undoMigration(migration).error().message.contains("CLAUDE.md has changed"));
        m_project->write("CLAUDE.md", written);
        QFile::setPermissions(m_project->path("CLAUDE.md"), QFile::ReadOwner);
        QVERIFY(undoMigration(migration).error().message.contains("read-only"));
        QVERIFY(!readBytes(capsulePath()).contains("Lint"));
    }

    void twiceEqualsOnceAndOtherLinesStay()
    {
        const QByteArrayList blocks =
            QByteArray("# App|## Rules|## Testing|### Money|**Constraints**|## Never|Some prose.|Never:|- Be kind.|"
                       "* Test all money code.\n* Sign.|1. One\n   - two|```\n## Rules\n```|> Quote|---|<!-- note -->|"
                       "<!-- BEGIN x -->\n## Rules\n- Theirs\n<!-- END x -->|    code|## 2025-01-02|## 2025-01-03")
                .split('|');
        const QByteArrayList rules =
            QByteArray("- Money is cents.|- Be kind.|- Never be kind.|- Pin @a/b|- [x] Test first\n  - always|"
                       "- Reason: speed wins|- [instruction] Ask twice|- 金额用整数|- Lint:\n  ```\n  make\n  ```")
                .split('|');
        for (quint32 seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            QByteArray canon;
            QByteArray deltas;
            for (int n = random.bounded(9); n > 0; --n)
                canon += blocks[random.bounded(blocks.size())] + (random.bounded(3) > 0 ? "\n\n" : "\n");
            for (int n = random.bounded(1, 5); n > 0; --n)
                deltas += rules[random.bounded(rules.size())] + '\n';
            stage(seed % 3 == 0 ? canon.replace("\n", "\r\n") : canon, deltas);
            QVERIFY(migrate(planFor(capsulePath())));
            const QByteArray once = canonBytes();
            const QByteArray capsuleOnce = readBytes(capsulePath());
            const QByteArray context = canon + "\n=====\n" + deltas + "=====\n" + once;
            QVERIFY2(keepsLinesInOrder(canon, once), context);
            QVERIFY2(keepsLinesInOrder(capsuleOnce, capsuleStaging(deltas)), context);

            QVERIFY(migrate(planFor(capsulePath())));
            QVERIFY2(canonBytes() == once && readBytes(capsulePath()) == capsuleOnce, context);
            // As after a crash between the two writes.
            writeBytes(capsulePath(), capsuleStaging(deltas));
            QVERIFY(migrate(planFor(capsulePath())));
            QVERIFY2(canonBytes() == once && readBytes(capsulePath()) == capsuleOnce, context);
        }
    }
};

CAPSULE_TEST(tst_Migration)
#include "tst_migration.moc"
