#include "model/formats/formats.h"
#include "model/history/ages.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_Ages : public QObject {
    Q_OBJECT

    static QByteArray version(const QByteArray &rule, const QByteArray &anchor = "aaaaaa1")
    {
        return "# Handoff\n\nCurrent as of commit " + anchor + ".\n\n## Convention deltas\n\n- " + rule + '\n';
    }

    static Age ageIn(const ScratchProject &project, const QByteArray &present, int depth = 10)
    {
        const QString path = project.path("CAPSULE.md");
        const Lineage lineage = readLineage(VersionStore(projectOf(path), path), {path}, depth, {});
        return lineage.agesIn(parseOutline(present, {path})).value({1, 0});
    }

private slots:
    void anItemAgesThroughSmallRewordings()
    {
        ScratchProject project;
        project.commitFile("CAPSULE.md", version("Sign tags"));
        const QString first = project.commitFile("CAPSULE.md", version("Store money as cents"));
        project.commitFile("CAPSULE.md", version("Store money as whole cents"));
        const QByteArray last = version("Store money as whole cents", "bbbbbb2");
        project.commitFile("CAPSULE.md", last);

        const Age age = ageIn(project, last);
        QCOMPARE(age.versions, 3);
        QCOMPARE(age.unchanged, 2);
        QCOMPARE(age.since->commit.id, first);
        QVERIFY(!age.isAtLeast);
        QVERIFY(ageIn(project, last, 2).isAtLeast);
    }

    void onlyANewAnchorMakesUncommittedTextAVersion()
    {
        ScratchProject project;
        project.commitFile("CAPSULE.md", version("Sign tags"));
        QCOMPARE(ageIn(project, version("Sign tags") + "- More\n").versions, 1);
        QCOMPARE(ageIn(project, version("Sign tags", "bbbbbb2")).versions, 2);
        QVERIFY(!ageIn(project, version("Something else")).since);
    }

    void aRenameAgesNothingAndADeletionEndsALife()
    {
        ScratchProject project;
        project.commitFile("OLD.md", version("Sign tags"));
        project.git({"mv", "OLD.md", "CAPSULE.md"});
        project.commit("Rename");
        QCOMPARE(ageIn(project, version("Sign tags")).versions, 1);
        project.git({"rm", "--quiet", "CAPSULE.md"});
        project.commit("Delete");
        const QString again = project.commitFile("CAPSULE.md", version("Sign tags"));
        QCOMPARE(ageIn(project, version("Sign tags")).since->commit.id, again);
    }
};

CAPSULE_TEST(tst_Ages)
#include "tst_ages.moc"
