#include "model/storage/inbox.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

#include <atomic>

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
        std::atomic_bool isSent = false;
        const std::unique_ptr<QThread> secondStart(QThread::create([&] {
            Inbox second(":0");
            isSent = !second.claim() && second.send(message);
        }));
        secondStart->start();
        QTRY_VERIFY_WITH_TIMEOUT(secondStart->isFinished(), 20000);
        QCOMPARE(received.size(), 1);
        QCOMPARE(received.first().first().toStringList(), message);
        QVERIFY(isSent);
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
