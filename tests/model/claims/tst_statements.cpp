#include "model/formats/formats.h"
#include "tests/model/verify/verified.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Statements : public QObject {
    Q_OBJECT

    static QList<Statement> read(const QString &text, const QString &path = "HANDOFF.md")
    {
        return statementsOf(parseOutline(text, {.path = path}));
    }

    /// The wordings, with "!" before open work.
    static QStringList wordings(const QString &text, const QString &path = "HANDOFF.md")
    {
        QStringList found;
        for (const Statement &statement : read(text, path))
            found += (statement.isOpenWork() ? "!" : "") + statement.wording;
        return found;
    }

    /// The subjects of paths and names: "+" to be made, "-" to be removed, "~" only mentioned.
    static QString named(const QString &item)
    {
        QStringList found;
        for (const Claim &claim : read("## State\n\n- " + item).value(0).claims) {
            if (claim.kind == Claim::Kind::Path || claim.kind == Claim::Kind::Name)
                found += QStringList{"", "+", "-", "~"}[int(claim.stance)] + claim.subject;
        }
        return found.join(u' ');
    }

private slots:
    void nestedItemsAndTableRowsAreStatementsOfTheirOwn()
    {
        const QString text = "## State\n\n- Billing\n  runs nightly\n  - Retries\n    - Twice\n  - [ ] Alerts\n\n| A | "
                             "B |\n|---|---|\n| one | two |\n";
        QCOMPARE(wordings(text), (QStringList{"Billing runs nightly", "Retries", "Twice", "!Alerts", "| one | two |"}));
        QCOMPARE(read(text)[1].range.of(text), u"  - Retries\n    - Twice");
        QCOMPARE(text.sliced(read(text)[3].checkbox->start - 1, 5), "[ ] A");
    }

    void oneTextIsReadAnewUnderAnotherName()
    {
        const QString text = "## Before a release\n\n- [ ] Tag it\n";
        QCOMPARE(wordings(text, "HANDOFF.md"), QStringList{"!Tag it"});
        QCOMPARE(wordings(text, "CLAUDE.md"), QStringList{"Tag it"});
    }

    void finishedWorkSaysNothingAboutNow()
    {
        QCOMPARE(wordings("## Done\n\n- Refunds\n- [ ] Forgotten\n\n## Next steps\n\n- [x] Tax\n  - Rounding\n- "
                          "~~Export~~\n- Import\n\n"
                          "| Task | Status |\n|---|---|\n| Login | Resolved (May) |\n| Logout | open |\n"),
                 (QStringList{"!Forgotten", "!Import", "!| Logout | open |"}));
    }

    void wordingCanMakeOpenWorkButAStandingRuleIsNone()
    {
        QCOMPARE(wordings("## State\n\n- Export is not yet wired\n- Export works\n"),
                 (QStringList{"!Export is not yet wired", "Export works"}));
        QCOMPARE(wordings("## Before a commit\n\n- [ ] Add tests\n- Add a changelog line\n- Never leave a TODO\n",
                          "CLAUDE.md"),
                 (QStringList{"Add tests", "Add a changelog line", "Never leave a TODO"}));
    }

    void theFingerprintOutlastsMovingAndWrappingButNotRewording()
    {
        const QString fingerprint = read("## Next\n\n1. Add the tax report\n").first().fingerprint;
        QCOMPARE(read("## Next\n\n- Other\n- [ ] Add the\n  tax report\n").last().fingerprint, fingerprint);
        QCOMPARE_NE(read("## Next\n\n1. Add the VAT report\n").first().fingerprint, fingerprint);
    }

    void aNameIsJudgedByItsClause_data()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *item, const char *expected) { QTest::newRow(item) << item << expected; };
        row("The bug was in `src/a.ts`", "src/a.ts");
        row("`src/a.ts` was removed, and `src/b.ts` parses now", "~src/a.ts src/b.ts");
        row("We deleted `a.py`, `b.py` and `c.py`. See `d.py`", "~a.py ~b.py ~c.py d.py");
        row("It moved from `lib/a.go` to `pkg/a.go`", "~lib/a.go pkg/a.go");
        row("`a.py` — deleted", "~a.py");
        row("`a.py` → `b.py`", "~a.py b.py");
        row("Name them by date, e.g. `logs/may.txt`", "~logs/may.txt");
        row("`alt.py` wurde entfernt", "~alt.py");
        row("已删除 `old.py`；入口是src/main.py文件", "~old.py src/main.py");
        row("`.gitignore` and `lib/a.ts::parse()`", ".gitignore lib/a.ts parse");
        row("See [the guide](docs/my%20guide.md#top) and src/app.rs.", "docs/my guide.md src/app.rs");
        row("At https://example.com/a/b.js, `~/notes/a.md` and `/etc/app/a.yml`", "");
        row("`app/[id]/page.tsx` and `src/**/*.ts`", "app/[id]/page.tsx");
        row("[ ] Add `TaxRule` and `TaxTable` to `tax.ts`", "+TaxRule +TaxTable tax.ts");
        row("[ ] Add `TaxRule` tests", "TaxRule");
        row("[ ] Add `checkStock()` to the nightly job", "checkStock");
        row("[ ] `TaxRule(BaseModel)` 추가", "+TaxRule ~BaseModel");
        row("[ ] Remove the old `LegacyQueue`", "-LegacyQueue");
    }

    void aNameIsJudgedByItsClause()
    {
        QFETCH(const QString, item);
        QTEST(named(item), "expected");
    }

    void anyJumbleOfMarkupKeepsItsRangesInside()
    {
        const QStringList parts{"\n",        "\n- ",   "\n  - ",      "[ ] ",   "`",    "```",    "|",
                                "\n|-|-|\n", "a/b.ts", ":12",         " ",      "add ", "FooBar", "(",
                                "](",        ")",      "\n## Next\n", "v1.2.3", "删除", ".",      "npm run x",
                                "→",         "\t",     "uncommitted", "*"};
        QRandomGenerator random(7);
        for (int round = 0; round < 400; ++round) {
            QString text;
            for (int i = 0; i < 40; ++i)
                text += parts[random.bounded(parts.size())];
            for (const Statement &statement : read(text)) {
                QVERIFY2(statement.range.contains(statement.content), qPrintable(text));
                for (const Claim &claim : statement.claims)
                    QVERIFY2(statement.content.contains(claim.range), qPrintable(text));
            }
        }
    }
};

CAPSULE_TEST(tst_Statements)
#include "tst_statements.moc"
