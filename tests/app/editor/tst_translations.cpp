#include "model/base/language.h"
#include "model/base/tr.h"
#include "model/brief/brief.h"
#include "model/formats/formats.h"
#include "model/secrets/redaction.h"
#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "tests/support/tokens.h"

#include <QDialogButtonBox>
#include <QMenuBar>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace capsule;
using namespace capsule::test;

class tst_Translations : public QObject {
    Q_OBJECT

    struct Message {
        QString context;
        QString source;
        QString comment;
        bool isPlural = false;
    };

    /// What lupdate finds in the code.
    static QList<Message> messages()
    {
        QList<Message> all;
        QString context;
        for (QXmlStreamReader xml(readBytes(CAPSULE_TEXTS)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"name")
                context = xml.readElementText();
            else if (xml.name() == u"message")
                all.append({.context = context, .isPlural = xml.attributes().hasAttribute("numerus")});
            else if (xml.name() == u"source")
                all.last().source = xml.readElementText();
            else if (xml.name() == u"comment")
                all.last().comment = xml.readElementText();
        }
        return all;
    }

    /// The placeholders, and the "&" of a menu's key.
    static QStringList marksOf(const QString &text)
    {
        static const QRegularExpression mark(R"(%[1-9n]|&(?=\w)|\[\*\]|;;|\t)",
                                             QRegularExpression::UseUnicodePropertiesOption);
        QStringList marks;
        for (const QRegularExpressionMatch &match : mark.globalMatch(text))
            marks += match.captured();
        marks.sort();
        return marks;
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("code");
        for (const Language &language : languages().mid(1))
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void init()
    {
        QFETCH_GLOBAL(QString, code);
        useLanguage(code);
    }

    void cleanup() { useLanguage("en"); }

    void everyTextIsTranslatedWithItsPlaceholders()
    {
        QFETCH_GLOBAL(QString, code);
        QTranslator catalogue;
        QVERIFY(catalogue.load(":/translations/capsule_" + code + ".qm"));
        const QList<Message> all = messages();
        QCOMPARE_GT(all.size(), 500);
        QStringList faults;
        for (const Message &message : all) {
            for (const int count : message.isPlural ? QList{1, 2} : QList{-1}) {
                const QString text = catalogue.translate("capsule::Tr", message.source.toUtf8().constData(),
                                                         message.comment.toUtf8().constData(), count);
                if (text.isEmpty() || message.context != "capsule::Tr")
                    faults += "Missing: " + message.source;
                else if (marksOf(text) != marksOf(message.source) || text.contains("(s)"))
                    faults += "Mismatched: " + text;
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 10).join(u'\n')));
    }

    void theFormatsTextsAreAmongThem()
    {
        const QList<Message> all = messages();
        for (const Format &format : formats()) {
            QVERIFY(std::ranges::find(all, format.name, &Message::source) != all.end());
            for (const Format::Question &question : format.checklist)
                QVERIFY2(std::ranges::find(all, question.text, &Message::source) != all.end(),
                         qPrintable(question.text));
        }
    }

    void findingsAndQtsButtonsSpeakItButTheFileAndTheBriefDoNot()
    {
        Operator me;
        me.commitAndOpen(sampleCapsule(me.firstCommit).replace(" — files reach 2 GB", ""));
        QCOMPARE(me.rules(), QStringList{"decision-reason"});
        QVERIFY(!me.shows("Add the reason"));
        QVERIFY(me.shows(me.tab().inspector().inspection().findings.first().message));
        QCOMPARE_NE(QDialogButtonBox(QDialogButtonBox::Discard).buttons().first()->text(), "Discard");
        QVERIFY(
            briefOf(me.tab().document().path(), me.text(), BriefKind::Start)->contains("No work has been committed"));

        QVERIFY(me.enterField("the bank exports nothing else"));
        me.press(Qt::Key_Tab);
        me.type("OFX");
        QVERIFY(me.text().contains("Alternatives: OFX"));
    }

    void noTwoEntriesOfAMenuShareAKey()
    {
        const Operator me;
        QList<QList<QAction *>> menus{me.window.menuBar()->actions()};
        for (const QMenu *menu : me.window.menuBar()->findChildren<QMenu *>())
            menus += menu->actions();
        for (const QList<QAction *> &actions : std::as_const(menus)) {
            QList<QKeySequence> keys;
            for (const QAction *action : actions) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                QVERIFY2(key.isEmpty() || !keys.contains(key), qPrintable(action->text()));
                keys += key;
            }
        }
    }

    void aRedactionIsNoSecret()
    {
        for (const QString &text : {"Use " + githubToken(), QString("The password is ") + "hunter2x9Q.",
                                    QString("API_KEY=") + "f3Kq9ZxT7mB2vL8wR5nY", QString("PIN: ") + "482913"}) {
            const Secret secret = findSecrets(text).value().value(0);
            QVERIFY(!secret.range.isEmpty());
            for (const QString holder : {"", "Vault"})
                QVERIFY(findSecrets(applied(text, {redaction(secret, holder)})).value().isEmpty());
        }
    }
};

CAPSULE_TEST(tst_Translations)
#include "tst_translations.moc"
