#include "model/base/tr.h"
#include "model/brief/brief.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"
#include "tests/support/tokens.h"

#include <QTest>
#include <QTranslator>

using namespace capsule;
using namespace capsule::test;

class tst_Brief : public QObject {
    Q_OBJECT

    struct Garbler : QTranslator {
        bool isEmpty() const override { return false; }
        QString translate(const char *, const char *text, const char *, int) const override
        {
            return "GARBLED " + QString(text);
        }
    };

    std::optional<ScratchProject> m_project;
    QString m_anchor;

    QString capsuleWith(const QString &rest) const
    {
        return "# Handoff\n\nCurrent as of commit " + m_anchor.left(7) + "\n\n" + rest
            + "\n\n## Mission\n\nShip the ledger.\n\n## Dead ends\n\n- Polling — it drained the battery\n\n"
              "## Next actions\n\n1. [x] Name it.\n2. Run `make test`.\n3. Tag it.\n";
    }

    QString brief(const QString &text, BriefKind kind = BriefKind::Start) const
    {
        return briefOf(m_project->path("CAPSULE.md"), text, kind);
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_anchor = m_project->commitFile("a.txt", "a", "Begin");
    }

    void theVerdictComesFirstAndTheCapsuleWhole()
    {
        const QString text = capsuleWith("Notes.");
        QVERIFY(brief(text).startsWith("Verdict on CAPSULE.md: current."));
        QVERIFY(brief(text).endsWith(text.trimmed()));
        QVERIFY(!brief(text).contains("hypothesis"));
        m_project->commitFile("a.txt", "b", "Add the export");
        QVERIFY(brief(text).startsWith("Verdict on CAPSULE.md: drifted. 1 commit since"));
        QVERIFY(brief(text).contains("Add the export"));
    }

    void whatCannotBeConfirmedIsAHypothesis()
    {
        const QString text = capsuleWith("");
        const ScratchProject plain(ScratchProject::Git::No);
        for (const BriefKind kind : {BriefKind::Start, BriefKind::Interrupted, BriefKind::CompactPointer}) {
            QVERIFY(brief(QString(text).replace(m_anchor.left(7), "a9cf891"), kind).contains("hypothesis"));
            QVERIFY(briefOf(plain.path("CAPSULE.md"), text, kind)->contains("hypothesis"));
            QVERIFY(briefOf({}, text, kind)->contains("hypothesis"));
        }
    }

    void aLongCapsuleKeepsWhatMattersMost_data()
    {
        QTest::addColumn<QString>("bulk");
        const QString items = QString("- One more thing that is written down at some length.\n").repeated(600);
        for (const QByteArray title : {"Done", "Decisions", "Whatever"})
            QTest::newRow(title) << "## " + title + "\n\n" + items;
        QTest::newRow("a long header") << items;
        QTest::newRow("one line") << "## State\n\n" + QString(50'000, u'x');
        QTest::newRow("a fence") << "## State\n\n```\n" + items + "```";
        QTest::newRow("control characters") << "## State\n\n" + QString("\x1b ").repeated(2500);
        QTest::newRow("surrogate pairs") << "## State\n\n" + QString("😀").repeated(9000);
        QTest::newRow("blank lines") << "## State\n\nx" + QString(20'000, u'\n');
        QTest::newRow("many sections") << QString("## Part\n\n### Piece\n\nText\n\n").repeated(2000);
        QTest::newRow("empty sections") << QString("## Part\n\n").repeated(2000);
        QTest::newRow("a long title") << "## " + QString("Word ").repeated(4000) + "\n\nText";
    }

    void aLongCapsuleKeepsWhatMattersMost()
    {
        QFETCH(QString, bulk);
        const QString text = brief(capsuleWith(bulk), BriefKind::Interrupted);
        QCOMPARE_LT(text.size() + text.count(u'\n'), maxBriefLength);
        for (const char *kept : {"Ship the ledger.", "drained the battery", "Run `make test`.", "Left out for length"})
            QVERIFY2(text.contains(kept), kept);
        QVERIFY(text.isValidUtf16() && !text.contains(u'\x1b'));
        QCOMPARE(text.count("```") % 2, 0);
    }

    void noneOfTheThreeCrowdsOutAnother()
    {
        const QString more = QString("- And so on, and so forth, for a good while.\n").repeated(500);
        const QString text =
            brief("## Mission\n\nShip it. " + QString("Soon. ").repeated(4000) + "\n\n## Dead ends\n\n- Polling\n"
                  + more + "\n## Next actions\n\n- Tag it\n" + more);
        QCOMPARE_LT(text.size(), maxBriefLength);
        QVERIFY(text.contains("Ship it.") && text.contains("Polling") && text.contains("Tag it"));
        QVERIFY(text.contains("the rest of “Dead ends”"));
    }

    void ofALongLogOnlyTheNewestBlockStays()
    {
        QString log = "# Handoff\n\n";
        for (int day = 10; day < 30; ++day)
            log += QString("## 2026-01-%1\n\n### Next steps\n\n- Step %1. %2\n\n").arg(day).arg(QString(600, u'x'));
        const QString text = brief(log);
        QVERIFY(text.contains("Step 29.") && !text.contains("Step 28.")
                && text.contains("all dated blocks but the newest"));
    }

    void secretsAreMaskedWhereverTheyComeFrom()
    {
        const QString token = githubToken();
        const QString password = filledIn("{alnum:10}7x");
        m_project->git({"checkout", "--quiet", "-b", token});
        m_project->commitFile("a.txt", "b", password + ' ' + QString(50, u'x') + ' ' + token + "\x1b[2J");
        m_project->write(token, "");
        const QString text =
            capsuleWith("The admin password is " + password + "\n\n## Next\n\n- Try " + password + " and " + token);
        for (const BriefKind kind : {BriefKind::Start, BriefKind::Interrupted, BriefKind::CompactPointer}) {
            const QString shown = brief(text, kind);
            QVERIFY2(!shown.contains(token.mid(4, 6)) && !shown.contains(password) && !shown.contains(u'\x1b'),
                     qPrintable(shown));
            QVERIFY(shown.contains(u'•'));
        }
    }

    void afterAnInterruptionItListsTheTree()
    {
        QVERIFY(brief(capsuleWith(""), BriefKind::Interrupted).contains("no uncommitted changes"));
        m_project->write("src/half-done.ts", "");
        const QString text = brief(capsuleWith(""), BriefKind::Interrupted);
        QVERIFY(text.contains("- src/half-done.ts") && text.contains("do not redo"));
    }

    void thePointerIsOneLine()
    {
        m_project->write("b.txt", "");
        QCOMPARE(brief(capsuleWith(""), BriefKind::CompactPointer),
                 "/compact Resume from CAPSULE.md; next: Run `make test`; main@" + m_anchor.left(7)
                     + "; uncommitted files: 1");
    }

    void itStaysEnglish()
    {
        Garbler garbler;
        QCoreApplication::installTranslator(&garbler);
        m_project->commitFile("a.txt", "b");
        const QString text = brief(capsuleWith(""));
        QVERIFY(text.contains("1 commit since") && !text.contains("GARBLED"));
        QVERIFY(Tr::tr("Header").contains("GARBLED"));
    }
};

CAPSULE_TEST(tst_Brief)
#include "tst_brief.moc"
