#include "model/formats/formats.h"
#include "tests/model/lint/checked.h"
#include "tests/model/outline/samples.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

// The rules that need no repository. Each case is a well-written file with one part replaced.
class tst_TextRules : public QObject {
    Q_OBJECT

    static QList<Finding> findingsIn(const QString &text) { return lint(parseOutline(text), {}, nullptr); }

    /// Each of `faults` gives just that rule's finding, and each of `nearMisses` gives none.
    static void cases(const char *rule, const char *format, const QString &part, const QStringList &faults,
                      const QStringList &nearMisses = {})
    {
        const QString sample = soundSample(format);
        const qsizetype start = sample.indexOf(part);
        QVERIFY2(start >= 0, qPrintable(part));
        const qsizetype length = lineAround(sample, start + part.size()).end - start;
        for (const QString &text : faults + nearMisses) {
            QTest::addRow("%s, %s: %s", rule, format, qPrintable(text.left(60).simplified()))
                << QString(sample).replace(start, length, text) << (faults.contains(text) ? rule : "");
        }
    }

    static void addStructureCases()
    {
        const QString fact = "- The card reader";
        cases("secret", "capsule", fact, {"- " + githubToken(), "- a\n\n<!-- " + githubToken() + " -->"},
              {"- The operator holds the deploy token."});
        cases("conflict-marker", "capsule", fact, {"<<<<<<< ours\n- a\n=======\n- b\n>>>>>>> theirs"},
              {"```\n<<<<<<< ours\n```", "- Look for `<<<<<<<`."});
        cases("personal-detail", "capsule", fact, {"- It is in /home/jdoe/ferry."}, {"- It is in ~/ferry."});
        cases("section-missing", "capsule", "## Dead ends\n\n-", {""}, {"## Failed approaches\nNone."});
        cases("section-duplicate", "capsule", fact, {"- a\n\n## Open loops\n\n- Fares: the table is done."},
              {"- a\n\n### State facts of the gate\n\n- b", "- a\n\n### Dead ends\n\nNone."});
        cases("section-empty", "capsule", fact, {"", "<!-- facts -->", "-"}, {"None.", "- n/a"});
        cases("section-empty", "continuity", "- The owner", {""});
        cases("placeholder", "capsule", fact, {"- TBD", "<what is true now>", "(fill in: a fact)"},
              {"<details open>", "- The TODO list is in `a.md`.", "- `<name>` is the argument."});
        cases("placeholder", "freeform", "- The office",
              {"- (same as before)", "[rest unchanged]", "- Same as before.", "*(other items unchanged)*",
               "… the rest of the file is unchanged …", "<!-- previous content unchanged -->"},
              {"- The fares are the same as before.", "- The schema is unchanged.", "- Fares (unchanged)"});
        cases("too-long", "capsule", fact, {QString("- a\n").repeated(30), "- " + QString("word ").repeated(800)},
              {QString("- b\n").repeated(20)});
        cases("too-long", "resume-anchor", "Booking is", {QString("word ").repeated(2500)});
        cases("too-long", "freeform", "- The office", {QString("- a\n").repeated(200)},
              {QString("- b\n").repeated(150)});
        cases("appended-log", "freeform", "## Harbour", {"## 2026-01-02\n\na\n\n## 2026-01-09"},
              {"## 2026-01-09", "## Audit, 2026-01-02\n\na\n\n## Deployed 2026-01-09"});
        cases("appended-log", "capsule", "Current as",
              {"Current as of commit a9cf891.\nCurrent as of commit 1b2c3d4."});
        cases("anchor-missing", "capsule", "Current as", {"", "Current as of Tuesday."}, {"Current as of v1.2."});
    }

    static void addItemCases()
    {
        cases("mission-sentence", "capsule", "Sell ferry", {"Sell tickets. Then sell snacks.", "- Tickets\n- Snacks"},
              {"Sell tickets, e.g. Day passes, with v1.2 of `a.b`.",
               "Sell tickets.\n\n## Project overview\n\nIt is a kiosk. It is red."});
        cases("decision-reason", "capsule", "- Keep bookings",
              {"- Use SQLite.", "- Use SQLite for the bookings",
               "- Decision: use SQLite\n  - Reason:", "- Use SQLite — TBD"},
              {"- Use SQLite (no server).", "- SQLite: it needs no server.", "- Use SQLite so it runs offline.",
               "- Use SQLite for durability.", "- 予約はSQLiteに保存する", "- Usamos SQLite para las reservas",
               "- Chosen:\n\n```\nsqlite\n```", "The owner settled these.\n\n- Use SQLite (no server)."});
        cases("decision-reason", "capsule", "- Keep bookings",
              {"- No cash (no till).\n\nUse SQLite.", "The owner settled these.\n\n- Use SQLite."});
        cases("deferred-reason", "agent-handoff", "- Season", {"- Season tickets."},
              {"- Passes, until fares are set."});
        cases("loop-vague", "capsule", "- Refunds", {"- Working on auth.", "- Refunds", "- Refunds are almost done"},
              {"- Auth flow: token issue works, refresh untested", "- Auth\n  - Done: sign-in", "- [x] Refunds"});
        cases("dead-end-evidence", "capsule", "- Polling",
              {"- Tried polling.", "- Polling — didn't work", "- Tried polling, it didn't work."},
              {"- Polling times out at the gate.", "- Polling: the gate answers 429."});
        cases("rule-outside-deltas", "capsule", "- The card", {"- Always round fares down."},
              {"- Never tested at sea."});
        cases("next-vague", "capsule", "1. Add", {"1. Continue the work.", "1. Should we use `a.ts`?", "1. Fix bugs"},
              {"1. Run `npm test`.", "1. Continue (blocked: no keys)", "1. Add a retry to the receipt printer."});
        cases("verified-evidence", "resume-anchor", "- Booking:", {"- Booking works."},
              {"- Booking works (not verified).", "- All 31 tests pass.", "Not verified."});
        cases("redirect", "capsule", "- The card",
              {"- See the chat for details.", "- Fares as discussed.", "- Check Slack."},
              {"- See the chat module.", "- The form rejects \"see the chat\"."});
        cases("false-status", "capsule", "- The card", {"- Everything is fine.", "- Some tests fail."},
              {"- Some tests fail: `a.test.ts`.", "- Check that everything works."});
        cases("narrative", "capsule", "- The card", {"- First I tried the gate."}, {"- The first gate is shut."});
        cases("apology", "capsule", "- The card", {"- Sorry, I broke the build."}, {"- The page says \"Sorry\"."});
        cases("raw-log", "capsule", "- The card", {"```\n" + QString("ERROR gate shut\n").repeated(4) + "```"},
              {"```\nnpm test\n```"});
    }

    static void addProtocolCases()
    {
        for (const char *format : {"agent-handoff", "resume-anchor"})
            cases("next-single", format, "Add the receipt", {"1. Run `a`.\n2. Run `b`: it is not done."},
                  {"1. Run `a`.\n   - with `-v`", "Run `a`, and look for:\n- red\n- slow",
                   "- [x] Run `a`.\n- [ ] Run `b`."});
        cases("next-single", "agent-handoff", "Add the receipt", {"None."});
        cases("metadata-field", "agent-handoff", "- **Test", {"", "- **Test status**: <!-- e.g. 4 pass -->"},
              {"- **Test status**: not verified", "- Tests: n/a",
               "\n| Field | Value |\n|---|---|\n| **Tests** | 4 pass |"});
        cases("metadata-field", "resume-anchor", "- Updated", {"- Updated: 2026-03-04 09:15", "- Updated: today"},
              {"- Updated: 2026-03-04 09:15 CET"});
        cases("decision-length", "agent-handoff", "Reasoning:", {"Reasoning: No coins. No notes. No float."});
        cases("authorization-carried", "agent-handoff", "- [authorization]",
              {"- [authorization] Deploy it.", "- You may deploy it."},
              {"- [observation] It is ready to deploy.", "- You may not deploy it."});
        cases("counter-format", "task-chain", "turns_on", {"", "- `turns_on_file`: 1", "turns_on_file: many"});
        cases("counter-limit", "task-chain", "turns_on", {"turns_on_file: 2", "turns_on_file: 3"},
              {"turns_on_file: 0"});
        cases("chain-instruction", "task-chain", "- **First", {"- Open `kiosk.html`."});
        cases("chain-instruction", "task-chain", "- `rules`", {""});
    }

private slots:
    void aRuleFiresAndItsFixEndsIt_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("rules");
        addStructureCases();
        addItemCases();
        addProtocolCases();
    }

    void aRuleFiresAndItsFixEndsIt()
    {
        QFETCH(QString, text);
        const QList<Finding> findings = findingsIn(text);
        QTEST(ruleIdsOf(findings), "rules");
        for (const Fix &fix : findings.value(0).fixes) {
            if (!fix.edits)
                continue;
            const QString fixed = applied(text, fix.edits(parseOutline(text)));
            QVERIFY2(!ruleIdsOf(findingsIn(fixed)).contains(ruleIdsOf(findings)), qPrintable(fixed));
        }
    }

    void keepingTheNewestEntryLeavesDatedOpenWork()
    {
        const QString newest = "# Handoff\n\n## 2026-06-02\n\nFares work.\n\n";
        const QString carried = "## Carried over from 2026-05-24\n\n- Refunds: the receipt is missing.\n";
        const Outline outline = parseOutline(newest + "## 2026-06-01\n\nGates work.\n\n" + carried);
        const QList<Finding> findings = lint(outline, {}, nullptr);
        const auto log = std::ranges::find(findings, Rule::AppendedLog, &Finding::rule);
        QVERIFY(log != findings.end());
        QCOMPARE(applied(outline.text, log->fixes.first().edits(outline)), newest + carried);
    }

    void noFieldsAreAskedOfASectionWhoseMeaningWasGuessed_data()
    {
        QTest::addColumn<QString>("firm");
        QTest::addColumn<QString>("guessed");
        QTest::addColumn<QString>("items");
        QTest::addColumn<QString>("rule");
        QTest::addRow("loose phrase") << "Open loops" << "Technical debt" << "- Refunds" << "loop-vague";
        QTest::addRow("boxes") << "Open loops" << "Gates" << "- [ ] Refunds" << "loop-vague";
        QTest::addRow("ideas") << "Deferred" << "Future ideas" << "- Season tickets." << "deferred-reason";
    }

    void noFieldsAreAskedOfASectionWhoseMeaningWasGuessed()
    {
        QFETCH(QString, firm);
        QFETCH(QString, guessed);
        QFETCH(QString, items);
        const QString text = soundSample("freeform") + "\n## %1\n\n" + items + '\n';
        QCOMPARE(sketchOf(parseOutline(text.arg(guessed))), sketchOf(parseOutline(text.arg(firm))));
        QTEST(ruleIdsOf(findingsIn(text.arg(firm))), "rule");
        QCOMPARE(ruleIdsOf(findingsIn(text.arg(guessed))), "");
    }

    void repeatsAreFoldedInFreeformExceptSecrets()
    {
        const QString sample = soundSample("freeform") + "\n## Decisions\n";
        QCOMPARE(findingsIn(sample + QString("- Use it.\n").repeated(5)).size(), 5);
        QCOMPARE(findingsIn(sample + QString("- Use it.\n").repeated(6)).size(), 1);
        QCOMPARE(findingsIn(sample + ("```\n" + githubToken() + "\n```\n").repeated(6)).size(), 6);
    }

    void settingsRegradeAllButSecrets()
    {
        const Project project{.settings = {.severities = {{"secret", Severity::Off},
                                                          {"anchor-missing", Severity::Off},
                                                          {"placeholder", Severity::Error}}}};
        const QList<Finding> findings = lint(parseOutline("- TBD\n- " + githubToken()), project, nullptr);
        QCOMPARE(ruleIdsOf(findings), "placeholder secret");
        QCOMPARE(findings[0].severity, Severity::Error);
        const Project mistyped{.settings = {.severities = {{"too-lung", Severity::Off}}}};
        QCOMPARE(ruleIdsOf(lint(parseOutline(soundSample("capsule")), mistyped, nullptr)), "settings-invalid");
    }

    void aFileReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        const auto row = [](const char *name, const char *pattern, const char *replacement) {
            QTest::newRow(name) << pattern << replacement;
        };
        row("CRLF", "\n", "\r\n");
        row("CR", "\n", "\r");
        row("mixed endings", "\n\n", "\r\n\n");
        row("no final newline", "\n\\z", "");
        row("trailing spaces", "\n", "  \n");
        row("tabs", "^(-|#+|\\d\\.) ", "\\1\t");
        row("no-break spaces", " ", "\u00A0");
        row("stars", "^- ", "* ");
        row("bullets", "^- ", "• ");
        row("numbers", "^(?:-|\\d\\.) ", "1) ");
        row("indented", "^(?=[-#\\d])", "  ");
        row("deeper headings", "^#", "##");
        row("one level", "^##", "#");
        row("setext", "^## (.*)", "\\1\n---");
        row("closed headings", "^## (.*)", "## \\1 ##");
        row("bold lines", "^## (.*)", "**\\1**");
        row("label lines", "^## (.*)", "\\1:");
        row("decorated headings", "^## (.*)", "## 📌 2. \\1 (draft)");
        row("blank lines above", "\\A", "\n\n");
        row("no title", "\\A# .*\n", "");
        row("a title above", "\\A", "# Ferry project\n\n");
        row("letter case", "^## Next", "## nEXT");
    }

    void aFileReadsTheSameHoweverItWasSaved()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        for (const Format &format : formats()) {
            const QString clean = soundSample(format.id)
                                      .replace("\n- `docs/spec.md`", "\n- See the chat.")
                                      .replace("The card reader is", "Everything is fine. It is");
            const QString saved =
                QString(clean).replace(QRegularExpression(pattern, QRegularExpression::MultilineOption), replacement);
            const Outline outline = parseOutline(FileText::fromBytes(saved.toUtf8()).value().text());
            QCOMPARE(outline.format->id, format.id);
            QCOMPARE(sketchOf(outline), sketchOf(parseOutline(clean)));
            QCOMPARE(ruleIdsOf(lint(outline, {}, nullptr)), ruleIdsOf(findingsIn(clean)));
        }
    }
};

CAPSULE_TEST(tst_TextRules)
#include "tst_textrules.moc"
