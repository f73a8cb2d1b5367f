#include "model/board/board.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QTest>

#include <algorithm>

using namespace capsule;
using namespace capsule::test;

class tst_Board : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_code; ///< The folder that holds the repositories.

    QString git(const QString &repository, const QStringList &arguments)
    {
        return m_code->git(QStringList{"-C", repository} + arguments);
    }

    QString commit(const QString &repository, const QString &name, const QByteArray &bytes)
    {
        m_code->write(repository + u'/' + name, bytes);
        git(repository, {"init", "--quiet", "--initial-branch=main"});
        git(repository, {"add", "--all"});
        git(repository, {"commit", "--quiet", "--message", "Change " + name});
        return git(repository, {"rev-parse", "HEAD"});
    }

    static QByteArray capsule(const QString &anchor, const QString &next = "Run `make`.")
    {
        return QString("# Handoff\n\nCurrent as of commit %1.\n\n## Next steps\n\n%2\n").arg(anchor, next).toUtf8();
    }

    void addCurrentRepository(const QString &name) { commit(name, "HANDOFF.md", capsule(commit(name, "a.c", "1"))); }

    QStringList scanned() const
    {
        QStringList names;
        scanFolder(m_code->root(), ScanDepth::Whole, [&](const Listing &listing) {
            for (const QString &path : listing.capsules)
                names += QDir(m_code->root()).relativeFilePath(path);
        });
        names.sort();
        return names;
    }

    /// "project: verdict", worst first.
    static QStringList summaryOf(const Board &board)
    {
        QList<BoardRow> rows = board.rows();
        std::ranges::sort(rows, isWorse);
        QStringList lines;
        for (const BoardRow &row : std::as_const(rows))
            lines += row.project + ": " + (row.verdict ? idOf(row.verdict->state) : row.problem.section(u' ', -1));
        return lines;
    }

private slots:
    void init() { m_code.emplace(ScratchProject::Git::No); }

    void findsEveryUsualNameOnce()
    {
        const QStringList names{"a/.agent/handoff.md", "a/.handoff/CURRENT.md",     "a/CAPSULE.md",
                                "a/docs/Handoff.md",   "a/packages/api/HANDOFF.md", "b/_handoff/SESSION-HANDOFF.md",
                                "b/x-handoff-10.md",   "loose/session_handoff.md"};
        for (const QString &name : names + QStringList{"a/CURRENT.md", "a/README.md", "b/x-handoff-9.md"})
            m_code->write(name, "# Notes\n");
        git("a", {"init", "--quiet"});
        git("b", {"init", "--quiet"});
        QCOMPARE(scanned(), names);
    }

    void skipsIgnoredAndDependencyFoldersButNotAnIgnoredHolder()
    {
        commit("a", ".gitignore", "out/\n_handoff/\nservices/\n");
        for (const QString name : {"a/out/HANDOFF.md", "a/node_modules/x/HANDOFF.md", "a/.venv/HANDOFF.md",
                                   "vendor/y/HANDOFF.md", "a/_handoff/HANDOFF.md", "a/services/HANDOFF.md"})
            m_code->write(name, "# Notes\n");
        git("a/services", {"init", "--quiet"});
        QCOMPARE(scanned(), QStringList({"a/_handoff/HANDOFF.md", "a/services/HANDOFF.md"}));
    }

    void findsLinkedWorkTreesInHiddenFolders()
    {
        addCurrentRepository("a");
        git("a", {"worktree", "add", "--quiet", "-b", "feat/tax", ".claude/worktrees/tax"});
        QCOMPARE(scanned(), QStringList({"a/.claude/worktrees/tax/HANDOFF.md", "a/HANDOFF.md"}));
        const BoardRow row = verifiedRow(m_code->path("a/.claude/worktrees/tax/HANDOFF.md"));
        QCOMPARE(row.project, "a");
        QCOMPARE(*row.branch, "feat/tax");
        QVERIFY(row.isLinkedWorkTree);
    }

    void aRowShowsTheFirstOpenActionMaskedAndTheCommitsDate()
    {
        commit("a", "HANDOFF.md",
               capsule(commit("a", "a.c", "1"), "**In this order:**\n\n- [x] Done.\n- [ ] Push with " + githubToken()));
        const BoardRow row = verifiedRow(m_code->path("a/HANDOFF.md"));
        QVERIFY(row.nextAction->startsWith("Push with ") && !row.nextAction->contains(githubToken()));
        QCOMPARE(row.errors, 1);
        QCOMPARE(row.changed.date().year(), 2023);
    }

    void theWorstComeFirstAndABrokenOneSpoilsOnlyItsRow()
    {
        for (const QString name : {"current", "damaged", "drifted"})
            addCurrentRepository(name);
        commit("drifted", "a.c", "2");
        m_code->write("damaged/.git/HEAD", "junk\n");
        commit("rebased", "HANDOFF.md", capsule("1234abc"));
        commit("unanchored", "HANDOFF.md", "# Notes\n");
        Board board;
        board.setSources({m_code->root(), m_code->path("nowhere")}, {});
        board.setActive(true);
        QTRY_COMPARE(summaryOf(board),
                     QStringList({"rebased: contradicted", "drifted: drifted", "damaged: unverifiable",
                                  "unanchored: unanchored", "current: current"}));
        QTRY_COMPARE(board.missingFolders(), QStringList{m_code->path("nowhere")});
    }

    void staysCurrent()
    {
        addCurrentRepository("a");
        Board board;
        board.setSources({m_code->root()}, {});
        board.setActive(true);
        QTRY_COMPARE(summaryOf(board), QStringList{"a: current"});

        const QString head = commit("a", "a.c", "2");
        QTRY_COMPARE(summaryOf(board), QStringList{"a: drifted"});
        for (const QString next : {"First.", "Second."}) {
            m_code->write("a/new", capsule(head, next));
            QVERIFY(QFile::remove(m_code->path("a/HANDOFF.md")));
            QVERIFY(QFile::rename(m_code->path("a/new"), m_code->path("a/HANDOFF.md")));
            QTRY_COMPARE(*board.rows().first().nextAction, next);
        }
        m_code->write("a/HANDOFF.md", capsule(head, "In place."));
        QTRY_COMPARE(*board.rows().first().nextAction, "In place.");

        addCurrentRepository("b");
        QTRY_COMPARE(summaryOf(board), QStringList({"a: current", "b: current"}));
        QVERIFY(QFile::remove(m_code->path("b/HANDOFF.md")));
        QTRY_COMPARE(summaryOf(board), QStringList({"a: current", "b: unverifiable"}));
        QVERIFY(!board.rows().last().hasCapsule && board.rows().last().isRecoverable);
    }

    void theNextFileOfAChainTakesTheRow()
    {
        m_code->write("t/TASK-handoff-1.md", "# One\n");
        Board board;
        board.setSources({m_code->root()}, {});
        board.setActive(true);
        QTRY_VERIFY(!Job::isAnyRunning());
        m_code->write("t/TASK-handoff-2.md", "# Two\n");
        QTRY_COMPARE(board.rows().value(0).name, "TASK-handoff-2.md");
        QCOMPARE(board.rows().size(), 1);
    }

    void doesNothingUntilActiveAndDropsARemovedFolder()
    {
        addCurrentRepository("a");
        addCurrentRepository("b");
        Board board;
        board.setSources({m_code->path("a")}, {m_code->path("b/HANDOFF.md"), m_code->path("gone.md")});
        QVERIFY(!Job::isAnyRunning());
        board.setActive(true);
        QTRY_COMPARE(summaryOf(board), QStringList({"a: current", "b: current"}));
        board.setSources({}, {m_code->path("b/HANDOFF.md")});
        QTRY_COMPARE(summaryOf(board), QStringList{"b: current"});
    }

    void withNoNextActionTheFirstOpenLoopShows()
    {
        const ScratchProject scratch(ScratchProject::Git::No);
        scratch.write("HANDOFF.md", "# Handoff\n\n## Remaining\n\n- [x] Storage rules\n- [ ] Index rules\n");
        QCOMPARE(*verifiedRow(scratch.path("HANDOFF.md"), {}).nextAction, "Still open: Index rules");
    }
};

CAPSULE_TEST(tst_Board)
#include "tst_board.moc"
