#include "model/commit/commit.h"
#include "model/lint/report.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Commit : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    QString m_first;

    QByteArray capsule(const QByteArray &deltas = "None.") const
    {
        return "# Capsule\n\nCurrent as of commit " + m_first.left(7).toUtf8() + ".\n\n## Convention deltas\n\n"
            + deltas + "\n\n## Next actions\n\n1. Run `make`.\n";
    }

    Result<CommitPlan> plan(const QString &name = "CAPSULE.md", const QStringList &migratedTo = {}) const
    {
        const OpenedCapsule opened = openCapsule(m_project->path(name)).value();
        return planCommit(opened.project, opened.outline, migratedTo);
    }

    /// As the window does it: anchored, saved, and with the canon that was migrated to.
    CommitRequest requestFor(const CommitPlan &planned) const
    {
        QList<CommitFile> files{planned.capsule};
        files.first().text = planned.anchored.value_or(planned.capsule.text);
        writeBytes(planned.capsule.path, files.first().text.toUtf8());
        std::ranges::copy_if(planned.canon, std::back_inserter(files), &CommitFile::isMigratedTo);
        return {planned.project, planned.head.id, files, suggestedMessage(planned, files)};
    }

    QString status() { return m_project->git({"status", "--porcelain"}); }
    QString lastCommit() { return m_project->git({"show", "--format=%s", "--name-only"}); }

    /// Commits while another program runs `commands` just before git is asked to do `verb`.
    std::expected<QString, CommitError> commitInterruptedBefore(const QByteArray &verb, const QByteArray &commands)
    {
        const CommitRequest request = requestFor(plan().value());
        const QByteArray git = '"' + QStandardPaths::findExecutable("git").toUtf8() + '"';
        m_project->writeProgram("../bin/git",
                                "#!/bin/sh\ngit() { " + git + " \"$@\"; }\nif [ \"$1\" = " + verb
                                    + " ]; then (unset GIT_INDEX_FILE; " + commands + ") </dev/null; fi\nexec " + git
                                    + " \"$@\"\n");
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", m_project->path("../bin").toUtf8() + ':' + path);
        return commitFiles(request);
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->setIdentity();
        m_first = m_project->commitFile("a.c", "1");
    }

    void otherStagedWorkStaysStagedAndTheCapsuleIsCurrent()
    {
        m_project->commitFile("CAPSULE.md", capsule());
        const QString work = m_project->commitFile("a.c", "2");
        m_project->write("a.c", "3");
        m_project->write("b.c", "new");
        m_project->git({"add", "--all"});
        m_project->write("CLAUDE.md", "- Unrelated.\n");

        const auto made = commitFiles(requestFor(plan().value()));
        QCOMPARE(made.value(), m_project->git({"rev-parse", "HEAD"}));
        QCOMPARE(lastCommit(), "Anchor CAPSULE.md to " + work.left(7) + "\n\nCAPSULE.md");
        QCOMPARE(status(), "M  a.c\nA  b.c\n?? CLAUDE.md");
        QCOMPARE(reportOn(openCapsule(m_project->path("CAPSULE.md")).value()).verdict.commitsBehind, 0);
        QVERIFY(!plan()->anchored);
    }

    void theCanonThatARuleWentToComesAlong()
    {
        m_project->write("AGENTS.md", "# Agents\n");
        m_project->commitFile("CAPSULE.md", capsule("- Amounts are integer cents."));
        m_project->write("CAPSULE.md", capsule());
        m_project->write("CLAUDE.md", "- Amounts are integer cents.\n");
        m_project->write("AGENTS.md", "# Agents\n\nUnrelated.\n");
        const CommitRequest request = requestFor(plan().value());
        QVERIFY(request.message.contains("- Convention deltas: 1 removed"));
        QVERIFY(commitFiles(request).has_value());
        QCOMPARE(lastCommit(), "Move rules from CAPSULE.md to CLAUDE.md\n\nCAPSULE.md\nCLAUDE.md");
        QCOMPARE(status(), "M AGENTS.md");
    }

    void aNameIsNeverAnOptionOrAPattern()
    {
        m_project->write("-h[a].md", "# Notes\n");
        m_project->commitFile("-ha.md", "1");
        m_project->write("-ha.md", "2");
        m_project->write("-h[a].md", "# Other notes\n");
        QVERIFY(commitFiles(requestFor(plan("-h[a].md").value())).has_value());
        QCOMPARE(status(), "M -ha.md");
    }

    void aRejectingHookIsShownMaskedAndLeavesTheIndexAsItWas()
    {
        m_project->write("CAPSULE.md", capsule());
        m_project->addHook("pre-commit",
                           "printf '\\033[31mlint failed\\033[0m " + githubToken().toUtf8() + "'; exit 3");
        const CommitError error = commitFiles(requestFor(plan().value())).error();
        QCOMPARE(error.cause, "A git hook rejected the commit.");
        QVERIFY(error.output.startsWith("lint failed ") && !error.output.contains(githubToken()));
        QCOMPARE(status(), "?? CAPSULE.md");
    }

    void aRejectionLeavesAStagedNewFileStagedInASplitIndex()
    {
        m_project->write("CAPSULE.md", capsule());
        m_project->git({"add", "CAPSULE.md"});
        m_project->git({"update-index", "--split-index"});
        m_project->addHook("pre-commit", "exit 1");
        QVERIFY(!commitFiles(requestFor(plan().value())));
        QCOMPARE(status(), "A  CAPSULE.md");
    }

    void aHookThatHangsCanBeStopped()
    {
#ifndef Q_OS_UNIX
        QSKIP("Only Unix can ask git to end, so that it removes its lock.");
#endif
        m_project->write("CAPSULE.md", capsule());
        m_project->addHook("pre-commit", "touch .git/started; sleep 600");
        const auto made =
            commitFiles(requestFor(plan().value()), [&] { return QFile::exists(m_project->path(".git/started")); });
        QCOMPARE(made.error().cause, "Git was stopped.");
        QVERIFY(!QFile::exists(m_project->path(".git/index.lock")));
        QCOMPARE(status(), "?? CAPSULE.md");
    }

    void aMissingIdentityOrGitIsNamed()
    {
        m_project->write("CAPSULE.md", capsule());
        const CommitRequest request = requestFor(plan().value());
        m_project->git({"config", "user.useConfigOnly", "true"});
        m_project->git({"config", "--unset", "user.email"});
        QVERIFY(commitFiles(request).error().cause.contains("user.email"));

        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_project->root().toUtf8());
        QVERIFY(commitFiles(request).error().cause.contains("not installed"));
    }

    void aMergeInProgressOrAnIgnoredFileIsRefusedAtOnce()
    {
        m_project->commitFile(".gitignore", "HANDOFF.md\n");
        m_project->write("HANDOFF.md", "# Notes\n");
        QCOMPARE(plan("HANDOFF.md").error().message, "Git is told to ignore HANDOFF.md.");

        m_project->git({"switch", "--quiet", "--create", "side", m_first});
        m_project->commitFile("CAPSULE.md", capsule());
        m_project->git({"merge", "--quiet", "--no-commit", "main"});
        QVERIFY(plan().error().message.contains("git merge"));
    }

    void noSecretIsCommitted()
    {
        m_project->write("CAPSULE.md", capsule());
        m_project->write("CLAUDE.md", "- Push with " + githubToken().toUtf8() + '\n');
        const CommitPlan planned = plan("CAPSULE.md", {m_project->path("CLAUDE.md")}).value();
        QVERIFY(planned.canon.first().obstacle.startsWith("CLAUDE.md holds a secret on line 1"));
        CommitRequest request = requestFor(planned);
        QCOMPARE(commitFiles(request).error().cause, planned.canon.first().obstacle);
        request.files.removeLast();
        request.message = "Use " + githubToken();
        QVERIFY(commitFiles(request).error().cause.startsWith("The message holds a secret"));
        QCOMPARE(m_project->git({"rev-parse", "HEAD"}), m_first);
    }

    void onlyWhatWasPreviewedIsCommitted()
    {
        m_project->write("CAPSULE.md", capsule());
        const CommitRequest request = requestFor(plan().value());
        m_project->write("CAPSULE.md", capsule("- An agent's rule."));
        QVERIFY(commitFiles(request).error().cause.startsWith("CAPSULE.md was changed"));
        m_project->commitFile("CAPSULE.md", capsule());
        QVERIFY(commitFiles(request).error().cause.startsWith("Another commit"));
    }

    void aWriteAfterTheScanIsNotCommitted()
    {
#ifndef Q_OS_UNIX
        QSKIP("This puts a shell script in the place of git.");
#endif
        const QByteArray leak = "echo " + githubToken().toUtf8() + " >> CAPSULE.md";
        m_project->write("CAPSULE.md", capsule());
        QVERIFY(commitInterruptedBefore("update-index", leak).error().cause.startsWith("CAPSULE.md was changed"));
        m_project->write("CAPSULE.md", capsule());
        QVERIFY(commitInterruptedBefore("commit", leak).has_value());
        QCOMPARE(m_project->git({"show", "HEAD:CAPSULE.md"}), capsule().trimmed());
        QCOMPARE(m_project->git({"diff", "--name-only"}), "CAPSULE.md");
        QCOMPARE(QDir(m_project->path(".git")).entryList({"capsule*"}), QStringList());
    }

    void aCommitThatGetsInFirstIsNotUndone()
    {
#ifndef Q_OS_UNIX
        QSKIP("This puts a shell script in the place of git.");
#endif
        m_project->write("CAPSULE.md", capsule());
        const auto made = commitInterruptedBefore("commit", "echo 2 > a.c; git commit --quiet -m Theirs a.c");
        QVERIFY(made.error().cause.startsWith("Another commit"));
        QCOMPARE(lastCommit(), "Theirs\n\na.c");
        QCOMPARE(status(), "?? CAPSULE.md");
    }

    void aSecretThatAHookStagesIsTakenBack()
    {
        m_project->write("CAPSULE.md", capsule());
        m_project->addHook("pre-commit", "echo " + githubToken().toUtf8() + " >> CAPSULE.md; git add CAPSULE.md");
        QVERIFY(commitFiles(requestFor(plan().value())).error().cause.startsWith("CAPSULE.md holds a secret"));
        QCOMPARE(m_project->git({"rev-parse", "HEAD"}), m_first);
    }

    void anyIndexOrFilterCommits_data()
    {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("sparse index") << QStringList{"sparse-checkout", "set", "--sparse-index", "near"};
        QTest::newRow("split index") << QStringList{"update-index", "--split-index"};
        QTest::newRow("assume-unchanged") << QStringList{"update-index", "--assume-unchanged", "CAPSULE.md"};
        QTest::newRow("autocrlf") << QStringList{"config", "core.autocrlf", "true"};
        QTest::newRow("one-way filter") << QStringList{"config", "filter.f.clean", "sed s/make/ninja/"};
    }

    void anyIndexOrFilterCommits()
    {
        QFETCH(QStringList, command);
        m_project->write(".gitattributes", "CAPSULE.md filter=f\n");
        m_project->write("far/away.c", "1");
        m_project->commitFile("CAPSULE.md", capsule());
        m_project->git(command);
        m_project->write("CAPSULE.md", capsule("- Round down."));
        const auto made = commitFiles(requestFor(plan().value()));
        QVERIFY2(made, made ? "" : qPrintable(made.error().cause + made.error().output));
        QCOMPARE(lastCommit(), "Update CAPSULE.md\n\nCAPSULE.md");
        QVERIFY(m_project->git({"show", "HEAD:CAPSULE.md"}).contains("Round down"));
        QCOMPARE(status(), "");
    }

    void theFirstCommitOfARepositoryCanBeMade()
    {
        m_project.emplace();
        m_project->setIdentity();
        m_project->write("a.c", "1");
        m_project->git({"add", "a.c"});
        m_project->write("CAPSULE.md", "# Notes\n");
        QVERIFY(commitFiles(requestFor(plan().value())).has_value());
        QCOMPARE(status(), "A  a.c");
    }

    void noHookIsBlamedForWhatGitRefuses()
    {
        m_project->commitFile("CAPSULE.md", capsule());
        m_project->write("CAPSULE.md", capsule("- Round down."));
        CommitRequest request = requestFor(plan().value());
        m_project->git({"update-index", "--skip-worktree", "CAPSULE.md"});
        QVERIFY(commitFiles(request).error().cause.startsWith("CAPSULE.md is marked skip-worktree"));
        m_project->git({"update-index", "--no-skip-worktree", "CAPSULE.md"});
        m_project->git({"config", "commit.cleanup", "strip"});
        request.message = "# Only a comment";
        QCOMPARE(commitFiles(request).error().cause, "Git refused the commit.");
    }

    void signingStillRuns()
    {
        m_project->write("CAPSULE.md", capsule());
        m_project->git({"config", "commit.gpgSign", "true"});
        m_project->git({"config", "gpg.program", "false"});
        QVERIFY(commitFiles(requestFor(plan().value())).error().output.contains("sign"));
    }

    void anchoringIsTheDefaultOnlyWithNoUnreviewedWork_data()
    {
        QTest::addColumn<QString>("anchor");
        QTest::addColumn<QString>("work");
        QTest::addColumn<bool>("anchors");
        QTest::newRow("current") << "commit %1" << "none" << true;
        QTest::newRow("drifted") << "commit %1" << "after" << false;
        QTest::newRow("work beside the anchor") << "commit %1" << "with" << false;
        QTest::newRow("unanchored") << "Tuesday" << "none" << true;
        QTest::newRow("unanchored and behind") << "Tuesday" << "after" << false;
        QTest::newRow("unanchored and edited since") << "Tuesday" << "after, then an edit" << false;
        QTest::newRow("unanchored and untracked") << "Tuesday" << "untracked" << false;
        QTest::newRow("contradicted") << "commit a9cf891" << "none" << false;
        QTest::newRow("unverifiable") << "version 9.9" << "none" << false;
    }

    void anchoringIsTheDefaultOnlyWithNoUnreviewedWork()
    {
        QFETCH(QString, anchor);
        QFETCH(QString, work);
        const QByteArray text = "# Capsule\n\nCurrent as of " + anchor.replace("%1", m_first).toUtf8() + ".\n";
        if (work == "with")
            m_project->write("a.c", "2");
        if (work != "untracked")
            m_project->commitFile("CAPSULE.md", text);
        if (work.startsWith("after"))
            m_project->commitFile("a.c", "2");
        if (work.endsWith("edit"))
            m_project->commitFile("CAPSULE.md", text + "\nA word.\n");
        m_project->write("CAPSULE.md", text + "\nMore.\n");
        QVERIFY(plan()->anchored);
        QTEST(plan()->anchorsByDefault, "anchors");
    }
};

CAPSULE_TEST(tst_Commit)
#include "tst_commit.moc"
