#include "tests/model/verify/verified.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Facts : public QObject {
    Q_OBJECT

    static QByteArray numberedLines(int count)
    {
        QByteArray text;
        for (int line = 1; line <= count; ++line)
            text += "step(" + QByteArray::number(line) + ");\n";
        return text;
    }

private slots:
    void aMovedPathIsFixedWhereverItIsNamed()
    {
        HandedOver shop(
            {{"src/pay/card.ts", numberedLines(9)}, {"docs/run.md", "Run it.\n"}, {"lib/mail.ts", "mail();\n"}},
            "## State\n\n- The bug was in `src/pay/card.ts`\n- All of `src/pay/`\n- See [how](run.md)\n- Plain "
            "src/pay/card.ts too\n\n"
            "| File | Job |\n|---|---|\n| `mail.ts` | Mail |\n",
            "docs/HANDOFF.md");
        shop.git({"mv", "src/pay", "src/billing"});
        shop.git({"mv", "docs/run.md", "docs/running.md"});
        shop.git({"mv", "lib/mail.ts", "lib/post.ts"});
        const QString commit = shop.commit("Rename");
        const Verified verified = shop.verified();
        QCOMPARE(verified.states(), "OOOOO");
        QCOMPARE(verified.doubt().evidence.commit.id, commit);
        QCOMPARE(verified.fixed(),
                 QString(verified.outline.text)
                     .replace("src/pay", "src/billing")
                     .replace("run.md", "running.md")
                     .replace("mail.ts", "post.ts"));
    }

    void nowIsTheWorkTree()
    {
        HandedOver shop({{"src/a.ts", "a();\n"}, {"lib/b.ts", "b();\n"}, {"c.ts", "c();\n"}},
                        "## State\n\n- `src/a.ts`\n- `lib/`\n- `c.ts`\n");
        QVERIFY(QFile::remove(shop.path("src/a.ts")) && QDir(shop.path("lib")).removeRecursively());
        shop.git({"mv", "c.ts", "d.ts"});
        QCOMPARE(shop.doubts(), "3 path-missing, 4 path-missing, 5 path-missing");
        QCOMPARE(shop.verified().doubt(2).replacement, "d.ts");
    }

    void rewordingDoesNotHideThatAPathIsGone()
    {
        HandedOver shop({{"src/a.ts", "a();\n"}}, "## State\n\n- Start at `src/a.ts`\n");
        shop.git({"rm", "--quiet", "src/a.ts"});
        shop.commit("Remove");
        shop.commitFile("HANDOFF.md", "## State\n\n- Begin with `src/a.ts`\n");
        QCOMPARE(shop.doubts(), "3 path-missing");
    }

    void aPathThatTheWriterKnewToBeGoneIsAtMostAHint()
    {
        HandedOver shop({{"src/a.ts", "a();\n"}}, "## State\n\n- Start at `src/a.ts`\n");
        shop.git({"rm", "--quiet", "src/a.ts"});
        shop.commitFile("HANDOFF.md", "## State\n\n- The tag v1 holds `src/a.ts`\n");
        QCOMPARE(shop.doubts(), "3 path-missing?");
        shop.commitFile("HANDOFF.md", "## State\n\n- `src/a.ts` held the sums. We deleted it.\n");
        QCOMPARE(shop.doubts(), "3 path-missing?");
        shop.commitFile("HANDOFF.md", "## Removed experiments\n\n- `src/a.ts`\n\n## Layout\n\n- `src/a.ts` sums\n");
        QCOMPARE(shop.doubts(), "7 path-missing");
    }

    void aNameInAReportOfThePastOrFarIntoALongNoteIsNoWarning()
    {
        HandedOver shop({{"a.ts", "class RetryQueue {}\n"}},
                        "## State\n\n- Previously: mail went through `RetryQueue`\n"
                        "- The outage, closed 2025-03-01, began in `RetryQueue`\n- Mail goes through `RetryQueue`\n- "
                            + QByteArray("Mail is slow. ").repeated(50) + "See `RetryQueue`\n");
        shop.commitFile("a.ts", "1");
        QCOMPARE(shop.doubts(), "5 name-gone, 6 name-gone?");
    }

    void aPathThatNeverExistedIsAtMostAHint()
    {
        const HandedOver shop({{"src/a.ts", "1"}, {".gitignore", "*.local.json\n"}},
                              "## State\n\n- `src/b.ts`\n- `src/my.local.json`\n- `elsewhere/b.ts`\n- Reads and/or "
                              "writes\n\n## Next\n\n- Fill `src/c.ts`\n");
        QCOMPARE(shop.doubts(), "3 path-unknown?");
    }

    void whatASparseCheckoutLeavesOutIsStillThere()
    {
        HandedOver shop({{"src/a.ts", "class TaxRule {}\n"}, {"docs/b.ts", "TaxRule;\n"}},
                        "## State\n\n- `src/a.ts` in `src/` has `TaxRule`\n");
        shop.commitFile("docs/b.ts", "1");
        shop.git({"sparse-checkout", "set", "docs"});
        QCOMPARE(shop.doubts(), "");
        shop.git({"sparse-checkout", "set", "--sparse-index", "docs"});
        QCOMPARE(shop.verified().states(), "K");
    }

    void aChangeToWhatIsNamedTouchesTheStatement()
    {
        HandedOver shop(
            {{".gitignore", "a\n"}, {"lib/a.ts", "1"}, {"b.ts", "1"}},
            "## State\n\n- `.gitignore`\n- `lib/a.ts::parse()`\n- `lib/`\n- `b.ts`\n- The client is happy\n");
        QCOMPARE(shop.verified().states(), "SSSS-");
        shop.write(".gitignore", "b\n");
        shop.commitFile("lib/a.ts", "2");
        QCOMPARE(shop.verified().states(), "TTTS-");
        QCOMPARE(shop.verified().judgement(2).touchedPaths, QStringList{"lib/a.ts"});
    }

    void aNameIsGoneOnlyIfNoCodeHasIt()
    {
        HandedOver shop({{"a.ts", "class RetryQueue {}\nclass MailQueue {}\nclass OldQueue {}\nclass JobQueue {}\n"},
                         {"b.ts", "new JobQueue();\n"}},
                        "## State\n\n- Retries use `RetryQueue`\n- Mail uses `MailQueue`\n- `OldQueue` is "
                        "deprecated\n- Jobs use `JobQueue`\n- So does `NeverQueue`\n"
                        "- Added `RetryQueue`\n");
        shop.write("mail.ts", "class MailQueue {}\n");
        const QString commit = shop.commitFile("a.ts", "// RetryQueue was here\n");
        QCOMPARE(shop.doubts(), "3 name-gone");
        const Evidence evidence = shop.verified().doubt().evidence;
        QCOMPARE(evidence.commit.id, commit);
        QVERIFY(evidence.isLineRemoved && evidence.lineText == "class RetryQueue {}");
    }

    void scriptsAndTargetsAreLookedUp()
    {
        HandedOver shop({{"package.json", R"({"scripts": {"replay": "a", "lint": "b", "seed": "c"}})"},
                         {"Makefile", "build test: a\n\tcc\n"},
                         {"justfile", "ship env:\n  up\n"}},
                        "## Commands\n\n```sh\nnpm run replay -- --month 10\nnpm run lint\nyarn add left-pad\nmake "
                        "test\nmake build\njust ship prod\npnpm seed\n"
                        "npm run never\n```\n\nPlease make test data first.\n",
                        "CLAUDE.md");
        shop.write("package.json", R"({"scripts": {"lint": "b"}, "dependencies": {"replay": "1"}})");
        shop.write("tools/package.json", R"({"scripts": {"seed": "c"}})");
        shop.write("Makefile", ".PHONY: test\nbuild: a\n\tcc\n");
        shop.commitFile("justfile", "deploy env:\n  up\n");
        QCOMPARE(shop.doubts(), "4 command-missing, 7 command-missing, 9 command-missing, 11 command-missing?");
    }

    void aLineIsFollowedToWhereItWent()
    {
        HandedOver shop(
            {{"src/a.ts", numberedLines(30)}},
            "## State\n\n- `src/a.ts:2`\n- `a.ts:12-14`\n- Line 20 of `src/a.ts`\n- `src/a.ts:25`\n- `src/a.ts:99`\n");
        shop.commitFile("src/a.ts", "a();\nb();\n" + numberedLines(30));
        QCOMPARE(shop.doubts(), "");
        const QString commit = shop.commitFile("src/a.ts",
                                               numberedLines(30)
                                                   .replace("step(9);\n", QByteArray("more();\n").repeated(11))
                                                   .replace("step(25)", "other()"));
        const Verified verified = shop.verified();
        QCOMPARE(verified.doubts(), "4 line-moved, 5 line-moved, 6 line-moved");
        QCOMPARE(verified.doubt(1).evidence.commit.id, commit);
        QCOMPARE(verified.fixed(),
                 QString(verified.outline.text).replace("12-14", "22-24").replace("Line 20", "Line 30"));
    }

    void versionsAreComparedWithTheManifests()
    {
        const auto manifest = [](const QByteArray &own, const QByteArray &react, const QByteArray &zod) {
            return "{\n\"version\": \"" + own + "\",\n\"dependencies\": {\n\"react\": \"^" + react + "\",\n\"zod\": \""
                + zod + "\",\n\"uuid\": \"9.0.0\"}}";
        };
        HandedOver shop({{"package.json", manifest("1.2.0", "18.2.0", "3.1.0")},
                         {"Cargo.toml", "[dependencies]\naxum = { version = \"0.6\" }\n"}},
                        "## State\n\n- The portal is on React 18\n- Current version: 1.2.0\n- Served by axum 0.6\n- "
                        "Zod 3 checks input\n- Refunds came in 1.2.0\n"
                        "- Needs React 18 or later\n- Ids are UUID v4\n");
        shop.write("Cargo.toml", "[dependencies]\naxum = { version = \"0.7\" }\n");
        shop.commitFile("package.json", manifest("1.3.1", "19.1.0", "3.9.0"));
        const Verified verified = shop.verified();
        QCOMPARE(verified.doubts(), "3 version-stale, 4 version-stale, 5 version-stale, 9 version-stale?");
        QVERIFY(verified.fixed().contains("on React 19\n- Current version: 1.3.1\n- Served by axum 0.7\n"));
        QCOMPARE(verified.doubt().evidence.line, 4);
    }

    void uncommittedWorkIsStaleOnceItIsCommitted()
    {
        HandedOver shop({{"a.ts", "1"}, {"b.ts", "1"}},
                        "## State\n\n- The fix in `a.ts` is uncommitted\n- So is `b.ts`: not committed yet\n- "
                        "Uncommitted changes: none\n- Never leave work uncommitted\n");
        shop.write("a.ts", "2");
        QCOMPARE(shop.doubts(), "");
        const QString commit = shop.commit("Fix");
        QCOMPARE(shop.doubts(), "3 status-stale");
        QCOMPARE(shop.verified().doubt().evidence.commit.id, commit);
    }

    void talkOfUncommittedWorkInGeneralIsNoStatus()
    {
        HandedOver shop({},
                        "## State\n\n- The release script discards uncommitted work\n- The fix is uncommitted\n"
                        "- If a step fails, files stay uncommitted\n");
        shop.commitFile("CLAUDE.md", "## Notes\n\n- Two checkouts share their uncommitted work\n");
        shop.commitFile("a.ts", "1");
        QCOMPARE(shop.doubts(), "4 status-stale");
        QCOMPARE(Verified(shop.path("CLAUDE.md")).doubts(), "");
    }

    void pushingAndMergingMakeAStatusStale()
    {
        HandedOver shop({}, "## State\n\n- Three commits are not pushed\n- `feat/tax` is not merged\n");
        shop.git({"update-ref", "refs/remotes/origin/main", "HEAD~"});
        shop.git({"switch", "--quiet", "--create", "feat/tax"});
        shop.commitFile("a.ts", "1");
        QCOMPARE(shop.doubts(), "");
        shop.git({"switch", "--quiet", "main"});
        shop.git({"merge", "--quiet", "feat/tax"});
        shop.git({"update-ref", "refs/remotes/origin/main", "HEAD"});
        QCOMPARE(shop.doubts(), "3 status-stale, 4 status-stale");
    }
};

CAPSULE_TEST(tst_Facts)
#include "tst_facts.moc"
