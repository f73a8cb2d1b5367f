#include "model/formats/formats.h"
#include "model/lint/checklist.h"
#include "model/verdict/gitfill.h"
#include "tests/model/lint/checked.h"
#include "tests/model/outline/samples.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_RepositoryRules : public QObject {
    Q_OBJECT

    /// A repository in which a well-written file has just been committed.
    struct Ferry : ScratchProject {
        explicit Ferry(const QString &format)
            : name(formatById(format)->usualPath)
        {
            write("src/reader.ts", "export const reader = 'stub';\n");
            write("src/refund.ts", "export const refund = 0;\n");
            write("docs/spec.md", "# Fares\n");
            save(soundSample(format, commit("Start")));
        }

        QString text() const { return QString::fromUtf8(read(name)); }
        void type(const QString &text) const { write(name, text.toUtf8()); }
        void save(const QString &text) { commitFile(name, text.toUtf8()); }
        /// Without the hint that every edit brings until it is committed.
        QList<Finding> findings() const
        {
            QList<Finding> found = reportOnFile(path(name)).findings;
            found.removeIf([](const Finding &finding) { return finding.title == "Changes are not committed"; });
            return found;
        }

        QString rules() const { return ruleIdsOf(findings()); }
        void fix() const
        {
            type(applied(text(), findings().at(0).fixes.at(0).edits(openCapsule(path(name))->outline)));
        }

        void anchor() const
        {
            const OpenedCapsule capsule = openCapsule(path(name)).value();
            type(applied(text(), anchorToHead(capsule.outline, gatherFacts(capsule.project, capsule.outline, 1))));
        }

        void fillFromGit() const
        {
            const OpenedCapsule capsule = openCapsule(path(name)).value();
            type(filledFromGit(capsule.outline, capsule.project, gatherFacts(capsule.project, capsule.outline, 1)));
        }

        /// A sign for each question: passed, failed or not checkable.
        QString checklist() const
        {
            const OpenedCapsule capsule = openCapsule(path(name)).value();
            const Surroundings around = gatherSurroundings(capsule.project, capsule.outline, versionsForRules);
            const QList<Finding> findings = lint(capsule.outline, capsule.project, &around);
            QString signs;
            for (const Answer &answer : answerChecklist(capsule.outline, capsule.project, findings, &around))
                signs += QStringView(u"+-?")[int(answer.state)];
            return signs;
        }

        QString name;
    };

private slots:
    void aWellWrittenFileHasNoFinding()
    {
        for (const Format &format : formats()) {
            const Ferry ferry(format.id);
            QCOMPARE(format.id + ferry.rules(), format.id);
            QVERIFY(!ferry.checklist().contains(u'-'));
        }
    }

    void anchoringEndsAStaleOrContradictedAnchor()
    {
        Ferry ferry("capsule");
        ferry.commitFile("src/fares.ts", "x");
        QCOMPARE(ferry.rules(), "anchor-stale");
        ferry.type(soundSample("capsule"));
        QCOMPARE(ferry.rules(), "anchor-contradicted");
        ferry.anchor();
        QCOMPARE(ferry.rules(), "");
    }

    void branchesAreLookedUp()
    {
        Ferry ferry("resume-anchor");
        ferry.git({"switch", "--quiet", "--create", "fares"});
        QCOMPARE(ferry.rules(), "branch-mismatch");
        ferry.git({"branch", "--delete", "main"});
        QCOMPARE(ferry.rules(), "branch-missing");
        ferry.fix();
        QCOMPARE(ferry.rules(), "");
    }

    void aNamedFileIsFollowed()
    {
        Ferry ferry("capsule");
        ferry.git({"mv", "src/reader.ts", "src/card.ts"});
        ferry.commit("Rename");
        ferry.anchor();
        QCOMPARE(ferry.rules(), "path-missing");
        ferry.fix();
        QVERIFY(ferry.text().contains("`src/card.ts`"));
        QCOMPARE(ferry.rules(), "");
        QVERIFY(QFile::remove(ferry.path("src/card.ts")));
        QCOMPARE(ferry.rules(), "path-missing");
        ferry.type(ferry.text().replace("is stubbed in", "was removed with"));
        QCOMPARE(ferry.rules(), "");
    }

    void whatASparseCheckoutLeavesOutIsNotGone()
    {
        for (const char *index : {"--no-sparse-index", "--sparse-index"}) {
            Ferry ferry("capsule");
            ferry.write("docs/guide.md", "Guide\n");
            ferry.commit("Guide");
            ferry.anchor();
            ferry.save(ferry.text().replace("The card reader", "The card reader of `src/` and `docs/guide.md`"));
            ferry.git({"sparse-checkout", "set", index, "docs"});
            QCOMPARE(ferry.rules(), "");
            QVERIFY(QFile::remove(ferry.path("docs/guide.md")));
            QCOMPARE(ferry.rules(), "path-missing");
        }
    }

    void aDeletedFolderIsGoneBeforeThatIsCommitted()
    {
        Ferry ferry("capsule");
        ferry.save(ferry.text().replace("src/reader.ts", "src/"));
        QVERIFY(QDir(ferry.path("src")).removeRecursively());
        QVERIFY(ferry.rules().contains("path-missing"));
    }

    void aRewriteThatIsNotCommittedIsAHint()
    {
        for (const char *mark : {"--no-skip-worktree", "--skip-worktree", "--assume-unchanged"}) {
            Ferry ferry("capsule");
            ferry.git({"update-index", mark, ferry.name});
            QCOMPARE(ruleIdsOf(reportOnFile(ferry.path(ferry.name)).findings), "");
            ferry.type(ferry.text().replace("winter", "late summer"));
            const QList<Finding> findings = reportOnFile(ferry.path(ferry.name)).findings;
            QCOMPARE(ruleIdsOf(findings), "uncommitted");
            QCOMPARE(findings.first().severity, Severity::Hint);
        }
    }

    void fillingFromGitLeavesAStaleAnchor()
    {
        Ferry ferry("resume-anchor");
        ferry.commitFile("src/fares.ts", "x");
        ferry.fillFromGit();
        QCOMPARE(ferry.rules(), "anchor-stale");
    }

    void aFileOutsideGitOrWithARivalIsNoted()
    {
        for (const char *format : {"capsule", "continuity", "task-chain"}) {
            Ferry ferry(format);
            ferry.git({"rm", "--quiet", "--cached", ferry.name});
            ferry.git({"commit", "--quiet", "--message", "Untrack"});
            QCOMPARE(ferry.rules(), ferry.name == "CAPSULE.md" ? "uncommitted" : "");
        }
        const Ferry ferry("capsule");
        ferry.write("docs/Handoff.md", "old");
        QCOMPARE(ferry.rules(), "several-capsules");
    }

    void aDeltaIsOverdueInItsSecondVersionUntilItLands()
    {
        Ferry ferry("capsule");
        ferry.save(ferry.text().replace("None.", "- Round every fare down to whole cents."));
        ferry.type(ferry.text().replace("winter", "summer"));
        QCOMPARE(ferry.rules(), "");
        ferry.commit("Again");
        QCOMPARE(ferry.rules(), "delta-overdue");
        QCOMPARE(ferry.checklist(), "++++-+?");
        ferry.write("CLAUDE.md", "# Rules\n\n- Round every fare down to whole cents.\n");
        QCOMPARE(ferry.rules(), "delta-landed");
        ferry.fix();
        QCOMPARE(ferry.rules(), "");
    }

    void permissionsAndCanonChangesAreComparedWithTheVersionBefore()
    {
        Ferry ferry("agent-handoff");
        ferry.save(ferry.text().replace("31 pass", "32 pass"));
        QCOMPARE(ferry.rules(), "authorization-carried");
        ferry.fix();
        ferry.write("CLAUDE.md", "- Round down.\n");
        ferry.commit("Add a rule");
        QCOMPARE(ferry.rules(), "canon-unnoted");
        ferry.type(ferry.text().chopped(6) + "- Added the rounding rule.\n");
        QCOMPARE(ferry.rules(), "");
    }

    void fillingFromGitMendsTheHeader()
    {
        const Ferry ferry("resume-anchor");
        ferry.write("src/reader.ts", "changed");
        ferry.type(ferry.text().remove("- Repository: ferry\n").replace("+01:00", ""));
        QCOMPARE(ferry.rules(), "metadata-field metadata-field working-tree");
        ferry.fillFromGit();
        QCOMPARE(ferry.rules(), "");
    }

    void memoryIsCheckedWithAResumeAnchor_data()
    {
        QTest::addColumn<QByteArray>("memory");
        QTest::addColumn<QString>("rules");
        const auto row = [](const char *name, const QByteArray &memory, const char *rules) {
            QTest::newRow(name) << memory << rules;
        };
        row("lasting", "- Releases are cut from the main branch.\n- Tests run with `npm test`.\n", "");
        row("branch", "- Current branch: fares\n", "memory-transient");
        row("tests", "- 3 tests are failing\n", "memory-transient");
        row("repeat", "- Fares are in cents.\n- fares are in cents\n", "memory-duplicate");
        row("in both", "- The refund receipt is not written.\n", "memory-duplicate");
        row("long", QByteArray("- a\n").repeated(201), "too-long");
    }

    void memoryIsCheckedWithAResumeAnchor()
    {
        QFETCH(QByteArray, memory);
        const Ferry ferry("resume-anchor");
        ferry.write("MEMORY.md", memory);
        QTEST(ferry.rules(), "rules");
    }

    void theChecklistNeverPassesWhatItCannotCheck()
    {
        const Ferry ferry("capsule");
        QCOMPARE(ferry.checklist(), "++++++?");
        ferry.type(ferry.text().replace("## Dead ends", "## Harbour").replace("Add the receipt", "Why?\n2. Add"));
        QCOMPARE(ferry.checklist(), "++--++?");
        QVERIFY(QDir(ferry.path(".git")).removeRecursively());
        QCOMPARE(ferry.checklist(), "?+--++?");
    }
};

CAPSULE_TEST(tst_RepositoryRules)
#include "tst_repositoryrules.moc"
