#include "tests/model/guards/guardableproject.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/tokens.h"

#include <QStandardPaths>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// Real commits through the hook that the guards set up.
class tst_PreCommit : public QObject {
    Q_OBJECT

    std::optional<GuardableProject> m_project;
    const QByteArray m_leak = "Push with " + githubToken().toUtf8() + '\n';
    const QString m_hook = ".git/hooks/pre-commit";
    const QByteArray m_path = qgetenv("PATH");

    Run commit(const QStringList &more = {}, const QString &folder = ".") const
    {
        const QStringList arguments{"-c",     "user.name=Test", "-c",    "user.email=test@example.invalid",
                                    "commit", "--allow-empty",  "-mWork"};
        return runProgram("git", arguments + more, m_project->path(folder));
    }

    Run commitFile(const QString &name, const QByteArray &text, const QString &folder = ".")
    {
        m_project->write(folder + '/' + name, text);
        m_project->git({"-C", folder, "add", name});
        return commit({}, folder);
    }

    static bool isStopped(const Run &run)
    {
        if (run.status != 0 && run.error.contains("[secret]"))
            return true;
        qInfo() << "Git ended with" << run.status << run.error;
        return false;
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->commitFile("CAPSULE.md", "Ship it.\n");
    }

    void cleanup() { qputenv("PATH", m_path); }

    void theStagedContentDecides()
    {
        QVERIFY(m_project->setUpGuards());
        m_project->write("CAPSULE.md", m_leak);
        QCOMPARE(commitFile("config.txt", m_leak).status, 0);
        QVERIFY(isStopped(commit({"--all"})));
        QVERIFY(isStopped(commit({"--", "CAPSULE.md"})));
        m_project->git({"add", "CAPSULE.md"});
        m_project->write("CAPSULE.md", "Clean on disk.\n");
        const Run run = commit();
        QVERIFY(isStopped(run) && !run.error.contains(githubToken().toUtf8()));
        QCOMPARE(commit({"--", "config.txt"}).status, 0);
        QCOMPARE(commit({"--all"}).status, 0);
    }

    void everyCapsuleIsCheckedAndNoneIsNeeded()
    {
        QVERIFY(m_project->setUpGuards());
        m_project->git({"rm", "--quiet", "CAPSULE.md"});
        QCOMPARE(commit().status, 0);
        QCOMPARE(commitFile("docs/decisions/picture.png", QByteArray(64, '\0')).status, 0);
        QVERIFY(isStopped(commitFile("packages/é a/HANDOFF.md", m_leak)));
        QCOMPARE(runCapsule("check --staged", m_project->root()).status, 1);
    }

    void theCanonIsStoppedOnlyForAddedSecrets()
    {
        m_project->commitFile("CLAUDE.md", m_leak);
        QVERIFY(m_project->setUpGuards());
        const Run beside = commitFile("CLAUDE.md", m_leak + "Lint.\n");
        QVERIFY(beside.status == 0 && beside.error.contains("committed already"));
        m_project->git({"mv", "CLAUDE.md", "AGENTS.md"});
        QCOMPARE(commit().status, 0);
        QVERIFY(isStopped(commitFile("AGENTS.md", m_leak + m_leak)));
    }

    void otherErrorsStopItOnlyIfTold()
    {
        QVERIFY(m_project->setUpGuards());
        QCOMPARE(commitFile("CAPSULE.md", "<<<<<<< ours\n").status, 0);
        QVERIFY(m_project->setUpGuards({.stopsForAllErrors = true}));
        const Run run = commitFile("CAPSULE.md", "<<<<<<< theirs\n");
        QVERIFY(run.status != 0 && run.error.contains("[conflict-marker]"));
    }

    void aPresentHookKeepsRunning_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::newRow("exit") << QByteArray("#!/bin/sh -eu\ncat verdict\ntest ! -s verdict\nexit\n");
        QTest::newRow("exec") << QByteArray("#!/usr/bin/env bash\ncat verdict\nexec test ! -s verdict");
        QTest::newRow("no first line") << QByteArray("cat verdict\ntest ! -s verdict\n");
        QTest::newRow("perl") << QByteArray("#!/usr/bin/env perl\nprint `cat verdict`;\nexit(-s 'verdict' ? 3 : 0);\n");
    }

    void aPresentHookKeepsRunning()
    {
        QFETCH(QByteArray, script);
#ifdef Q_OS_WIN
        if (!script.startsWith("#!/bin/sh"))
            QSKIP("Of the shells only sh is sure to be here, and git runs no hook without a first line.");
#endif
        m_project->writeProgram(m_hook, script);
        QVERIFY(m_project->setUpGuards());
        QVERIFY(planGuards(m_project->root(), {})->changes.isEmpty());
        const Run refused = commitFile("verdict", "The old hook objects.");
        QVERIFY(refused.status != 0 && refused.error.contains("The old hook objects."));
        QCOMPARE(commitFile("verdict", "").status, 0);
        QVERIFY(isStopped(commitFile("CAPSULE.md", m_leak)));

        QVERIFY(m_project->removeGuards());
        QCOMPARE(m_project->read(m_hook), script);
        QCOMPARE(QDir(m_project->path(".git/hooks")).entryList({"*capsule*"}), QStringList());
        QVERIFY(commitFile("verdict", "Still.").error.contains("Still."));
    }

    void aLinkedOrDisabledHookIsNotWrittenTo()
    {
#ifndef Q_OS_UNIX
        QSKIP("This needs links and file modes.");
#endif
        m_project->write(m_hook, "#!/bin/sh\nexit 1\n");
        QVERIFY(m_project->setUpGuards());
        QCOMPARE(commit().status, 0);
        QVERIFY(m_project->removeGuards() && QFile::remove(m_project->path(m_hook)));

        m_project->writeProgram("lint.sh", "#!/bin/sh\necho Linted\n");
        QVERIFY(QFile::link("../../lint.sh", m_project->path(m_hook)));
        QVERIFY(m_project->setUpGuards());
        QVERIFY(commit().error.contains("Linted"));
        QCOMPARE(m_project->read("lint.sh"), "#!/bin/sh\necho Linted\n");
        QVERIFY(m_project->removeGuards());
        QCOMPARE(QFileInfo(m_project->path(m_hook)).readSymLink(), "../../lint.sh");
    }

    void aHookThatGoesByItsNameIsLeftAlone()
    {
        m_project->writeProgram(m_hook, "#!/usr/bin/env ruby\nrun(File.basename($0))\n");
        const Run run = runCapsule("guards --yes", m_project->root());
        QVERIFY(run.status == 1 && run.out.contains("check --staged"));
        QVERIFY(m_project->read(m_hook).startsWith("#!/usr/bin/env ruby"));
    }

    void theHooksPathIsKept()
    {
        m_project->git({"config", "core.hooksPath", "tools/hooks"});
        QVERIFY(m_project->setUpGuards());
        QVERIFY(isStopped(commitFile("CAPSULE.md", m_leak)));
        QVERIFY(!QFile::exists(m_project->path(m_hook)));
    }

    void huskysOwnFolderIsLeftAlone()
    {
        const QByteArray relay = "#!/bin/sh\nsh -e .husky/pre-commit\n";
        m_project->writeProgram(".husky/_/pre-commit", relay);
        m_project->write(".husky/pre-commit", "echo Linted\n");
        m_project->git({"config", "core.hooksPath", ".husky/_"});
        QVERIFY(m_project->setUpGuards());
        QCOMPARE(m_project->read(".husky/_/pre-commit"), relay);
        QVERIFY(commit().error.contains("Linted"));
        QVERIFY(isStopped(commitFile("CAPSULE.md", m_leak)));
    }

    void aSharedFolderGuardsOnlyThisRepository()
    {
        m_project->writeProgram("../it's shared/pre-commit", "#!/bin/sh\n");
        m_project->git({"init", "--quiet", "../other"});
        for (const char *folder : {".", "../other"})
            m_project->git({"-C", folder, "config", "core.hooksPath", m_project->path("../it's shared")});
        QVERIFY(m_project->setUpGuards());
        QVERIFY(isStopped(commitFile("CAPSULE.md", m_leak)));
        QCOMPARE(commitFile("CAPSULE.md", m_leak, "../other").status, 0);
        QVERIFY(!installedGuards(m_project->path("../other")));
        QVERIFY(m_project->removeGuards());
        QCOMPARE(m_project->read("../it's shared/pre-commit"), "#!/bin/sh\n");
    }

    void linkedWorkTreesShareTheHook()
    {
        m_project->git({"worktree", "add", "--quiet", "../linked"});
        QVERIFY(planGuards(m_project->path("../linked"), {}).and_then(applyGuards));
        m_project->write("../linked/CAPSULE.md", m_leak);
        QVERIFY(isStopped(commit({"--all"}, "../linked")));
        QVERIFY(isStopped(commitFile("CAPSULE.md", m_leak)));
    }

    void itWorksWhereOnlyGitCanRead()
    {
        m_project->git({"init", "--quiet", "--object-format=sha256", "../other"});
        QVERIFY(planGuards(m_project->path("../other"), {}).and_then(applyGuards));
        QVERIFY(isStopped(commitFile("CAPSULE.md", m_leak, "../other")));
        QCOMPARE(commitFile("CAPSULE.md", "Ship it.\n", "../other").status, 0);
    }

    void aProgramThatIsNotOnThePathIsNamedInFull()
    {
        qputenv("PATH", m_path.sliced(m_path.indexOf(QDir::listSeparator().toLatin1()) + 1));
        if (!QStandardPaths::findExecutable("capsule").isEmpty())
            QSKIP("Another capsule is installed here.");
        QVERIFY(m_project->setUpGuards());
        QVERIFY(isStopped(commitFile("CAPSULE.md", m_leak)));
        QCOMPARE(commitFile("CAPSULE.md", "Ship it.\n").status, 0);
    }

    void aMissingProgramStopsTheCommitAndSaysWhy()
    {
        QVERIFY(m_project->setUpGuards());
        QVERIFY(m_project->read(m_hook).contains(" capsule check --staged"));
        QCOMPARE(commit().status, 0);
        m_project->write(m_hook, m_project->read(m_hook).replace("-v capsule", "-v capsule-that-is-gone"));
        const Run run = commit();
        QVERIFY(run.status != 0 && run.error.contains("was not found"));
    }

    void aFileThatAFilterStoresAsBinaryIsReadAsItsText()
    {
        m_project->write(".gitattributes", "CLAUDE.md filter=pack\nAGENTS.md filter=oneway\n");
        m_project->git({"config", "filter.pack.clean", "gzip -n"});
        m_project->git({"config", "filter.pack.smudge", "gzip -d"});
        m_project->git({"config", "filter.oneway.clean", "gzip -n"});
        QVERIFY(m_project->setUpGuards());
        for (const char *name : {"CLAUDE.md", "AGENTS.md"}) {
            QCOMPARE(commitFile(name, "Lint.\n").status, 0);
            QVERIFY(isStopped(commitFile(name, m_leak)));
            QCOMPARE(commitFile(name, "Lint twice.\n").status, 0);
        }
    }

    void aGitFailureIsNoEmptyListOfFiles()
    {
        m_project->write("CLAUDE.md", m_leak);
        m_project->git({"add", "CLAUDE.md"});
        m_project->git({"config", "diff.orderFile", "missing"});
        const Run run = runCapsule("check --staged", m_project->root());
        QVERIFY2(run.status == 2 && run.error.contains("Git failed"), run.error);
    }

    void whatIsStagedIsNotCalledUncommitted()
    {
        m_project->write("CAPSULE.md", "Ship it today.\n");
        m_project->git({"add", "CAPSULE.md"});
        QVERIFY(runCapsule("check", m_project->root()).out.contains("[uncommitted]"));
        QVERIFY(!runCapsule("check --staged", m_project->root()).out.contains("[uncommitted]"));
    }
};

CAPSULE_TEST(tst_PreCommit)
#include "tst_precommit.moc"
