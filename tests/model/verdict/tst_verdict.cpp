#include "model/formats/formats.h"
#include "tests/model/lint/checked.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Verdict : public QObject {
    Q_OBJECT

    static QByteArray anchoredAt(const QString &commit) { return "Current as of commit " + commit.left(7).toUtf8(); }

    /// The state, and the commits behind where they are known.
    static QString verdictIn(const ScratchProject &scratch, const QString &name = "HANDOFF.md")
    {
        const Verdict verdict = reportOnFile(scratch.path(name)).verdict;
        return idOf(verdict.state)
            + (verdict.commitsBehind ? u' ' + QString::number(*verdict.commitsBehind) : QString());
    }

    static QString summaryIn(const ScratchProject &scratch)
    {
        return reportOnFile(scratch.path("HANDOFF.md")).verdict.summary;
    }

    /// Twenty numbered lines, of which some are changed.
    static QByteArray source(const QList<int> &changed = {})
    {
        QByteArray text;
        for (int line = 0; line < 20; ++line)
            text += QByteArray::number(line) + (changed.contains(line) ? " changed\n" : "\n");
        return text;
    }

    /// On the branch "side": two commits of work, then a capsule that is anchored to the second.
    static void handOffOnABranch(ScratchProject &scratch)
    {
        scratch.setIdentity();
        scratch.commitFile("a.c", source(), "Start");
        scratch.git({"switch", "--quiet", "--create", "side"});
        scratch.commitFile("a.c", source({1}), "One");
        scratch.commitFile("HANDOFF.md", anchoredAt(scratch.commitFile("b.c", "1", "Two")), "Hand off");
    }

    static QString squashOntoMain(ScratchProject &scratch)
    {
        scratch.git({"switch", "--quiet", "main"});
        scratch.git({"merge", "--quiet", "--squash", "side"});
        return scratch.commit("Squashed").left(7);
    }

private slots:
    void onlyWorkCountsAsBehind()
    {
        ScratchProject scratch;
        scratch.write("HANDOFF.md", anchoredAt(scratch.commitFile("a.c", "1")));
        QCOMPARE(verdictIn(scratch), "current 0");
        scratch.commitFile("a.c", "2", "Work, in the commit that writes the anchor");
        for (const char *name : {"CLAUDE.md", "AGENTS.md", "MEMORY.md", "docs/decisions/1.md", ".capsule.json"})
            scratch.commitFile(name, "{}");
        QCOMPARE(verdictIn(scratch), "current 0");

        scratch.git({"switch", "--quiet", "--create", "side"});
        scratch.commitFile("b.c", "1");
        scratch.git({"switch", "--quiet", "main"});
        scratch.commitFile("a.c", "3");
        scratch.git({"merge", "--quiet", "--no-edit", "side"});
        QCOMPARE(verdictIn(scratch), "drifted 2");
    }

    void withNoAnchorCommitsCountFromTheLastChange()
    {
        ScratchProject scratch;
        const QString name = "über gabe/my notes.md";
        scratch.write(name, "Current as of Tuesday");
        QCOMPARE(verdictIn(scratch, name), "unanchored");
        scratch.commit("Add");
        scratch.commitFile("a.c", "1");
        QCOMPARE(verdictIn(scratch, name), "unanchored 1");
    }

    void anAnchorOutsideTheHistoryIsContradicted()
    {
        ScratchProject scratch;
        scratch.write("HANDOFF.md", anchoredAt("a9cf891"));
        QCOMPARE(verdictIn(scratch), "contradicted");
        const QString amended = scratch.commitFile("a.c", "1");
        scratch.write("a.c", "2");
        scratch.git({"commit", "--quiet", "--all", "--amend", "--no-edit"});
        scratch.write("HANDOFF.md", anchoredAt(amended));
        QCOMPARE(verdictIn(scratch), "contradicted");
    }

    void aGoneBranchDriftsWhateverTheAnchor()
    {
        ScratchProject scratch;
        scratch.write("HANDOFF.md", anchoredAt(scratch.commit("First")) + "\n\nBranch: fares");
        QCOMPARE(verdictIn(scratch), "drifted 0");
        scratch.git({"update-ref", "refs/remotes/origin/fares", "HEAD"});
        QCOMPARE(verdictIn(scratch), "current 0");
    }

    void aMilestoneIsATag()
    {
        ScratchProject scratch;
        scratch.commit("First");
        scratch.write("HANDOFF.md", "Current as of version 1.2");
        QCOMPARE(verdictIn(scratch), "unverifiable");
        scratch.git({"tag", "--annotate", "--message", "Release", "v1.2"});
        scratch.commit("Hand off");
        QCOMPARE(verdictIn(scratch), "current 0");
        scratch.commitFile("a.c", "1");
        QCOMPARE(verdictIn(scratch), "drifted 1");
    }

    void aShallowCloneCannotContradict()
    {
        ScratchProject origin;
        origin.commitFile("HANDOFF.md", anchoredAt(origin.commit("First")));
        const QString head = origin.commitFile("a.c", "1");
        ScratchProject clone(ScratchProject::Git::No);
        clone.git({"clone", "--quiet", "--depth=1", "file://" + origin.root(), "."});
        QCOMPARE(verdictIn(clone), "unverifiable");
        QVERIFY(reportOnFile(clone.path("HANDOFF.md")).verdict.summary.contains("shallow"));
        clone.write("HANDOFF.md", anchoredAt(head));
        QCOMPARE(verdictIn(clone), "current 0");
    }

    void withNoReadableRepositoryNothingIsClaimed()
    {
        ScratchProject scratch(ScratchProject::Git::No);
        scratch.write("HANDOFF.md", anchoredAt("a9cf891"));
        QCOMPARE(verdictIn(scratch), "unverifiable");
        scratch.git({"init", "--quiet", "--object-format=sha256"});
        const Report report = reportOnFile(scratch.path("HANDOFF.md"));
        QCOMPARE(report.verdict.state, Verdict::State::Unverifiable);
        QVERIFY(report.verdict.summary.contains("SHA-256"));
        QCOMPARE(ruleIdsOf(report.findings), "");
    }

    void aRenameLongAgoIsNoWork()
    {
        ScratchProject scratch;
        const QByteArray text = anchoredAt(scratch.commitFile("a.c", "1")) + "\n\n- One\n- Two\n- Three\n";
        scratch.commitFile("NOTES.md", text);
        scratch.git({"mv", "NOTES.md", "HANDOFF.md"});
        scratch.commit("Rename");
        for (const char *item : {"- Four\n", "- Five\n", "- Six\n"})
            scratch.commitFile("HANDOFF.md", text + item);
        QCOMPARE(verdictIn(scratch), "current 0");
    }

    void theCanonTargetIsNoWorkHoweverItIsSpelled()
    {
        ScratchProject scratch;
        scratch.commitFile("HANDOFF.md",
                           anchoredAt(scratch.commitFile(".capsule.json", R"({"canon": "./docs/rules.md"})")));
        scratch.commitFile("docs/rules.md", "- Sign tags.\n");
        QCOMPARE(verdictIn(scratch), "current 0");
    }

    void anEarlierFileOfAChainInAFolderIsNoWork()
    {
        ScratchProject scratch;
        scratch.commitFile("docs/TASK-handoff-2.md", anchoredAt(scratch.commitFile("docs/TASK-handoff-1.md", "Old")));
        scratch.commitFile("docs/TASK-handoff-1.md", "Old, mended");
        QCOMPARE(verdictIn(scratch, "docs/TASK-handoff-2.md"), "current 0");
    }

    void aMovedPathKeepsTheFolderThatItCountedFrom()
    {
        ScratchProject scratch;
        scratch.write("src/old.c", "int answer = 42;\n");
        const QString anchor = scratch.commitFile("docs/notes.md", "Notes on the importer.\n");
        scratch.commitFile("docs/HANDOFF.md",
                           anchoredAt(anchor) + "\n\n## State\n\n- See [this](notes.md) and `src/old.c`.\n");
        scratch.git({"mv", "docs/notes.md", "docs/guide.md"});
        scratch.git({"mv", "src/old.c", "src/new.c"});
        scratch.commit("Rename");
        const OpenedCapsule capsule = openCapsule(scratch.path("docs/HANDOFF.md")).value();
        QStringList moves;
        for (const Judgement &judgement : gatherFacts(capsule.project, capsule.outline, 1).statements.judgements) {
            for (const Doubt &doubt : judgement.doubts)
                moves += doubt.subject + " to " + doubt.replacement;
        }
        QCOMPARE(moves, QStringList({"notes.md to guide.md", "src/old.c to src/new.c"}));
    }

    void workInTheCommitThatWroteTheAnchorIsNamed()
    {
        ScratchProject scratch;
        const QString start = scratch.commitFile("a.c", "1");
        scratch.git({"switch", "--quiet", "--create", "side"});
        scratch.commitFile("HANDOFF.md", anchoredAt(start));
        QVERIFY(summaryIn(scratch).startsWith("No work has been committed"));
        for (const char *name : {"b.c", "c.c", "d.c", "e.c", "f.c"})
            scratch.commitFile(name, "1");
        const QString squash = squashOntoMain(scratch);
        QCOMPARE(summaryIn(scratch),
                 "Commit " + squash
                     + ", which wrote the anchor, also changed 5 files: b.c, c.c, d.c, …. No later commit holds work.");
        scratch.commitFile("a.c", "2");
        QCOMPARE(verdictIn(scratch), "drifted 1");
        QVERIFY(summaryIn(scratch).contains("b.c") && !summaryIn(scratch).contains("No later"));
    }

    void aMergeCountsForItsOwnChanges_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("none") << "a.c" << source({1, 18}) << "drifted 1";
        QTest::newRow("a new file") << "new.c" << QByteArray("1") << "drifted 2";
        QTest::newRow("a further edit") << "a.c" << source({1, 9, 18}) << "drifted 2";
        QTest::newRow("a side dropped") << "b.c" << QByteArray("old") << "drifted 2";
    }

    void aMergeCountsForItsOwnChanges()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        ScratchProject scratch;
        scratch.write("b.c", "old");
        scratch.commitFile("a.c", source());
        scratch.git({"switch", "--quiet", "--create", "side"});
        scratch.commitFile("a.c", source({18}));
        scratch.git({"switch", "--quiet", "main"});
        scratch.write("b.c", "new");
        scratch.commitFile("HANDOFF.md", anchoredAt(scratch.commitFile("a.c", source({1}))));
        scratch.git({"merge", "--quiet", "--no-commit", "side"});
        scratch.commitFile(name, content, "Merge");
        QTEST(verdictIn(scratch), "verdict");
    }

    void aSquashedAnchorCountsFromTheCommitWithItsContent()
    {
        ScratchProject scratch;
        handOffOnABranch(scratch);
        const QString squash = squashOntoMain(scratch);
        scratch.git({"branch", "--delete", "--force", "side"});
        QCOMPARE(verdictIn(scratch), "current 0");
        QVERIFY(summaryIn(scratch).contains("squashed, and " + squash + " has its content"));
        scratch.commitFile("b.c", "2");
        QCOMPARE(verdictIn(scratch), "drifted 1");

        scratch.git({"reflog", "expire", "--expire=now", "--all"});
        scratch.git({"gc", "--quiet", "--prune=now"});
        QCOMPARE(verdictIn(scratch), "contradicted");
    }

    void aSquashThatHoldsLaterWorkSaysSo()
    {
        ScratchProject scratch;
        handOffOnABranch(scratch);
        scratch.commitFile("later.c", "1");
        squashOntoMain(scratch);
        QVERIFY2(summaryIn(scratch).contains("also changed 1 file: later.c."), qPrintable(summaryIn(scratch)));
    }

    void workThatARewriteBringsInCounts_data()
    {
        QTest::addColumn<bool>("isSquashed");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("verdict");
        for (const bool isSquashed : {false, true}) {
            QTest::addRow("no work, %d", isSquashed) << isSquashed << "CLAUDE.md" << "current 0";
            QTest::addRow("another file, %d", isSquashed) << isSquashed << "c.c" << "drifted 1";
            QTest::addRow("the same file, %d", isSquashed) << isSquashed << "a.c" << "drifted 1";
        }
    }

    void workThatARewriteBringsInCounts()
    {
        QFETCH(bool, isSquashed);
        QFETCH(QString, name);
        ScratchProject scratch;
        handOffOnABranch(scratch);
        scratch.git({"switch", "--quiet", "main"});
        scratch.commitFile(name, source({18}), "Meanwhile");
        if (isSquashed)
            squashOntoMain(scratch);
        else
            scratch.git({"rebase", "--quiet", "main", "side"});
        QTEST(verdictIn(scratch), "verdict");
        QVERIFY(summaryIn(scratch).contains("has its content") && !summaryIn(scratch).contains("also changed"));
    }

    void aBranchThatLandedOnlyInPartIsContradicted()
    {
        ScratchProject scratch;
        handOffOnABranch(scratch);
        scratch.git({"switch", "--quiet", "main"});
        scratch.git({"cherry-pick", "side~1", "side"});
        QCOMPARE(verdictIn(scratch), "contradicted");
    }
};

CAPSULE_TEST(tst_Verdict)
#include "tst_verdict.moc"
