#include "model/secrets/contexts.h"
#include "model/secrets/datafiles.h"
#include "model/secrets/detector.h"
#include "model/secrets/nouns.h"
#include "model/secrets/scan.h"
#include "tests/model/secrets/cases.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"

#include <QJsonArray>
#include <QTest>

using namespace capsule;

class tst_Detector : public QObject {
    Q_OBJECT

    static QStringList valuesIn(const QString &text, const Fingerprints &dismissed = {})
    {
        QStringList values;
        const QList<Secret> found = findSecrets(text, dismissed).value();
        for (const Secret &secret : found)
            values.append(secret.range.of(text).toString());
        return values;
    }

private slots:
    void findsExactlyTheSecrets_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("values");
        for (const auto &[source, text, ranges] :
             test::secretCases("secrets.txt") + test::secretCases("harmless.txt")) {
            QStringList values;
            for (const Range range : ranges)
                values.append(range.of(text).toString());
            QTest::newRow(qPrintable(source)) << text << values;
        }
    }

    void findsExactlyTheSecrets()
    {
        QFETCH(QString, text);
        QTEST(valuesIn(text), "values");
        QTEST(valuesIn("# Handoff\n\n" + text + "\n\n## Next\n"), "values");
    }

    void everyBeginningOfACaseScans()
    {
        for (const test::SecretCase &content : test::secretCases("secrets.txt")) {
            for (qsizetype length = 0; length < content.text.size(); ++length)
                QVERIFY(findSecrets(content.text.first(length)));
        }
    }

    void everyContextIsWellFormed()
    {
        const QJsonDocument file = secrets::dataFile("contexts.json");
        const QJsonArray entries = file[u"contexts"].toArray();
        QVERIFY(!entries.isEmpty());
        for (const QJsonValue entry : entries) {
            const QString pattern = secrets::withPieces(entry[u"pattern"].toString(), file[u"pieces"].toObject());
            QCOMPARE(QRegularExpression(pattern).captureCount(), 1);
            QVERIFY(secrets::nounNamed(entry[u"noun"].toString()));
            QVERIFY(QStringList({"word", "mixed", "strong", "generated"}).contains(entry[u"accepts"].toString()));
        }
    }

    void aLabelledTokenIsOneCertainSecret()
    {
        const QList<Secret> found = findSecrets("password: " + test::githubToken()).value();
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().kind, "GitHub token");
        QCOMPARE(found.first().certainty, Secret::Certainty::Certain);
    }

    void onlyLikelySecretsCanBeDismissed()
    {
        const QString text = "password: hunter2\n" + test::githubToken();
        Fingerprints all;
        const QList<Secret> found = findSecrets(text).value();
        for (const Secret &secret : found)
            all.insert(secret.fingerprint);
        QCOMPARE(all.size(), 2);
        QCOMPARE(valuesIn(text, all), {test::githubToken()});
    }

    void aFingerprintDependsOnTheValueAlone()
    {
        for (const QString text : {"password: hunter2", "Log in as ana with `hunter2`."})
            QCOMPARE(findSecrets(text)->first().fingerprint, "2ebebd22d4c9a28946727b1099f4165e");
    }

    void everyHarmlessPatternIsValid()
    {
        const QJsonObject sections = secrets::dataFile("harmless.json").object();
        QVERIFY(!sections.isEmpty());
        for (const QJsonValue section : sections) {
            const QJsonObject patterns = section.toObject();
            for (const QJsonValue pattern : patterns)
                QVERIFY2(QRegularExpression(pattern.toString()).isValid(), qPrintable(pattern.toString()));
        }
    }

    void aTokenIsFoundWholeWhenAFormatterHasEscapedIt()
    {
        for (const test::TokenSample &shape : test::tokenSamples()) {
            const QString escaped = test::filledIn(shape.sample).replace(u'_', "\\_");
            QCOMPARE(valuesIn("A \\* first, then " + escaped + " for now."), {escaped});
        }
    }

    void anEscapeElsewhereLeavesADismissalStanding()
    {
        const QString text = "password: Maple\\#42x";
        const Fingerprints dismissed{findSecrets(text)->first().fingerprint};
        QCOMPARE(valuesIn("snake\\_case\n" + text, dismissed), QStringList());
    }

    void noCommentSilencesAFinding()
    {
        QCOMPARE(valuesIn("password: hunter2 <!-- not a secret, gitleaks:allow -->"), {"hunter2"});
    }

    void brokenCharactersDoNotStopAScan()
    {
        const QString broken = QString(QChar(0xd800)) + QChar::ReplacementCharacter + QChar(0) + QChar(0xdc00);
        QCOMPARE(valuesIn(broken + " password: hunter2 " + broken + test::githubToken()),
                 QStringList({"hunter2", test::githubToken()}));
    }

    void aPatternThatGivesUpFailsTheScan()
    {
        secrets::Scan scan(QString(40, u'a') + "!b");
        scan.match(Regex("(*NO_JIT)(*LIMIT_MATCH=10)^(a+)+b"), scan.text());
        QVERIFY(scan.hasFailed());
    }

    void aSecretIsFoundAfterAVeryLongLine_data()
    {
        QTest::addColumn<QString>("piece");
        for (const char *piece : {"a", "eyJ-", "sk-", "password ", "key=", "a://b:", "login a/", "BEGIN SECRET KEY ",
                                  "|", "\\_", "echo a|", "https://a.b/v2/"})
            QTest::newRow(piece) << piece;
    }

    void aSecretIsFoundAfterAVeryLongLine()
    {
        QFETCH(QString, piece);
        QVERIFY(
            valuesIn(piece.repeated(30'000 / piece.size()) + ", " + test::githubToken()).endsWith(test::githubToken()));
    }
};

CAPSULE_TEST(tst_Detector)
#include "tst_detector.moc"
