#include "app/editor/startup/launcher.h"
#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"

#include <QApplication>
#include <QClipboard>
#include <QSemaphore>
#include <QTest>
#include <QTextEdit>

using namespace capsule;
using namespace capsule::test;

/// What the window shows or refuses before something could be lost or leak.
class tst_Safeguards : public QObject {
    Q_OBJECT

    const QByteArray m_value = filledIn("{alnum:10}7x").toUtf8();

    static QString allShownText(const Operator &me)
    {
        QString text;
        for (const QWidget *widget : me.window.findChildren<QWidget *>()) {
            if (widget->isVisible())
                text += widget->property("plainText").toString() + widget->property("text").toString();
        }
        return text;
    }

private slots:
    void aFixThatRemovesOtherItemsIsPreviewed()
    {
        Operator me;
        me.commitAndOpen("# Log\n\n## 2026-05-26\n\n- Shipped refunds\n\n## 2026-05-24\n\n- Drafted invoices\n");
        me.page().reveal(Range{0, 0}.shifted(me.text().indexOf("2026-05-24")));
        me.press(Qt::CTRL | Qt::Key_Period);
        QVERIFY(me.choose("Old entries pile up: Keep the newest"));
        QVERIFY(me.text().contains("Drafted invoices"));
        QVERIFY(me.visible<QTextEdit>("preview." + me.tab().name())->toPlainText().contains("Drafted invoices"));
        QVERIFY(me.click("Keep the newest"));
        QVERIFY(!me.text().contains("Drafted invoices"));
    }

    void theMigrateViewHidesAValueThatLostItsLabel()
    {
        Operator me;
        me.commitAndOpen("## Convention deltas\n\nStaging password:\n\n- " + m_value + '\n');
        me.press(Qt::CTRL | Qt::Key_4);
        QVERIFY(allShownText(me).contains(QString(m_value.size(), u'•')) && !allShownText(me).contains(m_value));
        QVERIFY(me.click("Migrate 1 rule"));
        QVERIFY(me.bar("notice").contains("secret"));
        QVERIFY(!QFile::exists(me.project.path("CLAUDE.md")));
    }

    void aConversionWaitsUntilTheSecretIsRedacted()
    {
        Operator me;
        me.commitAndOpen("# Notes\n\n## Password\n\n- " + m_value + '\n');
        QVERIFY(me.choose("Convert to capsule…"));
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(me.click("Redact"));
        QVERIFY(me.click("Convert"));
        QVERIFY(me.text().contains("## Mission line") && !me.text().contains(m_value));
    }

    void anItemIsRestoredWithoutItsSecret()
    {
        Operator me;
        me.project.commitFile("CAPSULE.md", "## State\n\n- Staging is up\n\nStaging password:\n\n- " + m_value + '\n');
        me.commitAndOpen("## State\n\n- Staging is up\n");
        me.press(Qt::CTRL | Qt::Key_3);
        QVERIFY(me.click("Restore") && !me.text().contains(m_value));
        QVERIFY(me.text().contains("[redacted") || me.click("Restore"));
        QVERIFY(me.text().contains("[redacted") && !me.text().contains(m_value));
    }

    void anotherProgramsChangeLeavesOnlyOnRequest()
    {
        Operator me;
        me.commitAndOpen("## State\n\n- Staging is up\n");
        me.project.write("CAPSULE.md", "## State\n\n- Staging is down\n");
        QTRY_VERIFY(me.text().contains("down"));
        me.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(me.text().contains("down"));
        QVERIFY(me.click("Show what changed") && me.click("Undo all these changes"));
        QCOMPARE(me.text(), "## State\n\n- Staging is up\n");
    }

    void noBriefIsCopiedDuringAConflict()
    {
        Operator me;
        me.commitAndOpen("## State\n\n- Staging is up\n");
        me.tab().document().setText("## State\n\n- Staging is up, with " + githubToken() + '\n');
        me.project.write("CAPSULE.md", "## State\n\n- Staging is up again\n");
        QTRY_VERIFY(me.tab().document().hasConflict());
        QApplication::clipboard()->clear();
        QVERIFY(me.click("Copy brief"));
        QVERIFY(me.bar("notice").contains("Conflict") && !me.bar("notice").contains("secret"));
        QVERIFY(QApplication::clipboard()->text().isEmpty());
    }

    void theEnvironmentChangesOnlyWhileNoWorkerRuns()
    {
        qunsetenv("XDG_ACTIVATION_TOKEN");
        Launcher launcher(Preferences::Memory::Forgets);
        const auto finish = std::make_shared<QSemaphore>();
        QThreadPool::globalInstance()->start([finish] { finish->acquire(); });
        launcher.receive({"token"});
        const bool wasSetEarly = qEnvironmentVariableIsSet("XDG_ACTIVATION_TOKEN");
        finish->release();
        QVERIFY(!wasSetEarly);
        QTRY_COMPARE(qgetenv("XDG_ACTIVATION_TOKEN"), "token");
        qunsetenv("XDG_ACTIVATION_TOKEN");
    }
};

CAPSULE_TEST(tst_Safeguards)
#include "tst_safeguards.moc"
