#include "model/document/draftkeeper.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QProcess>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Drafts : public QObject {
    Q_OBJECT

    struct Editor {
        explicit Editor(const QString &path)
            : document(readDiskFile(path).value())
        {
        }

        Document document;
        Inspector inspector{document};
        DraftKeeper keeper{document, inspector};
    };

    std::optional<ScratchProject> m_project;
    QString m_path;
    const QByteArray m_base = "## Decisions\n\n- Use Redis for locks\n";

    static QList<KeptCopy> allDrafts() { return keptCopiesIn(draftsFolder()); }

private slots:
    void init()
    {
        m_project.emplace(ScratchProject::Git::No);
        m_path = m_project->path("CAPSULE.md");
        writeBytes(m_path, m_base);
        QDir(draftsFolder()).removeRecursively();
    }

    void aDraftIsRedactedPrivateAndGoesWithASave()
    {
        Editor editor(m_path);
        editor.document.setText("Push with\n" + githubToken());
        QTRY_COMPARE(allDrafts().size(), 1);
        const KeptCopy draft = allDrafts().first();
        QCOMPARE(draft.text, "Push with\n[redacted GitHub token]");
        QCOMPARE(draft.leftOut, QStringList{"GitHub token on line 2"});
#ifdef Q_OS_UNIX
        for (const QString &path : {draft.file, draftsFolder()})
            QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
#endif
        QVERIFY(abandonedDrafts().isEmpty());
        editor.document.setText("Clean\n");
        QVERIFY(editor.document.save());
        QTRY_VERIFY(allDrafts().isEmpty());
    }

    void steadyTypingInANewFileIsDraftedUntilItCloses()
    {
        {
            Editor editor(m_project->path("new.md"));
            const auto typeAndLook = [&] {
                editor.document.apply({{{}, "a"}});
                return allDrafts().size();
            };
            QTRY_COMPARE(typeAndLook(), 1);
        }
        QVERIFY(allDrafts().isEmpty());
    }

    void aKilledEditorsDraftIsOffered_data()
    {
        QTest::addColumn<QByteArray>("theirs");
        QTest::newRow("the file is unchanged") << QByteArray();
        QTest::newRow("the file has changed") << QByteArray("- Theirs\n");
    }

    void aKilledEditorsDraftIsOffered()
    {
        QFETCH(QByteArray, theirs);
        QProcess other;
        other.start(QCoreApplication::applicationDirPath() + "/save-driver", {"edit", m_path, m_base + "- Mine\n"});
        QTRY_COMPARE_WITH_TIMEOUT(allDrafts().size(), 1, 20'000);
        QVERIFY(abandonedDrafts().isEmpty());
        other.kill();
        QVERIFY(other.waitForFinished());
        writeBytes(m_path, m_base + theirs);

        QCOMPARE(QProcess::execute(other.program(), {"drafts"}), 1); // On a full disk.
        QCOMPARE(abandonedDrafts().size(), 1);
        const KeptCopy draft = abandonedDrafts().first();
        QCOMPARE(draft.path, m_path);
        Editor editor(m_path);
        editor.keeper.recover(draft);
        QCOMPARE(editor.document.text(), m_base + theirs + "- Mine\n");
        QTRY_VERIFY(abandonedDrafts().isEmpty());
        QCOMPARE(allDrafts().size(), 1);
        QVERIFY(editor.document.save());
    }

    void aDraftCanConflictWithTheFile()
    {
        writeBytes(m_path, m_base.chopped(1) + ", theirs\n");
        Editor editor(m_path);
        editor.keeper.recover({.text = m_base.chopped(1) + ", mine\n", .base = m_base});
        QVERIFY(editor.document.hasConflict());
        QVERIFY(!editor.document.save());
    }

    void anOverwrittenVersionIsKept()
    {
        const Editor editor(m_path);
        writeBytes(m_path, "Rewritten\n");
        QTRY_COMPARE(overwrittenVersions(m_path).size(), 1);
        QCOMPARE(overwrittenVersions(m_path).first().text, m_base);
    }

    void aDraftTooLargeToKeepItsBaseComesBackUnmerged()
    {
        const QByteArray filler = QByteArray(999, '.').append('\n').repeated(4400);
        writeBytes(m_path, m_base + filler);
        const QString mine = "## Decisions\n\n- Use Postgres\n" + filler;
        QVERIFY(
            keepCopy({draftsFolder() + "/left.txt", m_path, mine, m_base + filler, QDateTime::currentDateTime()}, {}));
        const KeptCopy draft = allDrafts().at(0);
        QVERIFY(draft.base.isEmpty());
        Editor editor(m_path);
        QVERIFY(!editor.keeper.recover(draft));
        QVERIFY(editor.document.text() == mine);
    }

    void aSecretOnDiskIsNoChangeByAnotherProgram()
    {
        const QString base = "## State\n\n- CI uses " + githubToken() + '\n';
        writeBytes(m_path, base.toUtf8());
        const QString mine = "## State\n\n- CI uses a token that the operator holds\n";
        QVERIFY(keepCopy({draftsFolder() + "/left.txt", m_path, mine, base, QDateTime::currentDateTime()}, {}));
        Editor editor(m_path);
        QVERIFY(!editor.keeper.recover(allDrafts().at(0)));
        QVERIFY(editor.document.save());
        QCOMPARE(readBytes(m_path), mine.toUtf8());
    }
};

CAPSULE_TEST(tst_Drafts)
#include "tst_drafts.moc"
