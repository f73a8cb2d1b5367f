#include "tests/model/git/oracle.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Repository : public QObject {
    Q_OBJECT

private slots:
    void workTreeIsFoundByName()
    {
        const ScratchProject project;
        QCOMPARE(git::workTreeOf(project.root()), project.root());
        QCOMPARE(git::workTreeOf(project.path("not/there/yet.md")), project.root());
        QCOMPARE(git::workTreeOf(ScratchProject(ScratchProject::Git::No).root()), "");
        QCOMPARE(opened(project.root()).workTree(), project.root());
    }

    void hashesTagsAndBranchesAreKeptApart()
    {
        ScratchProject project;
        const QString first = project.commitFile("a.md", "a\n", "First");
        project.git({"tag", "--annotate", "--message=Release", "v1"});
        project.git({"branch", "cafe"});
        project.git({"update-ref", "refs/remotes/origin/feature/x", first});
        project.commit("Second");
        const git::Repository repository = opened(project.root());

        QCOMPARE(repository.commitByHash(first), first);
        QCOMPARE(repository.commitByHash(first.left(7).toUpper()), first);
        for (const QString &other : QStringList{"", "cafe", "HEAD", first + "~0", *repository.entryAt(first, "a.md")})
            QVERIFY2(!repository.commitByHash(other), qPrintable(other));

        QCOMPARE(repository.commitByTag("v1"), first);
        QVERIFY(!repository.commitByTag("cafe"));
        QVERIFY(!repository.commitByTag("../heads/cafe"));
        QCOMPARE(repository.commitByRevision("HEAD~1").value().subject, "First");
        QCOMPARE(repository.commitByRevision("v1").value().id, first);
        QVERIFY(repository.commitByRevision("HEAD~5").error().message.contains("HEAD~5"));

        for (const char *name : {"main", "cafe", "feature/x", "origin/feature/x"})
            QVERIFY2(repository.hasBranch(name), name);
        for (const char *name : {"", "x", "feature", "v1", "ma*"})
            QVERIFY2(!repository.hasBranch(name), name);
    }

    void changesSinceAnAnchorMatchGitLog()
    {
        ScratchProject project;
        project.write("src/kept.txt", "kept\n");
        const QString anchor = project.commitFile("src/old.txt", notes());
        project.git({"switch", "--create", "side"});
        const QString onSide = project.commitFile("side.txt", "side\n");
        project.git({"switch", "main"});
        project.git({"mv", "src/old.txt", "new.txt"});
        project.commit("Rename");
        const git::Repository repository = opened(project.root());
        QCOMPARE(repository.isInHistory(onSide).value(), false);
        project.git({"merge", "--no-edit", "side"});
        project.git({"rm", "side.txt"});
        const QString last = project.commitFile("side.txt/inner.txt", "now a folder\n");

        for (const QString &commit : {anchor, onSide, last})
            QCOMPARE(repository.isInHistory(commit).value(), true);
        QStringList commits;
        const QList<git::Change> changes = repository.changesSince(anchor).value().read;
        for (const git::Change &change : changes) {
            commits.append(change.commit.id);
            QCOMPARE(change.paths.join(u'\n'),
                     project.git({"show", "--format=", "--name-only", "--no-renames", change.commit.id}));
        }
        QCOMPARE(commits, gitLog(project, {"--no-merges", anchor + "..HEAD"}));
        QVERIFY(repository.changesSince(last).value().read.isEmpty());
        QVERIFY(!repository.changesSince(QString(40, u'1')));
    }

    void filesAndFoldersAreTracedToTheirNewNames()
    {
        ScratchProject project;
        project.write("lib/a.txt", "a\n");
        project.write("lib/inner/b.txt", "b\n");
        project.write("gone.txt", "gone\n");
        project.write("kept.txt", "kept\n");
        const QString anchor = project.commitFile("notes.md", notes());
        project.git({"mv", "lib", "core"});
        project.git({"rm", "gone.txt", "notes.md"});
        project.commitFile("docs/guide.md", notes(4));

        const git::Repository repository = opened(project.root());
        const QHash<QString, QString> expected{
            {"notes.md", "docs/guide.md"}, {"lib", "core"}, {"lib/inner/", "core/inner/"}, {"lib/a.txt", "core/a.txt"}};
        QCOMPARE(repository.renamesSince(anchor, expected.keys() << "gone.txt" << "kept.txt" << "never"), expected);
        QCOMPARE(repository.entryAt(anchor, "lib/inner"), project.git({"rev-parse", anchor + ":lib/inner"}));
        QVERIFY(!repository.entryAt(anchor, "kept.txt/below"));
    }

    void statesOfFiles()
    {
        ScratchProject project;
        for (const char *name : {"clean.md", "edited.md", "deleted.md"})
            project.write(name, name);
        project.commitFile(".gitignore", "private/\n");
        for (const char *name : {"edited.md", "staged.md", "new/untracked.md", "private/ignored.md"})
            project.write(name, "changed\n");
        project.git({"add", "staged.md"});
        QVERIFY(QFile::remove(project.path("deleted.md")));

        const git::Repository repository = opened(project.root());
        QCOMPARE(repository.stateOf("clean.md"), git::FileState::Clean);
        for (const char *name : {"edited.md", "staged.md", "deleted.md"})
            QCOMPARE(repository.stateOf(name), git::FileState::Modified);
        QCOMPARE(repository.stateOf("new/untracked.md"), git::FileState::Untracked);
        QCOMPARE(repository.stateOf("private/ignored.md"), git::FileState::Ignored);
        QCOMPARE(repository.changedPaths().value(),
                 QStringList({"deleted.md", "edited.md", "new/untracked.md", "staged.md"}));
    }

    void aHugeBlobIsRefused()
    {
        ScratchProject project;
        const QString commit = project.commitFile("huge.md", QByteArray(8 * 1024 * 1024 + 1, 'x'));
        const git::Repository repository = opened(project.root());
        QVERIFY(repository.blob(*repository.entryAt(commit, "huge.md")).error().message.contains("8 MiB"));
        QVERIFY(!repository.blob(commit));
        QVERIFY(!repository.blob(""));
    }
};

CAPSULE_TEST(tst_Repository)
#include "tst_repository.moc"
