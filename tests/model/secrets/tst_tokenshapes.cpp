#include "model/secrets/detector.h"
#include "model/secrets/nouns.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"

#include <QTest>

using namespace capsule;

class tst_TokenShapes : public QObject {
    Q_OBJECT

private slots:
    void everyShapeIsFoundWhole_data()
    {
        QTest::addColumn<QString>("vendor");
        QTest::addColumn<QString>("noun");
        QTest::addColumn<QString>("sample");
        for (const auto &[vendor, noun, sample] : test::tokenSamples())
            QTest::newRow(qPrintable(sample)) << vendor << noun << sample;
    }

    void everyShapeIsFoundWhole()
    {
        QFETCH(QString, vendor);
        QFETCH(QString, noun);
        QFETCH(QString, sample);
        QVERIFY(secrets::nounNamed(noun));
        quint32 seed = 0;
        for (const QString place :
             {"%1", "Use `%1`.", "(%1), then", "令牌是%1。", R"("a\n%1\n")", "x=%1&y", "**%1**"}) {
            const QString token = test::filledIn(sample, ++seed);
            const QString text = place.arg(token);
            const auto found = findSecrets(text);
            QVERIFY(found);
            QCOMPARE(found->size(), 1);
            QCOMPARE(found->first().range.of(text), token);
            QCOMPARE(found->first().kind, secrets::kindOf(*secrets::nounNamed(noun), vendor));
            QCOMPARE(found->first().certainty, Secret::Certainty::Certain);
        }
    }

    void thereAreAtLeastAHundred() { QCOMPARE_GE(test::tokenSamples().size(), 100); }
};

CAPSULE_TEST(tst_TokenShapes)
#include "tst_tokenshapes.moc"
