#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"
#include "tests/support/running.h"
#include "tests/support/tokens.h"
#include "widgets/catchup/statementcard.h"
#include "widgets/controls/rowlist.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_CatchUp : public QObject {
    Q_OBJECT

    /// A file with no template and no anchor, and two commits that make four of its statements untrue.
    static void openStaleFile(Operator &me)
    {
        me.project.setIdentity();
        me.project.write("src/retry.ts", "export const backoff = (attempt) => 2 ** attempt;\n");
        me.project.write("src/queue.ts", "export class LegacyRetryQueue {}\nexport class InvoiceMailer {}\n");
        me.project.commit("Add the queue");
        me.project.commitFile("HANDOFF.md", R"(# Handoff

## Where things stand

- Backoff is in `src/retry.ts`.
- Failed charges wait in `LegacyRetryQueue`.
- The team prefers small releases.

| Part | Class |
|---|---|
| Mail | `InvoiceMailer` |
| Tax | none yet |

## Next steps

1. Add `ProrationRule` for plan changes.
2. Ask finance about rounding.
)");
        me.project.commitFile("src/proration.ts", "export class ProrationRule {}\n// " + githubToken().toUtf8() + '\n',
                              "Prorate plan changes\n\nBy the days that are left.");
        me.project.git({"mv", "src/retry.ts", "src/backoff.ts"});
        me.project.commitFile("src/queue.ts", "export class ChargeScheduler {}\n", "Schedule charges");
        me.open("HANDOFF.md");
    }

    static QString currentCard()
    {
        const auto *card = qobject_cast<StatementCard *>(QApplication::focusWidget());
        return card ? card->accessibleName() : QString();
    }

private slots:
    void whatIsNestedIsRemovedOnlyAfterAPreview()
    {
        Operator me;
        me.project.commitFile("src/retry.ts", "x\n");
        me.project.commitFile("HANDOFF.md", "## State\n\n- Backoff is in `src/retry.ts`.\n  - Ask finance first.\n");
        QVERIFY(QFile::remove(me.project.path("src/retry.ts")));
        me.open("HANDOFF.md");
        me.press(Qt::Key_F7);
        me.press(Qt::Key_S);
        QVERIFY(me.bar("notice").contains("is not committed"));
        me.press(Qt::Key_F7);
        me.press(Qt::Key_Delete);
        QVERIFY(QApplication::activeModalWidget() && me.text().contains("Ask finance"));
    }

    void theKeyboardLeadsFromAStaleFileToACommit()
    {
        Operator me;
        openStaleFile(me);
        QVERIFY2(me.bar("verdict").startsWith("▲ 4 statements look out of date Last written"),
                 qPrintable(me.bar("verdict")));
        me.press(Qt::Key_F7);
        QCOMPARE(currentCard(), "File has moved: Backoff is in src/retry.ts.");
        me.press(Qt::Key_Return);
        QVERIFY(currentCard().contains("LegacyRetryQueue"));
        me.press(Qt::Key_S);
        QVERIFY(currentCard().contains("InvoiceMailer"));
        me.press(Qt::Key_Delete);
        QVERIFY(currentCard().startsWith("Probably done"));
        me.press(Qt::Key_T);
        QVERIFY(me.text().contains("`src/backoff.ts`") && me.text().contains("1. [x] Add `ProrationRule`"));
        QVERIFY(me.text().contains("|---|---|\n| Tax |"));
        QVERIFY(!me.bar("verdict").contains("out of date") && me.shows("Git cannot judge"));

        const QString lastWork = me.project.git({"rev-parse", "--short=7", "HEAD"});
        me.press(Qt::Key_Space);
        me.press(Qt::CTRL | Qt::Key_Return);
        QTRY_VERIFY(me.bar("notice").contains("Committed"));
        QCOMPARE(me.project.git({"status", "--short"}), "");
        QVERIFY(me.text().contains("Current as of commit " + lastWork));
        QTRY_VERIFY(me.bar("verdict").contains("Current"));
        QCOMPARE(runCapsule("check --strict", me.project.root()).status, 0);
    }

    void theEvidenceOpensToItsCommitWithSecretsMasked()
    {
        Operator me;
        openStaleFile(me);
        QVERIFY(me.click("Probably done"));
        QVERIFY(currentCard().contains("ProrationRule") && me.shows("export class ProrationRule"));
        me.press(Qt::Key_C);
        QVERIFY(me.visible<QPlainTextEdit>("commitMessage")->toPlainText().contains("days that are left"));
        const QString diff = me.visible<QPlainTextEdit>("commitDiff")->toPlainText();
        QVERIFY(diff.contains("+ export class ProrationRule") && diff.contains("•••") && !diff.contains(githubToken()));
        QVERIFY(me.click("Close") && me.click("Commits · 2"));
        QCOMPARE(me.visible<RowList>("commits")->count(), 2);
    }

    void editGoesToTheWordsInDoubt()
    {
        Operator me;
        openStaleFile(me);
        me.press(Qt::Key_F7);
        me.press(Qt::Key_Down);
        me.press(Qt::Key_E);
        me.type("ChargeScheduler");
        QVERIFY(me.text().contains("wait in `ChargeScheduler`."));
        QVERIFY(me.bar("verdict").contains("3 statements"));
    }

    void anEditChecksOnlyItsOwnStatement()
    {
        Operator me;
        openStaleFile(me);
        QVERIFY(me.enterField("Ask finance about rounding."));
        me.type(" Soon.");
        QCOMPARE(me.tab().inspector().surroundings()->repo.statements.checkedAnew, 1);
    }

    void anchoringCuresNothing()
    {
        Operator me;
        openStaleFile(me);
        QVERIFY(me.choose("Anchor to HEAD"));
        QVERIFY(me.bar("verdict").contains("4 statements look out of date"));
    }

    void theUpdatePromptIsCopied()
    {
        Operator me;
        openStaleFile(me);
        QVERIFY(me.click("Copy update prompt"));
        const QString prompt = QApplication::clipboard()->text();
        QVERIFY(prompt.contains("LegacyRetryQueue") && prompt.contains("Schedule charges"));
    }

    void theCanonIsCheckedToo()
    {
        Operator me;
        me.project.commitFile("CLAUDE.md", "# Rules\n\n- Start from `src/main.c`.\n");
        me.open("CLAUDE.md");
        QCOMPARE(me.bar("verdict"), "");
        me.project.git({"mv", "src/main.c", "src/start.c"});
        me.project.commit("Rename the entry point");
        QTRY_VERIFY(me.bar("verdict").contains("1 statement looks out of date"));
    }
};

CAPSULE_TEST(tst_CatchUp)
#include "tst_catchup.moc"
