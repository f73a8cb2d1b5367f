#include "model/storage/inbox.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QTest>

#include <future>

using namespace capsule;

class tst_Inbox : public QObject {
    Q_OBJECT

private slots:
    void aSecondStartHandsItsMessageToTheFirst()
    {
        Inbox first(":0");
        const QSignalSpy received(&first, &Inbox::received);
        QVERIFY(first.claim());
        const QStringList message{"", "/a b/交接\n.md"};
        std::future<bool> sent = std::async(std::launch::async, [&] {
            Inbox second(":0");
            return !second.claim() && second.send(message);
        });
        QTRY_COMPARE(received.size(), 1);
        QCOMPARE(received.first().first().toStringList(), message);
        QVERIFY(sent.get());
    }

    void anotherDisplayOrALaterStartHasItsOwn()
    {
        std::optional<Inbox> first(std::in_place, ":0");
        QVERIFY(first->claim());
        QVERIFY(Inbox(":1").claim());
        first.reset();
        QVERIFY(Inbox(":0").claim());
    }
};

CAPSULE_TEST(tst_Inbox)
#include "tst_inbox.moc"
