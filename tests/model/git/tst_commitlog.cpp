#include "model/git/repository.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_CommitLog : public QObject {
    Q_OBJECT

private slots:
    void aSpanIsGitsOwnAndALongOneKeepsBothEnds()
    {
        ScratchProject scratch;
        QStringList commits;
        for (int i = 0; i < 7; ++i)
            commits += scratch.commitFile("a", QByteArray::number(i));
        const auto spans = git::Repository::open(scratch.root())->spansSince({commits[0], commits[3]}, 4).value();
        QCOMPARE(spans[0].total, 6);
        QCOMPARE(spans[0].ids, (QStringList{commits[1], commits[2], commits[5], commits[6]}));
        QCOMPARE(spans[1].ids, scratch.git({"rev-list", "--reverse", commits[3] + ".."}).split(u'\n'));
    }

    void detailsHoldTheMessageAndABoundedDiffOfEachFile()
    {
        ScratchProject scratch;
        scratch.write("moved", "same\n");
        scratch.commitFile("changed", "one\ntwo\n");
        scratch.git({"mv", "moved", "renamed"});
        scratch.write("image", QByteArray(9, '\0'));
        scratch.write("long", QByteArray("x\n").repeated(1500));
        const QString commit = scratch.commitFile("changed", "one\n2\n", "Subject\n\nWhy.");

        const git::CommitDetails details = git::Repository::open(scratch.root())->detailsOf(commit).value();
        QCOMPARE(details.message, "Subject\n\nWhy.");
        QCOMPARE(details.files.size(), 4);
        QCOMPARE(details.files[0].lines.size(), 3);
        QVERIFY(details.files[0].lines[2].kind == DiffLine::Kind::Added && details.files[0].lines[2].text == "2");
        QVERIFY(details.files[1].lines.isEmpty() && details.files[1].omission.contains("binary"));
        QVERIFY(details.files[2].lines.size() == 1000 && details.files[2].omission.contains("500"));
        QCOMPARE(details.files[3].oldPath, "moved");
    }
};

CAPSULE_TEST(tst_CommitLog)
#include "tst_commitlog.moc"
