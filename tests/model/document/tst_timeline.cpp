#include "model/document/timeline.h"
#include "model/storage/keptcopies.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QSignalSpy>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Timeline : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    std::optional<Document> m_document;
    std::optional<Timeline> m_timeline;

    static QByteArray version(const QByteArray &mission, const QByteArray &deadEnds)
    {
        return "## Mission\n\n" + mission + "\n\n## Dead ends\n\n" + deadEnds;
    }

    void open(const QString &name)
    {
        m_timeline.reset();
        m_document.emplace(readExisting(m_project->path(name)).value());
        m_timeline.emplace(*m_document);
    }

    void load()
    {
        m_timeline->refresh("head");
        QTRY_VERIFY(!m_timeline->isLoading());
    }

    QStringList subjects() const
    {
        QStringList subjects;
        for (const Version &row : m_timeline->versions())
            subjects += row.commit.subject;
        return subjects;
    }

    QList<SearchHit> hitsFor(const QString &query)
    {
        QSignalSpy found(&*m_timeline, &Timeline::found);
        m_timeline->search(query);
        return found.wait() ? found.first().first().value<QList<SearchHit>>() : QList{SearchHit{"no answer"}};
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->commitFile("OLD.md", version("Ship.", "- Polling\n"), "One");
        m_project->commitFile("OLD.md", version("Ship.", "- Polling\n- SQLite locks up\n"), "Two");
        m_project->git({"mv", "OLD.md", "CAPSULE.md"});
        m_project->commit("Three");
        m_project->commitFile("CAPSULE.md", version("Sell.", "- Polling\n"), "Four");
        open("CAPSULE.md");
    }

    void cleanup()
    {
        m_timeline.reset();
        m_document.reset();
    }

    void rowsRunFromUnsavedEditsToTheFirstCommit()
    {
        QVERIFY(keepOverwritten(m_document->path(), version("Sell.", "- Kafka is heavy\n"), {}));
        m_document->setText(version("Sell.", "- Polling\n- Cron\n"));
        load();
        QCOMPARE(subjects().join(u'|'), "Unsaved edits|File on disk|Overwritten, never committed|Four|Three|Two|One");
        const auto counted = [&](qsizetype row) {
            const ChangeCount count = m_timeline->countOf(row).value_or(ChangeCount{-1, -1});
            return QPoint(count.added, count.removed);
        };
        QTRY_COMPARE(counted(0), QPoint(1, 0));
        QTRY_COMPARE(counted(1), QPoint(0, 0));
        QTRY_COMPARE(counted(3), QPoint(0, 1));
        QTRY_COMPARE(counted(6), QPoint(2, 0));
        QCOMPARE(hitsFor("kafka").value(0).came, 2);
    }

    void onlyTheLatestComparisonIsAnswered()
    {
        load();
        QSignalSpy compared(&*m_timeline, &Timeline::compared);
        m_timeline->compare(1, std::nullopt, {});
        m_timeline->compare(4, 3, {});
        QVERIFY(compared.wait());
        const auto comparison = compared.first().first().value<Comparison>();
        QCOMPARE(comparison.changes.size(), 1);
        QCOMPARE(comparison.changes.first().kind, ItemChange::Kind::Added);
    }

    void aSearchSaysWhenAnItemCameAndWent()
    {
        load();
        const QList<SearchHit> hits = hitsFor("up sqlite");
        QCOMPARE(hits.size(), 1);
        QCOMPARE(hits.first().section, "Dead ends");
        QCOMPARE(subjects().value(hits.first().came), "Two");
        QCOMPARE(subjects().value(hits.first().went.value_or(-1)), "Four");
        const QList<SearchHit> staying = hitsFor("polling");
        QCOMPARE(staying.size(), 1);
        QCOMPARE(staying.first().went, std::nullopt);
    }

    void secretsAreMaskedAndCannotBeSearched()
    {
        m_project->commitFile("CAPSULE.md", version("Sell.", "- Push with " + githubToken().toUtf8()), githubToken());
        load();
        QVERIFY(!subjects().contains(githubToken()));
        QVERIFY(hitsFor(githubToken().right(8)).isEmpty());
        QVERIFY(hitsFor("push").value(0).text.endsWith("•"));
    }

    void theLifeChartMarksANewMission()
    {
        load();
        QSignalSpy measured(&*m_timeline, &Timeline::measured);
        m_timeline->measure();
        QVERIFY(measured.wait());
        const auto points = measured.first().first().value<QList<LifePoint>>();
        QCOMPARE(points.size(), 5);
        QCOMPARE(std::ranges::count_if(points, &LifePoint::changesMission), 1);
        QVERIFY(points[3].changesMission);
        QCOMPARE(points[1].heights[Concept::DeadEnds], points[0].heights[Concept::DeadEnds] + 1);
    }

    void aChainsFilesAreItsVersions()
    {
        for (const QByteArray number : {"2", "9", "10"})
            m_project->write("../TASK-handoff-" + number + ".md", number);
        open("../TASK-handoff-10.md");
        load();
        QCOMPARE(subjects().join(u'|'), "File on disk|TASK-handoff-9.md|TASK-handoff-2.md");
    }

    void whatIsMissingIsSaid()
    {
        m_project->git({"clone", "--quiet", "--no-local", "--depth=1", ".", "../shallow"});
        open("../shallow/CAPSULE.md");
        load();
        QCOMPARE(subjects().join(u'|'), "File on disk|Four");
        QVERIFY(m_timeline->limitation().contains("shallow"));

        m_project->write("../plain/CAPSULE.md", "a\n");
        open("../plain/CAPSULE.md");
        load();
        QVERIFY(m_timeline->limitation().contains("not in a git repository"));
    }

    void aCancelledWalkCanBeRunAgain()
    {
        m_timeline->refresh("head");
        m_timeline->cancel();
        QVERIFY(m_timeline->limitation().startsWith("Stopped"));
        load();
        m_timeline->cancel();
        QCOMPARE(subjects().size(), 5);
        QVERIFY(m_timeline->limitation().isEmpty());
    }
};

CAPSULE_TEST(tst_Timeline)
#include "tst_timeline.moc"
