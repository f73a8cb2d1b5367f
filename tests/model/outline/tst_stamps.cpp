#include "model/editing/anchoredits.h"
#include "model/formats/anchor.h"
#include "model/formats/formats.h"
#include "model/verdict/branches.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;

// Where a file says what it was written against, besides its header.
class tst_Stamps : public QObject {
    Q_OBJECT

    static QString anchorIn(const QString &text) { return findAnchor(parseOutline(text)).value_or(Anchor()).value; }

private slots:
    void anAnchorIsFoundWhereAFileIsStamped_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("value");
        const auto rows = [](const QString &frame, const char *value, const QStringList &parts) {
            for (const QString &part : parts)
                QTest::newRow(qPrintable(part.simplified())) << frame.arg(part) << value;
        };
        const QString frontMatter = "---\ntopic: fares\n%1\n---\n# Handoff\n\n## Next\n\n- a\n";
        rows(frontMatter, "a9cf891", {"git_commit: a9cf891", "state_head: \"a9cf891\"", "gitSha: 'a9cf891'"});
        rows(frontMatter, "", {"git_commit: not yet", "base_commit: a9cf891", "fixed_in_git_commit: a9cf891"});
        const QString body = "# Handoff\n\n## Done\n\n- The gate\n\n%1\n";
        rows(body, "a9cf891",
             {"---\n\nCommit: a9cf891", "---\n*Written on Monday · Commit: `a9cf891`*", "*Commit: a9cf891*",
              "## Last updated\n\n- Date: Monday\n- Commit: `a9cf891`\n\n## Next\n\n- a",
              "Last updated: Monday\nCommit: a9cf891\n\n## Next\n\n- a", "## Notes\n\n`main` is `a9cf891`.",
              "## Status\n\nAll is merged and `main` is `a9cf891`."});
        rows(body, "",
             {"- Commit: a9cf891", "**Commit:** a9cf891", "---\n\n## The pier\n\nCommit: a9cf891",
              "---\n\nThe gate broke in a9cf891.", "## Overview\n\nThe other project's HEAD is a9cf891.",
              "## Notes\n\nMain is defaced."});
    }

    void anAnchorIsFoundWhereAFileIsStamped()
    {
        QFETCH(QString, text);
        QTEST(anchorIn(text), "value");
        const QString moved = applied(text, anchorTo(parseOutline(text), QString("1b2c3d4e").repeated(5), "Add fares"));
        QVERIFY2(anchorIn(moved) == "1b2c3d4", qPrintable(moved));
    }

    void aMergedBranchIsNotPresumedToExist_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("branches");
        for (const char *line : {"Branch: fares, fully merged to main", "**Branch:** `fares` (merged)",
                                 "Branch: `fares` — squash-merged and deleted"})
            QTest::newRow(line) << line << 0;
        for (const char *line :
             {"Branch: fares, not yet merged", "Branch: `fares` (to be merged on Monday)", "Branch: fares, unmerged",
              "Branch: fares, main merged in", "Branch: main, all merged"})
            QTest::newRow(line) << line << 1;
    }

    void aMergedBranchIsNotPresumedToExist()
    {
        QFETCH(QString, line);
        const Outline outline = parseOutline("# Handoff\n\n" + line + "\n\n## Next\n\n- a\n");
        QTEST(int(presumedBranches(outline).size()), "branches");
        QTEST(int(findHeaderBranch(outline).has_value()), "branches");
    }
};

CAPSULE_TEST(tst_Stamps)
#include "tst_stamps.moc"
