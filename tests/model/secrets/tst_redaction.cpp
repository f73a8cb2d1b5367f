#include "model/secrets/redaction.h"
#include "tests/model/secrets/cases.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"

#include <QTest>

using namespace capsule;

class tst_Redaction : public QObject {
    Q_OBJECT

    static QString redacted(const QString &text, const QString &holder)
    {
        return applied(text, redactions(findSecrets(text).value(), holder));
    }

private slots:
    void aReferenceNamesKindAndHolder_data()
    {
        QTest::addColumn<QString>("holder");
        QTest::addColumn<QString>("result");
        QTest::newRow("nobody") << " " << "Use [redacted GitHub token].";
        QTest::newRow("a holder") << "the operator" << "Use [redacted GitHub token, held by the operator].";
        QTest::newRow("markup") << "\"Ana\"]\n| ops" << "Use [redacted GitHub token, held by Ana ops].";
        QTest::newRow("a secret as the holder") << test::githubToken() << "Use [redacted GitHub token].";
    }

    void aReferenceNamesKindAndHolder()
    {
        QFETCH(QString, holder);
        QTEST(redacted("Use " + test::githubToken() + '.', holder), "result");
    }

    void redactedAndMaskedTextScansClean_data()
    {
        QTest::addColumn<QString>("text");
        for (const test::SecretCase &content : test::secretCases("secrets.txt"))
            QTest::newRow(qPrintable(content.source)) << content.text;
        for (const test::TokenSample &shape : test::tokenSamples())
            QTest::newRow(qPrintable(shape.sample)) << "password: " + test::filledIn(shape.sample);
    }

    void redactedAndMaskedTextScansClean()
    {
        QFETCH(QString, text);
        for (const QString &result : {redacted(text, {}), redacted(text, "Ops-Team2"), *masked(text)})
            QVERIFY2(findSecrets(result)->isEmpty(), qPrintable(result));
    }

    void maskingKeepsOffsetsAndLines()
    {
        QCOMPARE(*masked("😀 password: hunter2\nnext"), "😀 password: •••••••\nnext");
        for (const test::SecretCase &content : test::secretCases("secrets.txt")) {
            QCOMPARE(masked(content.text)->size(), content.text.size());
            QCOMPARE(masked(content.text)->count(u'\n'), content.text.count(u'\n'));
        }
    }

    void aDismissedValueIsNotMasked()
    {
        const QString text = "password: hunter2";
        QCOMPARE(*masked(text, {findSecrets(text)->first().fingerprint}), text);
    }
};

CAPSULE_TEST(tst_Redaction)
#include "tst_redaction.moc"
