#include "model/brief/brief.h"
#include "model/creation/newfiles.h"
#include "model/formats/formats.h"
#include "model/history/comparison.h"
#include "model/secrets/redaction.h"
#include "model/storage/keptcopies.h"
#include "tests/model/migration/migrating.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/tokens.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

static_assert(!std::is_constructible_v<MaskedText, QString>, "Only KnownSecrets may vouch for a text.");

/// A value that only its label gives away stays a secret in all that is made from its text.
class tst_DerivedTexts : public QObject {
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    QString m_path;
    const QByteArray m_value = filledIn("{alnum:10}7x").toUtf8();
    const QByteArray m_labelled = "Staging password: " + m_value + '\n';

private slots:
    void init()
    {
        m_project.emplace(ScratchProject::Git::No);
        m_path = m_project->path("CAPSULE.md");
    }

    void aMigrationIsRefusedAndMasked_data()
    {
        QTest::addColumn<QByteArray>("deltas");
        QTest::newRow("a label above") << "Staging password:\n\n- " + m_value + '\n';
        QTest::newRow("a heading") << "### Password\n\n- " + m_value + '\n';
        QTest::newRow("a value like an import") << "Staging password:\n\n- @Zq7!" + m_value + '\n';
        QTest::newRow("the label moves, the value stays")
            << "- " + m_labelled + "\n## State\n\n- Try " + m_value + '\n';
    }

    void aMigrationIsRefusedAndMasked()
    {
        QFETCH(QByteArray, deltas);
        writeBytes(m_path, capsuleStaging(deltas));
        const MigrationPlan plan = planFor(m_path);
        QVERIFY(plan.leavingCount() > 0);
        for (const FileChange &change : plan.canon + QList{plan.capsule})
            QVERIFY(!(plan.previewOf(change)->before + plan.previewOf(change)->after).contains(m_value));
        for (const char *command : {"migrate", "migrate --dry-run", "migrate --dry-run --json"}) {
            const Run run = runCapsule(command, m_project->root());
            QCOMPARE(run.status, 1);
            QVERIFY(run.error.contains("CAPSULE.md holds a secret") && !(run.out + run.error).contains(m_value));
        }
        QVERIFY(!QFile::exists(m_project->path("CLAUDE.md")));
    }

    void aDismissedValueMigrates()
    {
        writeBytes(m_path, capsuleStaging("Staging password:\n\n- " + m_value + '\n'));
        QVERIFY(dismissSecret(projectOf(m_path), findSecrets(readBytes(m_path))->first()));
        QVERIFY(migrate(planFor(m_path)));
    }

    void theNextFileOfAChainIsRefused()
    {
        const QString path = m_project->path("TASK-handoff-1.md");
        const Outline outline =
            parseOutline("## Done\n\n- " + m_labelled + "\n## Next steps\n\n- Try " + m_value, {path});
        QVERIFY(startNextChainFile(outline, projectOf(path)).error().message.contains("secret"));
    }

    void aBriefAComparisonAndADraftHideIt()
    {
        const QString bare = "- Try " + m_value + '\n';
        QVERIFY(
            !briefOf(m_path, m_labelled + "\n## Next steps\n\n" + bare, BriefKind::CompactPointer)->contains(m_value));
        const Comparison comparison = compare(m_labelled, bare, {}, {}, {});
        QVERIFY(!(comparison.shownAfter->text + comparison.lines->after).contains(m_value));
        QVERIFY(keepCopy({.file = m_project->path("draft.txt"), .text = bare, .base = m_labelled}, {}));
        QVERIFY(!m_project->read("draft.txt").contains(m_value));
    }

    void redactingLeavesNoCopyBehind()
    {
        const QString text = m_labelled + "\nTry " + m_value + " on the VPN.\n";
        QVERIFY(!applied(text, redactionsOf(findSecrets(text)->first(), text)).contains(m_value));
    }

    void aShortValueIsNotFoundInsideAnotherWord()
    {
        QCOMPARE(*KnownSecrets({}, {"The PIN is 4821"}).mask("Dial 4821, not 148210"), "Dial ••••, not 148210");
    }
};

CAPSULE_TEST(tst_DerivedTexts)
#include "tst_derivedtexts.moc"
