#include "model/secrets/personaldetails.h"
#include "tests/support/registry.h"

#include <QTest>

#include <ranges>

using namespace capsule;

class tst_PersonalDetails : public QObject {
    Q_OBJECT

private slots:
    void detailsAreReplaced_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("result");
        const auto row = [](const QString &text, const char *result) {
            QTest::newRow(qPrintable(text)) << text << result;
        };
        // Reserved domains are ignored, so this one has a top level that does not exist.
        row("Ask <A.Person@mail.nowhere>.", "Ask <[redacted e-mail address]>.");
        row("mailto:person@mail.nowhere", "mailto:[redacted e-mail address]");
        row("Call +44 7700 900123.", "Call [redacted phone number].");
        row("On (299) 200-4817 after six", "On [redacted phone number] after six");
        row("**Phone:** 07700 900123", "**Phone:** [redacted phone number]");
        row(QString("Paid with 4539 1488 ") + "0343 6467", "Paid with [redacted card number]");
        row("See /home/ana/app and `/Users/ana.b/app`", "See ~/app and `~/app`");
        row(R"(C:\Users\Ana\app)", R"(~\app)");
        row("/mnt/c/Users/ana/app", "~/app");
    }

    void detailsAreReplaced()
    {
        QFETCH(QString, text);
        for (const PersonalDetail &detail : findPersonalDetails(text) | std::views::reverse)
            text.replace(detail.range.start, detail.range.length(), detail.replacement);
        QTEST(text, "result");
        QVERIFY(findPersonalDetails(text).isEmpty());
    }

    void impersonalTextIsLeftAlone_data()
    {
        QTest::addColumn<QString>("text");
        for (const char *text :
             {"noreply@mail.nowhere", "1+ana@users.noreply.mail.nowhere", "support@mail.nowhere", "ana@example.com",
              "git@mail.nowhere:team/app.git", "ssh ana@box.nowhere", "postgres://ana:pw@db.nowhere",
              "react@18.2.0 logo@2x.png", "2026-03-14 10:22:31 +0100", "v1.22.333.4444 at 192.168.100.200",
              "run 4539148803436467", "+1234 -567 lines", "+1 202 555 0143", "4242 4242 4242 4242",
              "/home/user/app /home/runner/work", R"(C:\Users\USER\app)", "/Users/<name>/app /home/$USER",
              "GET /users/ana", "src/home/header https://example.com/home/news"})
            QTest::newRow(text) << text;
    }

    void impersonalTextIsLeftAlone()
    {
        QFETCH(QString, text);
        QVERIFY(findPersonalDetails(text).isEmpty());
    }
};

CAPSULE_TEST(tst_PersonalDetails)
#include "tst_personaldetails.moc"
