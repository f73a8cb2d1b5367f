#include "model/secrets/regex.h"
#include "model/secrets/sieve.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;

class tst_Sieve : public QObject {
    Q_OBJECT

private slots:
    void aPatternIsCompiledOnlyOnceItIsUsedMuch()
    {
        const Regex regex("a+");
        const QRegularExpression *first = &regex.forLength(10);
        QCOMPARE(&regex.forLength(10), first);
        QCOMPARE_NE(&regex.forLength(100'000), first);
        QCOMPARE_NE(&regex.forLength(10), first);
    }

    void itMatchesAlikeBeforeAndAfter()
    {
        const Regex regex("(é+) b$");
        for (int use = 0; use < 1000; ++use)
            QCOMPARE(regex.forLength(6).match("aéé b").captured(1), "éé");
    }

    void wordsAreFoundInAnyCaseAndPlace()
    {
        QVERIFY(holdsAnyWord(u"BRANCHES", {u"main", u"branch"}));
        QVERIFY(holdsAnyWord(u"当前分支", {u"分支"}));
        QVERIFY(!holdsAnyWord(u"a branc", {u"branch"}));
        QVERIFY(!holdsAnyWord({}, {u"branch"}));
        QVERIFY(isOneOf(u'：', u":：") && !isOneOf(QChar::Null, u":："));
    }
};

CAPSULE_TEST(tst_Sieve)
#include "tst_sieve.moc"
