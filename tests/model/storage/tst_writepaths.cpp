#include "model/creation/newfiles.h"
#include "model/document/document.h"
#include "model/formats/formats.h"
#include "model/storage/keptcopies.h"
#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

/// Each way in which the product writes a file, given a secret to write.
class tst_WritePaths : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    QString m_path;
    const QByteArray m_token = githubToken().toUtf8();

private slots:
    void init()
    {
        m_project.emplace(ScratchProject::Git::No);
        m_path = m_project->path("CAPSULE.md");
    }

    void saveAndSaveAs()
    {
        writeBytes(m_path, "old\n");
        Document document(readExisting(m_path).value());
        document.setText("one\n" + m_token);
        const WriteError error = document.save().error();
        QCOMPARE(error.cause, WriteError::Cause::Secret);
        QVERIFY(error.message.startsWith("Line 2") && !error.message.contains(m_token));
        QCOMPARE(document.saveAs(m_project->path("copy.md")).error().cause, WriteError::Cause::Secret);
        QCOMPARE(readBytes(m_path), "old\n");
        QVERIFY(!QFile::exists(m_project->path("copy.md")));
    }

    void saveNeedsTheWholeFileClean()
    {
        writeBytes(m_path, m_token + '\n');
        Document document(readExisting(m_path).value());
        document.setText(document.text() + "more\n");
        QCOMPARE(document.save().error().cause, WriteError::Cause::Secret);
    }

    void migration()
    {
        writeBytes(m_path, capsuleStaging("- Push with " + m_token + '\n'));
        const WriteError error = migrate(planFor(m_path)).error();
        QCOMPARE(error.cause, WriteError::Cause::Secret);
        QCOMPARE(error.path, m_path);
        writeBytes(m_path, capsuleStaging("- Lint\n"));
        QCOMPARE(migrate(planFor(m_path, Move{.wording = m_token})).error().cause, WriteError::Cause::Secret);
        writeBytes(m_path, capsuleStaging("- Lint\n") + m_token);
        QCOMPARE(migrate(planFor(m_path)).error().cause, WriteError::Cause::Secret);
        QVERIFY(!QFile::exists(m_project->path("CLAUDE.md")));
    }

    void migrationReportsTheCanonsOldSecret()
    {
        m_project->write("CLAUDE.md", "- " + m_token + '\n');
        writeBytes(m_path, capsuleStaging("- Lint\n"));
        const Migration migration = migrate(planFor(m_path)).value();
        QVERIFY(migration.notes.join(u' ').contains("rotate"));
        QVERIFY(undoMigration(migration));
    }

    void undoingAMigration()
    {
        writeBytes(m_path, capsuleStaging("- Push with " + m_token + '\n'));
        const Migration migration = migrate(planFor(m_path, Move{.wording = "Push as the bot."})).value();
        QCOMPARE(undoMigration(migration).error().cause, WriteError::Cause::Secret);
        QVERIFY(!readBytes(m_path).contains(m_token));
        QVERIFY(m_project->read("CLAUDE.md").contains("as the bot"));
    }

    void newFile()
    {
        // The folder's name becomes the title.
        const QString path = m_project->path(m_token + "/CAPSULE.md");
        QVERIFY(createCapsule(formats().first(), path).error().message.contains("secret"));
        QVERIFY(!QFile::exists(path));
    }

    void nextChainFile()
    {
        const QString path = m_project->path("TASK-handoff-1.md");
        const Outline outline = parseOutline("# Task " + m_token + "\n\nturns_on_file: 2\n", {path});
        QVERIFY(startNextChainFile(outline, projectOf(path)).error().message.contains("secret"));
        QVERIFY(!QFile::exists(m_project->path("TASK-handoff-2.md")));
    }

    void settings()
    {
        QVERIFY(teachHeading(projectOf(m_path), "Notes " + m_token, Concept::State).error().message.contains("secret"));
        QVERIFY(!QFile::exists(m_project->path(".capsule.json")));
    }

    void keptCopies_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("value");
        const QString value = filledIn("{alnum:10}7x");
        QTest::newRow("token") << "Push with " + githubToken() << githubToken();
        QTest::newRow("sentence") << "The admin password is " + value << value;
        QTest::newRow("URL") << "postgres://app:" + value + "@db/app" << value;
        QTest::newRow("table") << "| User | Password |\n|---|---|\n| ana | " + value + " |" << value;
    }

    void keptCopies()
    {
        QFETCH(QString, text);
        QFETCH(QString, value);
        const QString file = m_project->path("drafts/draft.txt");
        QVERIFY(keepCopy({.file = file, .path = m_path, .text = text, .base = text}, {}));
        QVERIFY(!readBytes(file).contains(value.toUtf8()));
        const KeptCopy copy = keptCopiesIn(m_project->path("drafts")).value(0);
        QVERIFY(copy.text.startsWith(text.left(8)));
        QCOMPARE(copy.base, copy.text);
        QVERIFY(keepOverwritten(m_path, text, {}));
        QVERIFY(!readBytes(overwrittenVersions(m_path).first().file).contains(value.toUtf8()));
    }

    void aLabelThatEndsADraftMakesNoSecretOfItsBase()
    {
        const QString text = filledIn("{alnum:10}7x") + "\n\nPassword:";
        QVERIFY(
            keepCopy({.file = m_project->path("drafts/draft.txt"), .path = m_path, .text = text, .base = text}, {}));
        const KeptCopy copy = keptCopiesIn(m_project->path("drafts")).value(0);
        QCOMPARE(copy.text, text);
        QCOMPARE(copy.base, text);
    }

    void overwrittenCopiesAreBounded()
    {
        for (int i = 0; i < 23; ++i)
            QVERIFY(keepOverwritten(m_path, QString::number(i), {}));
        QCOMPARE(overwrittenVersions(m_path).size(), 20);
    }
};

CAPSULE_TEST(tst_WritePaths)
#include "tst_writepaths.moc"
