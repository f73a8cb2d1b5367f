#include "model/formats/formats.h"
#include "model/migration/trim.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;

class tst_Trim : public QObject {
    Q_OBJECT

private slots:
    void onlyFinishedWorkIsProposed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("finished");
        const auto row = [](const char *name, const char *text, const char *finished) {
            QTest::newRow(name) << text << finished;
        };
        row("plain", "## Done\n\n- Gate\n- Pier", "Gate|Pier");
        row("open work among it", "## Done\n\n- Gate\n- Pier, not yet painted", "Gate");
        row("a rule among it", "## Done\n\n- Gate\n- Never use glue.", "Gate");
        row("another subject", "## Done\n\n- Gate\n\n**Paint required.** Soon:\n\n- Pier", "Gate");
        row("a further report", "## Done\n\n- Gate\n\n**Added** a pier.", "Gate|**Added** a pier.");
        row("an unfinished part", "## Done\n\n### Gate\n\n- Hung\n\n### Pier\n\n- Planned\n- Piles NOT started",
            "Hung");
        row("fixed, as in settled", "## Fixed technology choices\n\n- Oak", "");
    }

    void onlyFinishedWorkIsProposed()
    {
        QFETCH(QString, text);
        const Outline outline = parseOutline("# Notes\n\n" + text);
        QStringList finished;
        for (const Cut &cut : proposeCuts(outline)) {
            if (cut.reason == Cut::Reason::Finished)
                finished += outline.contentOf(cut.passage.item).toString();
        }
        QTEST(finished.join(u'|'), "finished");
    }
};

CAPSULE_TEST(tst_Trim)
#include "tst_trim.moc"
