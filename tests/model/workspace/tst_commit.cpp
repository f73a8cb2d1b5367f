#include "model/workspace/commit.h"
#include "model/workspace/report.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QScopeGuard>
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
};

CAPSULE_TEST(tst_Commit)
#include "tst_commit.moc"
