#include "tests/model/git/oracle.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_WalkOrder : public QObject {
    Q_OBJECT

    enum class Clock { Steady, Stopped, Skewed };

    /// Branches fork and merge at random. Contents repeat, so reverts and identical changes occur too.
    static QList<PlannedCommit> randomPlan(quint32 seed, int size, Clock clock)
    {
        QRandomGenerator random(seed);
        QList<PlannedCommit> plan{{}};
        for (int position = 1; position < size; ++position) {
            PlannedCommit commit;
            const int parentCount = random.bounded(3) == 0 ? random.bounded(2, 4) : 1;
            for (int count = 0; count < parentCount; ++count) {
                const int parent = random.bounded(std::max(0, position - 4), position);
                if (!commit.parents.contains(parent))
                    commit.parents.append(parent);
            }
            commit.capsule = plan[commit.parents[random.bounded(commit.parents.size())]].capsule;
            if (random.bounded(3) == 0)
                commit.capsule = QByteArray(random.bounded(8), 'x');
            if (clock != Clock::Stopped)
                commit.time = position * 60 + (clock == Clock::Skewed ? random.bounded(100'000) : 0);
            plan.append(commit);
        }
        return plan;
    }

    static QList<PlannedCommit> straightPlan(int size)
    {
        QList<PlannedCommit> plan{{}};
        for (int position = 1; position < size; ++position)
            plan.append({{position - 1}, position, QByteArray::number(position)});
        return plan;
    }

    static inline const QString capsulePath = "docs/CAPSULE.md";

private slots:
    void randomHistoriesMatchGitLog_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("size");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("seed %d", seed) << seed << 120;
        QTest::newRow("long enough for the second thread") << 9 << 3000;
    }

    void randomHistoriesMatchGitLog()
    {
        QFETCH(int, seed);
        QFETCH(int, size);
        ScratchProject project;
        importHistory(project, randomPlan(seed, size, Clock::Steady));
        const QStringList expected = gitLog(project, {"--", capsulePath});
        QVERIFY(expected.size() > 5);
        QCOMPARE(commitsOf(versionsOf(project.root(), capsulePath)), expected);
    }

    void childrenComeFirstWhateverTheClocksSay_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<Clock>("clock");
        for (int seed = 1; seed <= 3; ++seed) {
            QTest::addRow("equal dates %d", seed) << seed << Clock::Stopped;
            QTest::addRow("skewed dates %d", seed) << seed << Clock::Skewed;
        }
    }

    void childrenComeFirstWhateverTheClocksSay()
    {
        QFETCH(int, seed);
        QFETCH(Clock, clock);
        ScratchProject project;
        importHistory(project, randomPlan(seed, 700, clock));
        const QStringList commits = commitsOf(versionsOf(project.root(), capsulePath));

        // Each line is a version, then the versions that it was made from.
        const QStringList lines = project.git({"rev-list", "--parents", "HEAD", "--", capsulePath}).split(u'\n');
        QCOMPARE(commits.size(), lines.size());
        for (const QString &line : lines) {
            const QStringList family = line.split(u' ');
            const qsizetype position = commits.indexOf(family.first());
            QVERIFY(position >= 0);
            for (const QString &parent : family.sliced(1))
                QVERIFY(commits.indexOf(parent) > position);
        }
    }

    void stoppingReadsNoFurther_data()
    {
        QTest::addColumn<int>("wanted");
        QTest::newRow("at once") << 1;
        QTest::newRow("with the second thread running") << 500;
    }

    void stoppingReadsNoFurther()
    {
        QFETCH(int, wanted);
        const ScratchProject project;
        importHistory(project, straightPlan(2500));
        int visits = 0;
        int polls = 0;
        const auto visit = [&](const git::FileRevision &) { return ++visits < wanted; };
        QVERIFY(opened(project.root()).walkVersions(capsulePath, visit, [&] { return ++polls < 0; }));
        QCOMPARE(visits, wanted);
        QCOMPARE_LE(polls, wanted * 2);
    }

    void cancellingIsNeverTakenForTheEnd()
    {
        ScratchProject project;
        importHistory(project, straightPlan(1000));
        const git::Repository repository = opened(project.root());
        int polls = 0;
        const auto cancelled = [&] { return ++polls >= 300; };
        QVERIFY(!repository.walkVersions("never.md", [](const git::FileRevision &) { return true; }, cancelled));
        QCOMPARE(polls, 300);

        polls = 0;
        QVERIFY(!repository.changesSince(project.git({"rev-parse", "HEAD~900"}), cancelled));
    }
};

CAPSULE_TEST(tst_WalkOrder)
#include "tst_walkorder.moc"
