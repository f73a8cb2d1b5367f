#include "model/migration/suggestions.h"
#include "model/project/opening.h"
#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// Finding rules wherever they stand, and moving items, rows and sections.
class tst_Passages : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    const QByteArray m_canon = "## Rules\n\n- Be kind.\n";

    QString path() const { return m_project->path("HANDOFF.md"); }

private slots:
    void init() { m_project.emplace(ScratchProject::Git::No); }

    void aRuleIsSuggestedWithItsReason_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *text, const char *reason) {
            QTest::newRow(QByteArray(text).simplified()) << QByteArray(text) << reason;
        };
        row("## Convention deltas\n\n- Tabs.\n", "delta");
        row("## Constraints\n\n- Euros only.\n", "heading");
        row("## Don't touch\n\n- The tax table.\n", "heading");
        row("## Status\n\n- Always run the replay before a release.\n", "wording");
        row("## Status\n\nHandlers must be idempotent.\n", "wording");
        row("## Status\n\n- 提交前必须运行测试\n", "wording");
        row("## Gotchas\n\n- The importer needs a clean cache.\n", "wording");
        row("## Areas\n\n| Area | Note |\n|---|---|\n| Web | Served from the edge |\n| API | Never log a request body "
            "|\n",
            "wording");
        row("## Gotchas\n\n- The old clock is in UTC.\n", "age");
        row("## Status\n\n- The importer needs a clean cache.\n", "");
        row("## Status\n\n- The job never finished on Friday.\n", "");
        row("## Status\n\n- It fails with “the path must be absolute”.\n", "");
        row("## Status\n\n- Do not merge it yet.\n", "");
        row("## Concrete steps\n\nBoth builds must exit with zero.\n", "");
        row("## Next steps\n\n- We must ship the importer.\n", "");
        row("## Status\n\n- [ ] The logo must be blue.\n", "");
    }

    void aRuleIsSuggestedWithItsReason()
    {
        QFETCH(QByteArray, text);
        m_project->write("HANDOFF.md", "# Notes\n\n" + text);
        const Outline outline = openCapsule(path()).value().outline;
        const auto versionsOf = [&](ItemRef ref) {
            return outline.contentOf(ref).contains(u"old") ? lastingVersions : 1;
        };
        QStringList reasons;
        for (const Suggestion &suggestion : suggestRules(outline, versionsOf))
            reasons += idOf(suggestion.reason);
        QTEST(reasons.join(u' '), "reason");
    }

    void aPassageTakesItsContextAndLeavesNoDebris_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QList<int>>("lines");
        QTest::addColumn<QByteArray>("landed");
        QTest::addColumn<QByteArray>("left");
        const auto row = [](const char *name, const QByteArray &text, const QList<int> &lines, const QByteArray &landed,
                            const QByteArray &left = {}) { QTest::newRow(name) << text << lines << landed << left; };
        row("a heading's subject", "## Undo stack\n\n- Max 50 entries\n\n", {5}, "- Undo stack: Max 50 entries\n");
        row("a subject that it names", "## Undo stack\n\n- Undo is linear\n- b\n\n", {5}, "- Undo is linear\n",
            "## Undo stack\n\n- b\n\n");
        row("nested headings", "## Gotchas\n\n### Fonts\n\n- Embed them\n\n---\n\n", {7}, "- Fonts: Embed them\n");
        row("a heading of bans", "## Don't touch\n\n- The tax table\n\n", {5}, "- Don't touch: The tax table\n");
        row("a ban's word in the reason",
            "## Don't touch\n\n- The plain content type of the form, which is there to avoid a preflight\n\n", {5},
            "- Don't touch: The plain content type of the form, which is there to avoid a preflight\n");
        row("a lead-in of bans", "## Status\n\nFine.\n\nNever:\n\n- Force push\n\n", {9}, "- Never: Force push\n",
            "## Status\n\nFine.\n\n");
        row("a lead-in with its list", "## Status\n\nA release must have:\n\n1. a tag\n2. notes\n\n", {5},
            "- A release must have:\n  1. a tag\n  2. notes\n");
        const QByteArray head = "## Status\n\n| Area | Rule |\n|---|---|\n";
        row("a row", head + "| API | No `a\\|b` |\n| Web | Fast |\n\n", {7}, "- API — Rule: No `a|b`\n",
            head + "| Web | Fast |\n\n");
        row("all rows", head + "| API | Terse |\n| Web | Fast |\n\n", {7, 8},
            "- API — Rule: Terse\n- Web — Rule: Fast\n");
        row("a section", "## Billing\n\nMind:\n\n* Round @half up\n\n### Tax\n\n```\nx\n```\n\n", {3},
            "\n## Billing\n\nMind:\n\n* Round `@half` up\n\n### Tax\n\n```\nx\n```\n");
        row("a section that the canon has", "## Rules\n\n- Be kind.\n- Sign tags.\n\n", {3}, "- Sign tags.\n");
        row("a deeper section", "## Status\n\nFine.\n\n### Tax\n\n- a\n\n#### EU\n\n- b\n\n", {7},
            "\n## Tax\n\n- a\n\n### EU\n\n- b\n", "## Status\n\nFine.\n\n");
    }

    void aPassageTakesItsContextAndLeavesNoDebris()
    {
        QFETCH(QByteArray, text);
        QFETCH(QList<int>, lines);
        QFETCH(QByteArray, landed);
        QFETCH(QByteArray, left);
        const QByteArray end = "## Next\n\n1. Ship it.\n";
        layFiles(*m_project, {"CLAUDE.md", m_canon});
        // The second round is as after a crash between the two writes.
        for (int round = 0; round < 2; ++round) {
            m_project->write("HANDOFF.md", "# Notes\n\n" + text + end);
            QVERIFY(migrate(planLines(path(), lines)));
            QCOMPARE(m_project->read("CLAUDE.md"), m_canon + landed);
            QCOMPARE(readBytes(path()), "# Notes\n\n" + left + end);
        }
    }

    void aSectionMovesOnceAndNoOtherLineChanges()
    {
        const QByteArrayList blocks =
            QByteArray("Some prose.;Never:\n- Push;- Be kind.;* Sign.\n* Lint.;1. One\n   - two;```\n## Rules\n```;"
                       "> Quote;| a | b |\n|---|---|\n| c | d |;### Deeper\n\n- Ask.")
                .split(';');
        const QByteArrayList titles{"Rules", "Money", "Don'ts"};
        for (quint32 seed = 0; seed < 100; ++seed) {
            QRandomGenerator random(seed);
            const auto section = [&] {
                QByteArray text = "## " + titles[random.bounded(titles.size())] + "\n";
                for (int n = random.bounded(1, 5); n > 0; --n)
                    text += '\n' + blocks[random.bounded(blocks.size())] + '\n';
                return text;
            };
            const QByteArray canon = "# App\n\n" + section();
            const QByteArray rest = "# Notes\n\n## Status\n\nFine.\n";
            const QByteArray capsule = rest + '\n' + section();
            layFiles(*m_project, {"CLAUDE.md", canon, "HANDOFF.md", capsule});
            QVERIFY(migrate(planLines(path(), {7})));
            const QByteArray once = m_project->read("CLAUDE.md");
            const QByteArray context = canon + "=====\n" + capsule + "=====\n" + once;
            QVERIFY2(readBytes(path()) == rest, context);
            qsizetype at = -1;
            const QByteArrayList lines = once.split('\n');
            for (const QByteArray &line : canon.split('\n')) {
                at = lines.indexOf(line, at + 1);
                QVERIFY2(at >= 0, context);
            }
            for (const QByteArray &line : capsule.sliced(rest.size()).split('\n').sliced(2))
                QVERIFY2(lines.contains(line), context);

            m_project->write("HANDOFF.md", capsule);
            QVERIFY(migrate(planLines(path(), {7})));
            QVERIFY2(m_project->read("CLAUDE.md") == once && readBytes(path()) == rest, context);
        }
    }

    void anOrdinaryRewordingIsNoticed()
    {
        const QList<QByteArrayList> pairs{
            {"Always run the tests before committing.", "Execute the test suite before every commit."},
            {"Store money as integer cents.", "Monetary amounts are kept in cents as integers, never floats."},
            {"Never edit generated files by hand.", "Do not manually modify a generated file."}};
        for (const QByteArrayList &pair : pairs) {
            layFiles(*m_project,
                     {"CLAUDE.md", "- " + pair[0] + '\n', "HANDOFF.md", capsuleStaging("- " + pair[1] + '\n')});
            QVERIFY2(planFor(path()).outcomes.first().reason.startsWith("Close to"), pair[1]);
        }
    }

    void aCanonSectionMovesToAScopedFileWithItsImports()
    {
        layFiles(*m_project, {"CLAUDE.md", "# App\n\n## Web API\n\nSee @api.md now.\n\n" + m_canon, "api.md", "a"});
        QVERIFY(migrate(planLines(m_project->path("CLAUDE.md"), {3}, {.scopes = {"src/**"}})));
        QCOMPARE(m_project->read("CLAUDE.md"), "# App\n\n" + m_canon);
        QCOMPARE(m_project->read(".claude/rules/web-api.md"),
                 "---\npaths:\n  - \"src/**\"\n---\n\n## Web API\n\nSee @../../api.md now.\n");
    }

    void aCanonImportsTheFileThatItsSectionMovesTo()
    {
        layFiles(*m_project, {"CLAUDE.md", "# App\n\n## API\n\n- Be terse.\n\n" + m_canon});
        QVERIFY(migrate(planLines(m_project->path("CLAUDE.md"), {3}, {.target = m_project->path("docs/api.md")})));
        QCOMPARE(m_project->read("CLAUDE.md"), "# App\n\n@docs/api.md\n\n" + m_canon);
        QCOMPARE(m_project->read("docs/api.md"), "## API\n\n- Be terse.\n");
    }

    void aCanonSectionStaysIfAnAgentWouldLoseIt()
    {
        layFiles(*m_project, {"AGENTS.md", "# App\n\n" + m_canon});
        QVERIFY(
            planLines(m_project->path("AGENTS.md"), {3}).outcomes.first().reason.startsWith("Codex would lose this"));
    }
};

CAPSULE_TEST(tst_Passages)
#include "tst_passages.moc"
