#include "tests/model/verify/verified.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_ThenAndNow : public QObject {
    Q_OBJECT

    static inline const QByteArray state = "## State\n\n- Retries use `RetryQueue`\n";

    static void setTime(const QString &path, qint64 seconds)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::fromSecsSinceEpoch(seconds), QFileDevice::FileModificationTime));
    }

private slots:
    void eachStatementKeepsItsOwnThenThroughNewAnchorsAndMoves()
    {
        HandedOver shop({{"a.ts", "class RetryQueue {}\n"}}, state);
        const QString anchor = shop.commitFile("a.ts", "1");
        shop.git({"mv", "HANDOFF.md", "CAPSULE.md"});
        shop.commit("Rename");
        shop.commitFile("CAPSULE.md", "Current as of commit " + anchor.toUtf8() + "\n\n" + state);
        const QString later = shop.commitFile("CAPSULE.md", shop.read("CAPSULE.md") + "- See `a.ts`\n");
        const Verified verified(shop.path("CAPSULE.md"));
        QCOMPARE(verified.doubts(), "5 name-gone");
        QCOMPARE(verified.judgement(1).then, shop.written);
        QCOMPARE(verified.judgement(2).then, later);
    }

    void aStatementFromAMergedBranchIsAsOldAsItsCommitThere()
    {
        HandedOver shop({{"a.ts", "class RetryQueue {}\n"}}, "# Notes\n\n## Goal\n\nSell.\n\n## Notes\n\nNone.\n");
        shop.git({"switch", "--quiet", "--create", "side"});
        const QString written = shop.commitFile("HANDOFF.md", shop.read("HANDOFF.md") + '\n' + state);
        shop.git({"switch", "--quiet", "main"});
        shop.write("a.ts", "1");
        shop.commitFile("HANDOFF.md", shop.read("HANDOFF.md").replace("# Notes\n\n## Goal", "# Shop\n\n## Goal"));
        shop.git({"merge", "--quiet", "--no-edit", "side"});
        QCOMPARE(shop.verified().judgement(1).then, written);
        QCOMPARE(shop.verified().states(), "-O");
    }

    void anIgnoredFileCountsFromItsAnchorOrElseFromWhenItWasSaved()
    {
        ScratchProject shop;
        shop.write(".gitignore", "HANDOFF.md\n");
        const QString first = shop.commitFile("a.ts", "class RetryQueue {}\n");
        const qint64 time = shop.git({"log", "-1", "--format=%ct"}).toLongLong();
        shop.commitFile("a.ts", "1");
        const QString file = shop.path("HANDOFF.md");
        shop.write("HANDOFF.md", state);
        QCOMPARE(Verified(file).doubts(), "");
        setTime(file, time + 1);
        QCOMPARE(Verified(file).doubts(), "3 name-gone");
        shop.write("HANDOFF.md", "Current as of commit " + first.toUtf8() + "\n\n" + state);
        QCOMPARE(Verified(file).doubts(), "5 name-gone");
    }

    void whatWasJustTypedKnowsAllThatCameBefore()
    {
        HandedOver shop({}, "## Next steps\n\n- Rest\n");
        setTime(shop.file, 0);
        shop.commitFile("a.ts", "class TaxRule {}\n");
        QCOMPARE(Verified(shop.file, QString("## Next steps\n\n- Speed up `TaxRule`\n")).doubts(), "");
    }

    void stillTrueMovesThen()
    {
        HandedOver shop({{"a.ts", "class RetryQueue {}\n"}}, state);
        const QString head = shop.commitFile("a.ts", "1");
        const Verified stale = shop.verified();
        const QString fingerprint = stale.statements[0].fingerprint;
        QCOMPARE(Verified(shop.file, {{fingerprint, head.left(12)}}, stale.result).states(), "S");
        QCOMPARE(Verified(shop.file, {{fingerprint, QString(40, u'a')}}, stale.result).states(), "O");
    }

    void anEditChecksOnlyItsOwnStatementUntilTheProjectChanges()
    {
        HandedOver shop({{"a.ts", "class RetryQueue {}\n"}, {"b.ts", "1"}}, state + "- See `b.ts`\n");
        shop.commitFile("a.ts", "1");
        const Verified first = shop.verified();
        const QString text = "\n\n" + QString(first.outline.text).replace("See", "Read");
        const Verified edited(shop.file, text, first.result);
        QCOMPARE(edited.result.checkedAnew, 1);
        QCOMPARE(edited.doubts(), "5 name-gone");

        shop.write("c.ts", "class RetryQueue {}\n");
        const Verified restored(shop.file, text, edited.result);
        QCOMPARE(restored.result.checkedAnew, 2);
        QCOMPARE(restored.doubts(), "");
    }

    void aRepositoryThatCannotAnswerGivesUnknown_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("reason");
        QTest::newRow("shallow") << "--depth=1" << "shallow";
        QTest::newRow("partial") << "--filter=blob:none" << "partial";
    }

    void aRepositoryThatCannotAnswerGivesUnknown()
    {
        QFETCH(const QString, option);
        QFETCH(const QString, reason);
        HandedOver shop({{"a.ts", "class RetryQueue {}\n"}}, state + "- The client is happy\n");
        shop.commitFile("a.ts", "1");
        shop.git({"config", "uploadpack.allowFilter", "true"});
        ScratchProject clone(ScratchProject::Git::No);
        clone.git({"clone", "--quiet", option, "file://" + shop.root(), "."});
        const Verified verified(clone.path("HANDOFF.md"));
        QCOMPARE(verified.states(), "K-");
        QVERIFY2(verified.judgement().whyUnknown.contains(reason), qPrintable(verified.judgement().whyUnknown));
    }

    void aHugeOrLostDataFileDoesNotHideWhatTheCodeShows()
    {
        HandedOver shop({{"huge.json", QByteArray(9'000'000, 'x')}, {"lost.yaml", "a"}},
                        state + "\n## Next\n\n- Finish `TaxRule`\n");
        const QString lost = shop.git({"rev-parse", "HEAD:lost.yaml"});
        shop.write("huge.json", "1");
        shop.commitFile("a.ts", "class TaxRule {}\n");
        QCOMPARE(shop.verified().states(), "SO");
        shop.commitFile("lost.yaml", "b");
        QFile object(shop.path(".git/objects/" + lost.left(2) + u'/' + lost.sliced(2)));
        QVERIFY(object.setPermissions(QFile::ReadOwner | QFile::WriteOwner) && object.remove());
        QCOMPARE(shop.verified().states(), "KO");
    }

    void outsideARepositoryNothingIsSound()
    {
        const ScratchProject folder(ScratchProject::Git::No);
        folder.write("HANDOFF.md", state);
        const Verified verified(folder.path("HANDOFF.md"));
        QCOMPARE(verified.states(), "K");
        QVERIFY(!verified.result.problem.isEmpty());
    }

    void whatLiesBeyondABoundIsUnknownAndReported()
    {
        QByteArray text = "## State\n\n";
        for (int item = 0; item < 101; ++item)
            text += "- " + QByteArray::number(item) + QByteArray(" `a.ts`").repeated(100) + '\n';
        const Verified verified = HandedOver({{"a.ts", "1"}}, text).verified();
        QCOMPARE(verified.states(), QString(100, u'S') + u'K');
        QCOMPARE(verified.result.leftUnchecked, QStringList{verified.judgement(100).whyUnknown});
    }

    void tooManyStatementsAreReported()
    {
        QByteArray text = "## State\n\n| Part | State |\n|---|---|\n";
        for (int row = 0; row < maxStatementsChecked; ++row)
            text += "| part " + QByteArray::number(row) + " | runs |\n";
        const Verification whole = HandedOver({}, text).verified().result;
        QCOMPARE(whole.judgements.size(), maxStatementsChecked);
        QVERIFY(whole.leftUnchecked.isEmpty());

        const Verified cut = HandedOver({}, text + "| more | runs |\n\n- One\n\n## Notes\n\n- Two\n").verified();
        QCOMPARE(statementsOf(cut.outline).size(), maxStatementsChecked + 1);
        QCOMPARE(cut.result.judgements.size(), maxStatementsChecked);
        QCOMPARE(cut.result.leftUnchecked, QStringList{"The file is too long to check all of it."});
    }

    void aCancelledRunLeavesNothingToReuse()
    {
        const HandedOver shop({}, state);
        const Verification result =
            verifyStatements(projectOf(shop.file), shop.verified().outline, {}, {}, [] { return true; });
        QVERIFY(result.judgements.isEmpty() && !result.cache);
    }
};

CAPSULE_TEST(tst_ThenAndNow)
#include "tst_thenandnow.moc"
