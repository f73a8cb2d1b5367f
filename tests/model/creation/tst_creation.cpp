#include "model/creation/newfiles.h"
#include "model/editing/taskchain.h"
#include "model/formats/formats.h"
#include "model/lint/statustable.h"
#include "model/project/chainnames.h"
#include "model/project/discovery.h"
#include "tests/model/lint/checked.h"
#include "tests/model/outline/samples.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Creation : public QObject {
    Q_OBJECT

private slots:
    void aTemplateIsAnchoredAndHasNoError()
    {
        for (const Format &format : formats()) {
            for (const auto useGit : {ScratchProject::Git::Yes, ScratchProject::Git::No}) {
                ScratchProject scratch(useGit);
                const bool hasGit = useGit == ScratchProject::Git::Yes;
                if (hasGit)
                    scratch.commit("Say \"hello\" to `main`");
                const QString path = scratch.path(format.usualPath);
                QVERIFY(createCapsule(format, path));
                QVERIFY(!createCapsule(format, path));
                QCOMPARE(findCapsule(scratch.root()).value(), path);
                QCOMPARE(openCapsule(path)->outline.format->id, format.id);
                Report report = reportOnFile(path);
                QCOMPARE(idOf(report.verdict.state), hasGit ? "current" : "unverifiable");
                report.findings.removeIf([](const Finding &finding) {
                    return finding.rule == Rule::Placeholder || finding.rule == Rule::Uncommitted
                        || finding.rule == Rule::AnchorMissing;
                });
                QCOMPARE(format.id + ruleIdsOf(report.findings), format.id);
            }
        }
    }

    void theNextChainFileCarriesWhatIsLeft()
    {
        ScratchProject scratch;
        const QString text = soundSample("task-chain", scratch.commit("Start"))
                                 .replace("file: 1", "file: 3")
                                 .replace("- `clock`", "- [x] a\n- `clock`");
        const QString head = scratch.commitFile("ferry-handoff-9.md", text.toUtf8());
        const OpenedCapsule ninth = openCapsule(scratch.path("ferry-handoff-9.md")).value();
        QCOMPARE(startNextChainFile(ninth.outline, ninth.project).value(), scratch.path("ferry-handoff-10.md"));
        QCOMPARE(
            QString::fromUtf8(scratch.read("ferry-handoff-10.md")),
            soundSample("task-chain", head).replace("file: 1", "file: 0").replace("- Part 1, the timetable.", "None."));
        QVERIFY(!startNextChainFile(ninth.outline, ninth.project));
        QVERIFY(!startNextChainFile(parseOutline(text, {scratch.path("notes.md")}), ninth.project));
    }

    void theNextChainFileIsNoFresherThanTheLast()
    {
        ScratchProject scratch;
        scratch.commitFile("ferry-handoff-1.md", soundSample("task-chain", scratch.commit("Start")).toUtf8());
        scratch.commitFile("a.c", "1");
        const OpenedCapsule first = openCapsule(scratch.path("ferry-handoff-1.md")).value();
        const QString next = startNextChainFile(first.outline, first.project).value();
        QCOMPARE(idOf(reportOnFile(next).verdict.state), "drifted");
    }

    void chainFilesAreOrderedByNumber()
    {
        const ScratchProject scratch(ScratchProject::Git::No);
        for (const char *name : {"a-handoff-2.md", "a-handoff-9.md", "a-handoff-10.md", "b-handoff-1.md"})
            scratch.write(name, "x");
        QCOMPARE(earlierChainFiles(scratch.path("a-handoff-10.md")),
                 QStringList({scratch.path("a-handoff-9.md"), scratch.path("a-handoff-2.md")}));
        QCOMPARE(capsulesIn(scratch.root()),
                 QStringList({scratch.path("a-handoff-10.md"), scratch.path("b-handoff-1.md")}));
        QCOMPARE(nextChainPath("a-handoff-09.md"), "a-handoff-10.md");
    }

    void theSearchGoesUpToTheRepositoryRoot()
    {
        const ScratchProject scratch;
        scratch.write("src/deep/current.md", "x");
        scratch.write("../HANDOFF.md", "x");
        QVERIFY(!findCapsule(scratch.path("src/deep")));
        scratch.write(".Claude/Session_Handoff.MD", "x");
        QCOMPARE(findCapsule(scratch.path("src/deep")).value(), scratch.path(".Claude/Session_Handoff.MD"));
    }

    void theStatusTableClaimsOnlyWhatIsKnown()
    {
        ScratchProject scratch;
        const QString path = scratch.path(".handoff/CURRENT.md");
        scratch.commitFile(".handoff/CURRENT.md", soundSample("resume-anchor", scratch.commit("Start")).toUtf8());
        const OpenedCapsule capsule = openCapsule(path).value();
        const RepoFacts facts = gatherFacts(capsule.project, capsule.outline, 1);
        QCOMPARE(asMarkdown(statusTable(capsule.outline, {}, facts)).count("✓"), 5);
        QCOMPARE(asMarkdown(statusTable(capsule.outline, {}, {.problem = "No repository."})).count("⚠"), 4);
    }
};

CAPSULE_TEST(tst_Creation)
#include "tst_creation.moc"
