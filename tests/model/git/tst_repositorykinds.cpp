#include "model/git/program.h"
#include "tests/model/git/oracle.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QProcess>
#include <QScopeGuard>
#include <QTest>
#include <QVersionNumber>

using namespace capsule;
using namespace capsule::test;

class tst_RepositoryKinds : public QObject {
    Q_OBJECT

    static inline const QString file = "CAPSULE.md";

    /// Three versions, of which the middle one is a rename with an edit.
    static void commitVersions(ScratchProject &project)
    {
        project.write("src/main.txt", "main\n");
        project.commitFile("HANDOFF.md", notes());
        project.git({"rm", "HANDOFF.md"});
        project.commitFile(file, notes(1));
        project.commitFile(file, notes(2));
    }

    static QString cloneOf(ScratchProject &project, const QString &option)
    {
        project.git({"config", "uploadpack.allowFilter", "true"});
        project.git({"clone", option, "file://" + project.root(), "../clone"});
        return QDir::cleanPath(project.path("../clone"));
    }

    static QString whyNotOpened(const QString &workTree)
    {
        const Result<git::Repository> repository = git::Repository::open(workTree);
        return repository ? QString() : repository.error().message;
    }

private slots:
    void noCommitsYet()
    {
        const ScratchProject project;
        project.write(file, notes());
        const git::Repository repository = opened(project.root());
        QCOMPARE(repository.head().id, "");
        QCOMPARE(repository.head().branch, "main");
        QCOMPARE(repository.stateOf(file), git::FileState::Untracked);
        QVERIFY(versionsOf(project.root(), file).isEmpty());
        QVERIFY(git::headPaths(project.root()).contains(project.path(".git/refs/heads")));
    }

    void detachedHead()
    {
        ScratchProject project;
        commitVersions(project);
        project.git({"switch", "--detach", "HEAD~"});
        QCOMPARE(opened(project.root()).head().branch, "");
        QCOMPARE(opened(project.root()).head().subject, "Change a file");
        QCOMPARE(kindsOf(versionsOf(project.root(), file)), "RA");
    }

    void linkedWorktree()
    {
        ScratchProject project;
        commitVersions(project);
        project.git({"worktree", "add", "-b", "topic/x", "linked", "HEAD~"});
        const QString linked = project.path("linked");
        QCOMPARE(git::workTreeOf(linked + "/src/main.txt"), linked);
        QCOMPARE(opened(linked).head().branch, "topic/x");
        QCOMPARE(opened(linked).stateOf(file), git::FileState::Clean);
        QCOMPARE(commitsOf(versionsOf(linked, file)), gitLog(project, {"--follow", "topic/x", "--", file}));
        QVERIFY(git::headPaths(linked).contains(project.path(".git/worktrees/linked/HEAD")));
        QVERIFY(git::headPaths(linked).contains(project.path(".git/refs/heads/topic/x")));
    }

    void submodule()
    {
        ScratchProject inner;
        commitVersions(inner);
        ScratchProject outer;
        const QString anchor = outer.commit("Start");
        outer.git({"-c", "protocol.file.allow=always", "submodule", "add", inner.root(), "module"});
        outer.commit("Add the module");
        const QString module = outer.path("module");
        QCOMPARE(git::workTreeOf(module + u'/' + file), module);
        QCOMPARE(commitsOf(versionsOf(module, file)), gitLog(inner, {"--follow", "--", file}));
        QVERIFY(git::headPaths(module).contains(outer.path(".git/modules/module/HEAD")));
        QCOMPARE(opened(outer.root()).changesSince(anchor).value().read[0].paths,
                 QStringList({".gitmodules", "module"}));
        QCOMPARE(opened(outer.root()).changedPaths().value(), QStringList());
    }

    void shallowCloneEndsAtItsOldestCommit()
    {
        ScratchProject project;
        commitVersions(project);
        const QString clone = cloneOf(project, "--depth=2");
        project.git({"-C", clone, "worktree", "add", "../linked"});
        const QStringList commits = gitLog(project, {});
        QVERIFY(!opened(project.root()).isShallow());
        for (const QString &workTree : {clone, project.path("../linked")}) {
            const git::Repository repository = opened(workTree);
            QVERIFY(repository.isShallow());
            QCOMPARE(kindsOf(versionsOf(workTree, file)), "MA");
            QVERIFY(!repository.commitByHash(commits[2]));
            QCOMPARE(repository.isInHistory(commits[1]).value(), true);
            QCOMPARE(repository.changesSince(commits[1]).value().read.size(), 1);
        }
    }

    void bloblessCloneListsVersionsThatItCannotShow()
    {
        ScratchProject project;
        commitVersions(project);
        const QString clone = cloneOf(project, "--filter=blob:none");
        project.git({"-C", clone, "config", "extensions.partialClone", "origin"});
        const QList<git::FileRevision> versions = versionsOf(clone, file);
        QCOMPARE(kindsOf(versions), "MA");
        QCOMPARE(opened(clone).blob(versions[0].blob).value(), notes(2));
        QVERIFY(opened(clone).blob(versions[1].blob).error().message.contains("partial clone"));
        QCOMPARE(opened(clone).changesSince(gitLog(project, {}).last()).value().read.size(), 2);
    }

    void treelessCloneSaysWhatIsMissing()
    {
        ScratchProject project;
        commitVersions(project);
        const git::Repository repository = opened(cloneOf(project, "--filter=tree:0"));
        const QString first = gitLog(project, {}).last();
        const Result<> walked = repository.walkVersions(file, [](const git::FileRevision &) { return true; });
        QVERIFY(!walked && walked.error().message.contains("partial clone"));
        QVERIFY(repository.changesSince(first).error().message.contains("partial clone"));
        QVERIFY(repository.renamesSince(first, {"HANDOFF.md"}).isEmpty());
        QCOMPARE(repository.isInHistory(first).value(), true);
        QCOMPARE(repository.stateOf(file), git::FileState::Clean);
    }

    void statesHoldWithAnyIndexAndAutocrlf_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("isIndexReadable");
        QTest::newRow("plain") << "status" << true;
        QTest::newRow("sparse checkout") << "sparse-checkout set docs" << true;
        QTest::newRow("sparse index") << "sparse-checkout set --sparse-index docs" << false;
        QTest::newRow("split index") << "update-index --split-index" << false;
    }

    void statesHoldWithAnyIndexAndAutocrlf()
    {
        QFETCH(QString, command);
        QFETCH(bool, isIndexReadable);
        ScratchProject project;
        project.write(".gitignore", "ignored.md\n");
        commitVersions(project);
        project.git({"config", "core.autocrlf", "true"});
        project.git(command.split(u' '));
        const git::Repository repository = opened(project.root());
        QCOMPARE(repository.changedPaths().has_value(), isIndexReadable);
        QCOMPARE(repository.changedPaths().value_or(QStringList()), QStringList());
        QCOMPARE(kindsOf(versionsOf(project.root(), file)), "MRA");

        project.write(file, notes(2).replace("\n", "\r\n"));
        QCOMPARE(repository.stateOf(file), git::FileState::Clean);
        project.write(file, notes(3).replace("\n", "\r\n"));
        QCOMPARE(repository.stateOf(file), git::FileState::Modified);
        project.write("new.md", "new\n");
        project.write("ignored.md", "ignored\n");
        QCOMPARE(repository.stateOf("new.md"), git::FileState::Untracked);
        QCOMPARE(repository.stateOf("ignored.md"), git::FileState::Ignored);
    }

    void unreadableFormatsAreNamed_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("cause");
        QTest::newRow("SHA-256") << "--object-format=sha256" << "SHA-256";
        QTest::newRow("reftable") << "--ref-format=reftable" << "reftable";
        QTest::newRow("bare") << "--bare" << "bare";
    }

    void unreadableFormatsAreNamed()
    {
        QFETCH(QString, option);
        QFETCH(QString, cause);
        ScratchProject project(ScratchProject::Git::No);
        if (cause == "reftable"
            && QVersionNumber::fromString(project.git({"version"}).section(u' ', 2, 2)) < QVersionNumber(2, 45))
            QSKIP("This git cannot make a reftable repository.");
        project.git({"init", option});
        QVERIFY2(whyNotOpened(project.root()).contains(cause), qPrintable(whyNotOpened(project.root())));
    }

    void absentAndDamagedRepositoriesAreToldApart()
    {
        const ScratchProject project(ScratchProject::Git::No);
        QVERIFY(whyNotOpened("").contains("not in a git repository"));
        QVERIFY(whyNotOpened(project.root()).contains("not in a git repository"));
        project.write(".git", "gitdir: gone\n");
        QVERIFY(whyNotOpened(project.root()).contains("damaged"));
    }

    void anotherUsersRepositoryIsRespected()
    {
        const ScratchProject project;
        QProcess chown;
        chown.start("chown", {"-R", "54321", project.root()});
        if (!chown.waitForFinished() || chown.exitCode() != 0)
            QSKIP("Only root can give a folder away.");
        QVERIFY2(whyNotOpened(project.root()).contains("another user"), qPrintable(whyNotOpened(project.root())));
    }

    void safeDirectoryCountsWhereverGitReadsIt()
    {
        ScratchProject project;
        commitVersions(project);
        project.git({"update-index", "--split-index"});
        QProcess chown;
        chown.start("chown", {"-R", "54321", project.root()});
        if (!chown.waitForFinished() || chown.exitCode() != 0)
            QSKIP("Only root can give a folder away.");
        const auto restore = qScopeGuard([was = qgetenv("GIT_CONFIG_GLOBAL")] { qputenv("GIT_CONFIG_GLOBAL", was); });
        qputenv("GIT_CONFIG_GLOBAL", project.path("../config").toUtf8());
        // Older versions of git take no pattern, so git is the oracle.
        for (const QString &safe : {QFileInfo(project.root()).path() + "/*", QString("/elsewhere"), project.root()}) {
            project.write("../config", "[safe]\ndirectory = " + safe.toUtf8() + '\n');
            const bool gitWorks = git::outputOf({project.root(), {"log"}}).has_value();
            QCOMPARE(whyNotOpened(project.root()).isEmpty(), gitWorks);
        }
        QCOMPARE(kindsOf(versionsOf(project.root(), file)), "MRA");
        QCOMPARE(opened(project.root()).stateOf(file), git::FileState::Clean);
    }
};

CAPSULE_TEST(tst_RepositoryKinds)
#include "tst_repositorykinds.moc"
