#include "model/text/filetext.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace capsule;

class tst_FileText : public QObject {
    Q_OBJECT

    static QByteArray little(const QString &text) { return QStringEncoder(QStringEncoder::Utf16LE)(text); }
    static QByteArray big(const QString &text) { return QStringEncoder(QStringEncoder::Utf16BE)(text); }

private slots:
    void onlyEditedBytesChange_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QByteArray>("edited");
        const auto row = [](const char *name, const QByteArray &bytes, const QString &text, const QByteArray &edited) {
            QTest::newRow(name) << bytes << text << edited;
        };
        row("LF", "a \nX\nz\n", "a \nX\nz\n", "a \n1\n2\nz\n");
        row("CRLF", "a\r\nX\r\nz\r\n", "a\nX\nz\n", "a\r\n1\r\n2\r\nz\r\n");
        row("CR", "a\rX\rz\r", "a\nX\nz\n", "a\r1\r2\rz\r");
        row("mixed", "a\nX\r\nz\r", "a\nX\nz\n", "a\n1\r\n2\r\nz\r");
        row("no final newline", "a\r\nX", "a\nX", "a\r\n1\r\n2");
        row("BOM", "\xEF\xBB\xBFX\n", "X\n", QByteArray("\xEF\xBB\xBF") + "1\n2\n");
        row("two BOMs", "\xEF\xBB\xBF\xEF\xBB\xBFX", QStringLiteral("\uFEFFX"),
            QByteArray("\xEF\xBB\xBF\xEF\xBB\xBF") + "1\n2");
        row("Windows-1252", "\xE9 \x97\x81\nX", "é —\u0081\nX", "\xE9 \x97\x81\n1\n2");
        row("damaged UTF-8", "é\xFF\nX\uFFFD\xC3", "é\uFFFD\nX\uFFFD\uFFFD", "é\xFF\n1\n2\uFFFD\xC3");
        row("UTF-16 LE", "\xFF\xFE" + little("😀\r\nX"), "😀\nX", "\xFF\xFE" + little("😀\r\n1\r\n2"));
        row("UTF-16 BE", "\xFE\xFF" + big("é\nX"), "é\nX", "\xFE\xFF" + big("é\n1\n2"));
        row("UTF-16 with no BOM", little("abc\nX"), "abc\nX", little("abc\n1\n2"));
        row("UTF-16 cut short", "\xFF\xFE" + little("X") + "z", "X\uFFFD", "\xFF\xFE" + little("1\n2") + "z");
    }

    void onlyEditedBytesChange()
    {
        QFETCH(QByteArray, bytes);
        const FileText file = FileText::fromBytes(bytes).value();
        QTEST(file.text(), "text");
        QCOMPARE(file.toBytes().value(), bytes);
        const qsizetype at = file.text().indexOf(u'X');
        const FileText edited = file.edited({{{at, at + 1}, "1\n2"}});
        QTEST(edited.toBytes().value(), "edited");
        QCOMPARE(FileText::Change(file, edited).undone(edited).toBytes().value(), bytes);
    }

    void removingALineKeepsItsNeighboursEndings()
    {
        const FileText file = FileText::fromBytes("a\r\nb\nc\r").value();
        QCOMPARE(file.edited({{{1, 3}, {}}}).toBytes().value(), "a\r\nc\r");
        QCOMPARE(file.edited({{{2, 4}, {}}}).toBytes().value(), "a\r\nc\r");
    }

    void binaryDataIsRefused()
    {
        QVERIFY(!FileText::fromBytes(QByteArray("PNG\0\0\0\x0D"
                                                "IHDR",
                                                11)));
    }

    void aCharacterBeyondTheEncodingNeedsUtf8()
    {
        const FileText file = FileText::fromBytes("caf\xE9").value().edited({{{0, 0}, "→"}});
        QVERIFY(file.toBytes().error().message.contains("→"));
        QCOMPARE(file.asUtf8().toBytes().value(), "→café");
    }

    void pastedTextIsCleaned()
    {
        QCOMPARE(cleanedInput(QString("a\r\nb\rc") + QChar::Null + QChar(0xD800)), "a\nb\nc\uFFFD");
    }

    void randomBytesRoundTripAndUndo()
    {
        const QByteArrayList pieces{"a",    "\n",           "\r",     "\r\n", "é", "\xFF",
                                    "\xFE", "\xEF\xBB\xBF", "\uFFFD", "\xD8", " "};
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QByteArray bytes;
            for (int i = random.bounded(12); i > 0; --i)
                bytes += pieces[random.bounded(pieces.size())];
            const FileText file = FileText::fromBytes(bytes).value();
            QCOMPARE(file.toBytes().value(), bytes);
            const qsizetype start = random.bounded(file.text().size() + 1);
            const Edits edits{{{start, random.bounded(start, file.text().size() + 1)}, round % 2 ? "x\n" : ""}};
            const FileText edited = file.edited(edits);
            QCOMPARE(edited.text(), applied(file.text(), edits));
            const FileText::Change change(file, edited);
            QVERIFY(change.undone(edited) == file && change.redone(file) == edited);
        }
    }
};

CAPSULE_TEST(tst_FileText)
#include "tst_filetext.moc"
