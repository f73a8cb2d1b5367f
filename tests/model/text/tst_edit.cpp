#include "model/text/edit.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;

class tst_Edit : public QObject {
    Q_OBJECT

private slots:
    void editsApplyInAnyOrder()
    {
        QCOMPARE(applied(u"one two three", {{{8, 13}, "3"}, {{0, 3}, "1"}, {{4, 4}, "and "}}), "1 and two 3");
    }

    void editBetweenIsMinimal_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("replacement");
        QTest::newRow("equal") << "same" << "same" << "";
        QTest::newRow("insertion") << "ac" << "abc" << "b";
        QTest::newRow("repeated letter") << "aa" << "aaa" << "a";
        QTest::newRow("removal") << "abc" << "ac" << "";
        QTest::newRow("emoji stay whole") << "a😀b" << "a😁b" << "😁";
    }

    void editBetweenIsMinimal()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const Edit edit = editBetween(before, after);
        QTEST(edit.replacement, "replacement");
        QCOMPARE(applied(before, {edit}), after);
    }

    void offsetsFollowEdits()
    {
        const Edits edits{{{2, 4}, "xxxxx"}};
        QCOMPARE(offsetAfter(1, edits), 1);
        QCOMPARE(offsetAfter(3, edits), 7);
        QCOMPARE(offsetAfter(6, edits), 9);
    }

    void anEditBesideARepeatGoesWhereItWasMade()
    {
        QCOMPARE(editBetween(u"a b", u"a  b", 1), (Edit{{1, 1}, " "}));
        QCOMPARE(editBetween(u"aaa", u"aa", 0), (Edit{{0, 1}, ""}));
        // There it would give another text.
        QCOMPARE(editBetween(u"a b", u"a  b", 0), (Edit{{2, 2}, " "}));
    }
};

CAPSULE_TEST(tst_Edit)
#include "tst_edit.moc"
