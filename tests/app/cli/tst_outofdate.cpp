#include "model/board/boardrow.h"
#include "model/formats/formats.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// How statements that are out of date reach the command, the brief and the board.
class tst_OutOfDate : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    QString m_work;

    Run run(const QString &command) const { return runCapsule(command, m_project->root()); }
    int outOfDate() const { return run("check --json")["files"][0]["verdict"]["outOfDate"].toInt(-1); }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->commitFile("src/plans.ts", "export const plans = [];\n");
        m_project->commitFile("HANDOFF.md",
                              "## Next steps\n\n1. Add `ProrationRule`.\n2. Ask finance about rounding.\n");
        QCOMPARE(outOfDate(), 0);
        m_work = m_project->commitFile("src/proration.ts", "\nexport class ProrationRule {}\n",
                                       "Prorate with " + githubToken());
    }

    void aFindingNamesItsEvidenceAndFailsOnlyWhenStrict()
    {
        const Run checked = run("check --json");
        QCOMPARE(checked.status, 0);
        QCOMPARE(checked["files"][0]["verdict"]["state"], "unanchored");
        QCOMPARE(outOfDate(), 1);
        const QJsonValue finding = checked["files"][0]["findings"].toArray().last();
        QCOMPARE(finding["rule"], "probably-done");
        QCOMPARE(finding["evidence"], QJsonObject({{"commit", m_work}, {"path", "src/proration.ts"}, {"line", 2}}));
        QCOMPARE(run("check --strict").status, 1);
        for (const char *command : {"check", "check --json", "brief", "brief --update"})
            QVERIFY(!run(command).out.contains(githubToken().toUtf8()));
    }

    void theBriefMarksItAndTheNextActionPassesOverIt()
    {
        QVERIFY(run("brief").out.contains("1. Add `ProrationRule`. [OUT OF DATE? Probably done"));
        QVERIFY(run("brief --compact").out.contains("next: Ask finance"));
        QCOMPARE(*verifiedRow(m_project->path("HANDOFF.md")).nextAction, "Ask finance about rounding.");
    }

    void theBoardRanksByWhatIsOutOfDate()
    {
        ScratchProject busy;
        const QString anchor = busy.commit("Start");
        busy.commitFile("HANDOFF.md", "Current as of commit " + anchor.toUtf8() + ".\n");
        for (const QByteArray number : {"1", "2", "3"})
            busy.commitFile("count.txt", number);
        QVERIFY(isWorse(verifiedRow(m_project->path("HANDOFF.md")), verifiedRow(busy.path("HANDOFF.md"))));
    }

    void aMarkHoldsForEverybodyAndGoesWithItsStatement()
    {
        const QString path = m_project->path("HANDOFF.md");
        const QString doubted = statementsOf(parseOutline(readBytes(path), {path})).first().fingerprint;
        QVERIFY(markStillTrue(projectOf(path), path, doubted, m_work, {doubted}));
        QCOMPARE(outOfDate(), 0);
        QVERIFY(markStillTrue(projectOf(path), path, "other", m_work, {"other"}));
        QVERIFY(!m_project->read(".capsule.json").contains(doubted.toUtf8()));
        QCOMPARE(outOfDate(), 1);
    }

    void theUpdatePromptAlsoServesAProjectWithNoCapsule()
    {
        const QByteArray prompt = run("brief --update").out;
        QVERIFY(prompt.contains("Line 3, “Add `ProrationRule`.”") && prompt.contains(m_work.left(7).toUtf8()));
        QFile::remove(m_project->path("HANDOFF.md"));
        QVERIFY(run("brief --update").out.startsWith("Write CAPSULE.md"));
        QCOMPARE(run("brief").status, 2);
    }

    void aShallowCloneSaysWhatItCouldNotCheck()
    {
        m_project->git({"clone", "--quiet", "--depth=1", "file://" + m_project->root(), "../shallow"});
        const QJsonValue verdict = run("check --json ../shallow")["files"][0]["verdict"];
        QVERIFY(verdict["unchecked"].toInt() > 0 && verdict["summary"].toString().contains("shallow"));
    }
};

CAPSULE_TEST(tst_OutOfDate)
#include "tst_outofdate.moc"
