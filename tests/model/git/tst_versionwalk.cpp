#include "tests/model/git/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_VersionWalk : public QObject {
    Q_OBJECT

private slots:
    void versionsDescribeTheirCommits()
    {
        ScratchProject project;
        const QString first = project.commitFile("CAPSULE.md", "one\n");
        project.write("CAPSULE.md", "two\n");
        project.git({"commit", "--all", "--message=Größe\n\nBody", "--date=2024-03-01T12:00:00+05:30"});
        project.commitFile("other.txt", "other\n");

        const QList<git::FileRevision> versions = versionsOf(project.root(), "CAPSULE.md");
        QCOMPARE(kindsOf(versions), "MA");
        QCOMPARE(versions[0].commit.subject, "Größe");
        QCOMPARE(versions[0].commit.author, "Test");
        QCOMPARE(versions[0].commit.date.toString(Qt::ISODate), "2024-03-01T12:00:00+05:30");
        QCOMPARE(versions[0].commit.parents, QStringList{first});
        QCOMPARE(opened(project.root()).blob(versions[0].blob).value(), "two\n");
        QCOMPARE(versions[0].previousBlob, versions[1].blob);
        QCOMPARE(versions[1].previousBlob, "");
    }

    void pathsAreLiteral_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("non-ASCII with spaces") << "引き 継ぎ/größe notes.md";
        QTest::newRow("brackets") << "[ab].md";
#ifndef Q_OS_WIN // No file there can have such a name.
        QTest::newRow("star") << "*.md";
#endif
        QTest::newRow("leading mark") << "!a.md";
    }

    void pathsAreLiteral()
    {
        QFETCH(QString, path);
        ScratchProject project;
        project.commitFile(path, "one\n");
        project.commitFile("a.md", "decoy\n");
        project.commitFile(path, "two\n");
        project.write("a.md", "changed decoy\n");
        QCOMPARE(commitsOf(versionsOf(project.root(), path)), gitLog(project, {"--", path}));
        QCOMPARE(opened(project.root()).stateOf(path), git::FileState::Clean);
        project.write(path, "three\n");
        QCOMPARE(opened(project.root()).stateOf(path), git::FileState::Modified);
    }

    void renamesAreFollowedLikeGit_data()
    {
        QTest::addColumn<int>("editedLines");
        QTest::addColumn<QString>("kinds");
        QTest::newRow("exact") << 0 << "MRA";
        QTest::newRow("edited") << 3 << "MRA";
        QTest::newRow("half left") << 10 << "MRA";
        QTest::newRow("less than half left") << 11 << "MA";
    }

    void renamesAreFollowedLikeGit()
    {
        QFETCH(int, editedLines);
        ScratchProject project;
        project.write("unrelated.md", notes().toUpper());
        project.commitFile("HANDOFF.md", notes());
        project.git({"rm", "HANDOFF.md", "unrelated.md"});
        project.commitFile("docs/CAPSULE.md", notes(editedLines));
        project.commitFile("docs/CAPSULE.md", notes(20));

        const QList<git::FileRevision> versions = versionsOf(project.root(), "docs/CAPSULE.md");
        QCOMPARE(commitsOf(versions), gitLog(project, {"--follow", "--", "docs/CAPSULE.md"}));
        QTEST(kindsOf(versions), "kinds");
        QCOMPARE(versions[1].path, "docs/CAPSULE.md");
        QCOMPARE(versions[1].previousBlob, versions.value(2).blob);
    }

    void eachBranchKeepsItsNameForTheFile()
    {
        ScratchProject project;
        const QString added = project.commitFile("HANDOFF.md", notes());
        project.git({"switch", "--create", "side"});
        const QString edited = project.commitFile("HANDOFF.md", notes(2));
        project.git({"switch", "main"});
        project.git({"mv", "HANDOFF.md", "CAPSULE.md"});
        const QString renamed = project.commit("Rename");
        project.git({"merge", "--no-edit", "side"});

        const QList<git::FileRevision> versions = versionsOf(project.root(), "CAPSULE.md");
        QCOMPARE(commitsOf(versions), QStringList({project.git({"rev-parse", "HEAD"}), renamed, edited, added}));
        QCOMPARE(kindsOf(versions), "MRMA");
        QCOMPARE(versions[2].path, "HANDOFF.md");
    }

    void anUncommittedMoveKeepsTheHistory()
    {
        ScratchProject project;
        const QString added = project.commitFile("HANDOFF.md", notes());
        project.write("COPY.md", notes());
        QVERIFY(versionsOf(project.root(), "COPY.md").isEmpty());

        QVERIFY(QFile::remove(project.path("HANDOFF.md")));
        project.write("CAPSULE.md", notes(2));
        QCOMPARE(commitsOf(versionsOf(project.root(), "CAPSULE.md")), QStringList{added});
        project.git({"add", "--all"});
        QCOMPARE(versionsOf(project.root(), "CAPSULE.md").value(0).path, "HANDOFF.md");
    }

    void theWalkGoesOnPastADeletion()
    {
        ScratchProject project;
        for (const QByteArray content : {"one\n", "two\n"}) {
            project.commitFile("docs/CAPSULE.md", content);
            project.git({"rm", "docs/CAPSULE.md"});
            project.commit("Delete");
            project.commit("Nothing");
        }
        const QList<git::FileRevision> versions = versionsOf(project.root(), "docs/CAPSULE.md");
        QCOMPARE(commitsOf(versions), gitLog(project, {"--", "docs/CAPSULE.md"}));
        QCOMPARE(kindsOf(versions), "DADA");
        QCOMPARE(versions[0].blob, "");
        QCOMPARE(versions[0].previousBlob, versions[1].blob);
        QVERIFY(versionsOf(project.root(), "docs").isEmpty());
        QVERIFY(versionsOf(project.root(), "never.md").isEmpty());
    }
};

CAPSULE_TEST(tst_VersionWalk)
#include "tst_versionwalk.moc"
