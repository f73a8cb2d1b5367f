#include "model/secrets/sieve.h"
#include "model/text/pattern.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;

class tst_Pattern : public QObject {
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
        const Pattern pattern("(é+) b$");
        for (int use = 0; use < 1000; ++use)
            QCOMPARE(rangeOf(pattern.find(u"aÉé\tB\nc"), 1), (Range{1, 3}));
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

CAPSULE_TEST(tst_Pattern)
#include "tst_pattern.moc"
