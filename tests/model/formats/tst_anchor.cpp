#include "model/editing/anchoredits.h"
#include "model/formats/anchor.h"
#include "model/formats/formats.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;

class tst_Anchor : public QObject {
    Q_OBJECT

    static Outline titled(const QString &body) { return parseOutline("# Handoff\n\n" + body + "\n\n## Next\n- a\n"); }
    static QString anchorIn(const Outline &outline) { return findAnchor(outline).value_or(Anchor()).value; }

private slots:
    void spellingsAreReadAndRewritten_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("value");
        const auto rows = [](const char *value, const QStringList &lines) {
            for (const QString &line : lines)
                QTest::newRow(qPrintable(line.simplified())) << line << value;
        };
        rows("a9cf891",
             {"Current as of commit a9cf891.",
              "_current as of COMMIT `A9CF891`_",
              "> Written against main@a9cf891",
              "Current as of 2026-01-02, commit a9cf891",
              "**Last commit:** `a9cf891 fix: round fares`",
              "**Last commit:**\n`a9cf891` Round fares",
              "- HEAD: a9cf891",
              "Branch: main (a9cf891)",
              "| Commit | a9cf891 |",
              "Date: today · HEAD `a9cf891`",
              "Anchor: commit a9cf891",
              "最新提交：a9cf891",
              "Último commit: a9cf891",
              "## Git\n- commit: a9cf891",
              "## Status\n`main` is at `a9cf891`.",
              "## Start here\n- **`main` HEAD:** `a9cf891`",
              "- Master-HEAD: a9cf891",
              "## Start here\n**Main is at `a9cf891`**",
              "(synced, latest a9cf891)",
              "<!-- anchor: a9cf891 -->",
              "Current\u00A0as\u00A0of\u00A0commit\u00A0a9cf891",
              "Last commit: [a9cf891](../commit/a9cf891)"});
        rows("v1.2.0", {"Current as of v1.2.0.", "Anchor: tag `v1.2.0`", "**Current as of release v1.2.0**"});
        rows("beta-2", {"Current as of milestone beta-2."});
        rows("",
             {"Current as of Tuesday.", "Current as of 20260102", "The bug came in with a9cf891.",
              "Last commit: <!-- e.g., a9cf891 -->", "Colour: #a9cf8912", "## Dead ends\n- Last commit: a9cf891",
              "## Done\n- Commit: a9cf891", "Run: a9cf8912-77aa-4c1d", "## Notes\n```\nHEAD: a9cf891\n```",
              "No anchor here."});
    }

    void spellingsAreReadAndRewritten()
    {
        QFETCH(QString, line);
        const Outline outline = titled(line);
        QTEST(anchorIn(outline), "value");
        const QString moved = applied(outline.text, anchorTo(outline, QString("1b2c3d4e").repeated(5), "Add `x`"));
        QVERIFY2(anchorIn(parseOutline(moved)) == "1b2c3d4", qPrintable(moved));
    }

    void anchoringKeepsTheFilesOwnSpelling_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("length") << "HEAD: a9cf891a9c" << "HEAD: 1b2c3d4e1b";
        QTest::newRow("subject") << "Last commit: a9cf891 - \"Old\"" << "Last commit: 1b2c3d4 - \"New\"";
        QTest::newRow("subject in code") << "HEAD: `a9cf891 Old`" << "HEAD: `1b2c3d4 New`";
        QTest::newRow("other words") << "HEAD: `a9cf891` on `main`" << "HEAD: `1b2c3d4` on `main`";
        QTest::newRow("date") << "Current as of Tuesday." << "Current as of commit 1b2c3d4.";
        QTest::newRow("date and more") << "Current as of Tuesday. Read it all."
                                       << "Current as of commit 1b2c3d4. Read it all.";
        QTest::newRow("title") << "# T\n\n## Next\n" << "# T\n\nCurrent as of commit 1b2c3d4.\n\n## Next\n";
        QTest::newRow("only a title") << "# T\n" << "# T\n\nCurrent as of commit 1b2c3d4.\n";
        QTest::newRow("front matter") << "---\na: b\n---\nx" << "---\na: b\n---\n\nCurrent as of commit 1b2c3d4.\n\nx";
        QTest::newRow("empty") << "" << "Current as of commit 1b2c3d4.\n";
    }

    void anchoringKeepsTheFilesOwnSpelling()
    {
        QFETCH(QString, before);
        QTEST(applied(before, anchorTo(parseOutline(before), QString("1b2c3d4e").repeated(5), "New")), "after");
    }

    void theRestOfTheLineStaysTrue_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto follows = [](const char *before, const char *after) { QTest::newRow(before) << before << after; };
        follows("HEAD: `a9cf891` (\"Add refunds\") as of 2026-05-28", "HEAD: `1b2c3d4` (\"New\") as of 2026-07-02");
        follows("Last commit: a9cf891 (2026-05-28) Add refunds", "Last commit: 1b2c3d4 (2026-07-01) New");
        follows("Last commit: a9cf891 — Add refunds", "Last commit: 1b2c3d4 — New");
        follows("Current as of 2026-05-28, commit a9cf891", "Current as of 2026-07-02, commit 1b2c3d4");
        follows("Last commit: [a9cf891](../commit/a9cf891a9c)", "Last commit: [1b2c3d4](../commit/1b2c3d4e1b)");
        follows("HEAD: a9cf891 · Tests: 31 pass", "HEAD: 1b2c3d4 · Tests: 31 pass");
        follows("Current as of commit a9cf891 on branch fares. Read it all.",
                "Current as of commit 1b2c3d4 on branch fares. Read it all.");
        for (const QString line :
             {"HEAD: a9cf891 (the refunds work)", "HEAD: a9cf891 as of 28 May 2026", "May 28 · HEAD: a9cf891",
              "HEAD: a9cf891 as of 2026-05-28 14:30", "| Commit | a9cf891 | Refunds, at last |",
              "HEAD: a9cf891, message: Refunds", "HEAD: a9cf891, 3 ahead of origin"})
            QTest::newRow(qPrintable(line)) << line << "Current as of commit 1b2c3d4.\n\n" + line;
    }

    void theRestOfTheLineStaysTrue()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const auto anchored = [](const Outline &outline) {
            const AnchorDetails details{"Add refunds", QDate(2026, 7, 1), QDate(2026, 7, 2)};
            return applied(outline.text, anchorTo(outline, QString("1b2c3d4e").repeated(5), "New", details));
        };
        QCOMPARE(anchored(titled(before)), titled(after).text);
        QCOMPARE(anchored(titled(after)), titled(after).text);
    }

    void onlyTheNewestBlockAnchors()
    {
        QCOMPARE(anchorIn(parseOutline("# T\n## 2026-01-01\nHEAD: aaaa111\n## 2026-02-01\nHEAD: bbbb222")), "bbbb222");
    }

    void theHeaderNamesABranch_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("branch");
        QTest::newRow("label") << "**Branch:** `feat/fares`" << "feat/fares";
        QTest::newRow("bare") << "- Branch: main (clean)" << "main";
        QTest::newRow("after the anchor") << "Current as of commit a9cf891 on branch fares." << "fares";
        QTest::newRow("before the hash") << "main (a9cf891)" << "main";
        QTest::newRow("none") << "Branch: n/a" << "";
        QTest::newRow("a sentence") << "Branch: not yet made" << "";
    }

    void theHeaderNamesABranch()
    {
        QFETCH(QString, line);
        QTEST(findHeaderBranch(titled(line)).value_or(Mention()).name, "branch");
    }
};

CAPSULE_TEST(tst_Anchor)
#include "tst_anchor.moc"
