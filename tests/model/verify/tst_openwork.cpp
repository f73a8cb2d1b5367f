#include "tests/model/verify/verified.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_OpenWork : public QObject {
    Q_OBJECT

private slots:
    void aNameThatHasAppearedIsTheEvidence()
    {
        HandedOver shop({{"src/plan.ts", "// TODO: ProrationRule\n"}},
                        "## Next steps\n\n- Add `ProrationRule` for plan changes\n");
        QCOMPARE(shop.doubts(), "");
        const QString commit = shop.commitFile("src/proration.ts", "\nexport class ProrationRule {\n}\n", "Work");
        shop.commitFile("src/proration.ts", "\nexport class ProrationRule {\n  days = 30;\n}\n");
        const Verified verified = shop.verified();
        QCOMPARE(verified.doubts(), "3 probably-done");
        QCOMPARE(verified.judgement().then, shop.written);
        const Doubt doubt = verified.doubt();
        QCOMPARE(doubt.evidence.commit.id, commit);
        QCOMPARE(doubt.evidence.lineText, "export class ProrationRule {");
        QVERIFY(doubt.message().contains("src/proration.ts:2") && doubt.message().contains(commit.left(7)));
        QCOMPARE(doubt.rangeIn(verified.statements[0]).of(verified.outline.text), u"ProrationRule");
    }

    void aNameThatIsOnlyTalkedAboutHasNotAppeared_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("comment") << "a.ts" << QByteArray("// RateLimiter goes here\nrun(); // then RateLimiter\n");
        QTest::newRow("docstring") << "a.py" << QByteArray("\"\"\"Later:\n\nRateLimiter\n\"\"\"\n");
        QTest::newRow("document") << "docs/plan.md" << QByteArray("class RateLimiter\n");
        QTest::newRow("workflow") << ".github/workflows/ci.yml" << QByteArray("run: check RateLimiter\n");
        QTest::newRow("test first") << "tests/a.ts" << QByteArray("new RateLimiter();\n");
        QTest::newRow("longer name") << "a.ts" << QByteArray("class RateLimiterPlan {}\n");
    }

    void aNameThatIsOnlyTalkedAboutHasNotAppeared()
    {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, content);
        HandedOver shop({}, "## Next steps\n\n- Add `RateLimiter`\n");
        shop.commitFile(path, content);
        QCOMPARE(shop.doubts(), "");
    }

    void aNameThatAnUnchangedFileHadIsNotNew()
    {
        HandedOver shop({{"cart.ts", "function cartTotal() {}\n"}}, "## Next steps\n\n- Speed up `cartTotal`\n");
        shop.commitFile("page.ts", "cartTotal();\n");
        QCOMPARE(shop.verified().states(), "T");
    }

    void filesRoutesRemovalsAndUpgradesFinishWork()
    {
        HandedOver shop({{"queue.ts", "class LegacyQueue {}\n"},
                         {"old.sh", "x"},
                         {"package.json", R"({"version": "1.3.0", "dependencies": {"react": "^18.2.0"}})"}},
                        "## Next steps\n\n- Create `src/tax.ts`\n- Serve `GET /api/refunds/:id`\n- Remove "
                        "`LegacyQueue`\n- Delete `old.sh`\n"
                        "- Upgrade to React 19\n- Release 1.4.0\n- Create `src/vat.ts`\n- Release 2.0.0\n");
        shop.write("src/tax.ts", "app.get('/api/refunds/:id', show);\n");
        shop.write("package.json", R"({"version": "1.4.0", "dependencies": {"react": "^19.0.0"}})");
        shop.git({"rm", "--quiet", "queue.ts", "old.sh"});
        shop.commit("Work");
        QCOMPARE(shop.verified().states(), "OOOOOO--");
        QVERIFY(!shop.doubts().contains("missing") && !shop.doubts().contains("gone"));
    }

    void aVendoredExampleIsNoUpgrade()
    {
        HandedOver shop({{"package.json", R"({"dependencies": {"react": "^19.0.0"}})"}},
                        "## Next steps\n\n- Add two React 18 hooks\n");
        shop.commitFile("sample/package.json", R"({"dependencies": {"react": "^18.2.0"}})");
        QVERIFY(!shop.doubts().contains("probably-done"));
    }

    void halfOfTheWorkOrAnOrderToLookIsOnlyAHint()
    {
        HandedOver shop({}, "## Next steps\n\n- Add `TaxRule` and `VatRule`\n- Review `TaxRule` with finance\n");
        shop.commitFile("a.ts", "class TaxRule {}\n");
        QCOMPARE(shop.doubts(), "3 probably-done?, 4 probably-done?");
    }

    void uncommittedWorkFinishesOnlyAnOrderToMakeIt()
    {
        const HandedOver shop({}, "## Next steps\n\n- Add `TaxRule`\n- Finish `VatRule`\n");
        shop.write("a.ts", "class TaxRule {}\nclass VatRule {}\n");
        QCOMPARE(shop.doubts(), "3 probably-done");
        QVERIFY(shop.verified().doubt().evidence.commit.id.isEmpty());
    }

    void aLaterCommitDescribesIt_data()
    {
        QTest::addColumn<QString>("item");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("isDone");
        const auto row = [](const char *item, const char *message, bool isDone) {
            QTest::newRow(message) << item << message << isDone;
        };
        row("Turn off verbose errors outside development", "Show verbose errors only in development", true);
        row("Retry webhooks with exponential backoff",
            "Release\n\n- Tidy up\n- Exponential backoff for webhook retries", true);
        row("Sammelexport der Rechnungen einbauen", "Sammelexport für Rechnungen", true);
        row("Añadir paginación al listado de facturas", "Paginacion del listado de facturas", true);
        row("Corrigir o arredondamento das faturas", "Corrige arredondamento da fatura", true);
        row("Ajouter la pagination des factures", "Pagination de la liste des factures", true);
        row("实现发票批量导出", "支持发票批量导出", true);
        row("請求書のエクスポートを実装する", "請求書エクスポートに対応", true);
        row("청구서 내보내기를 구현", "청구서 내보내기 추가", true);
        row("Добавить экспорт счетов", "Добавлен экспорт счетов в архив", true);
        row("PAY-12: the totals drift", "Round each line (PAY-12)", true);
        row("Sort out #41", "Round each line\n\nFixes #41", true);
        row("Phase 3: invoice export", "Phase 3: export", true);
        row("Issue #4: the totals drift", "Round each line (#4)", true);
        row("SEC-01: escape the coupon field", "SEC-01: sanitize coupons", true);
        row("Offer nightly invoice exports", "Nightly invoice exports", true);
        row("Enable coupon stacking in the cart", "Coupon stacking for carts", true);
        row("Phase: 4 of 6 (Refunds), not started", "feat(04-01): credit notes", true);
        row("Phase 3 is over, so plan phase 4", "feat(04-02): credit notes", true);

        row("Retry webhooks with exponential backoff", "Log webhooks", false);
        row("Retry webhooks with exponential backoff", "WIP: exponential backoff for webhook retries", false);
        row("Retry webhooks with exponential backoff", "Revert \"Retry webhooks with exponential backoff\"", false);
        row("Retry webhooks with exponential backoff",
            "Release\n\nDeferred:\n- Exponential backoff for webhook retries", false);
        row("Speed up cross-border shipping", "Fix a typo in cross-border prices", false);
        row("Wait for the E2E shards", "Split the E2E shards", false);
        row("Finish the invoice export", "Remove the invoice export", false);
        row("Add tests for the user page", "Fix the user page", false);
        row("PAY-12: the totals drift", "Round each line (PAY-120)", false);
        row("Go live after PAY-12", "Round the lines (PAY-12)", false);
        row("Store names as UTF-8", "Read the prices as UTF-8", false);
        row("Phase 3: invoice export", "Phase 3: login", false);
        row("Finding #4: the totals drift", "Bump the linter (#4)", false);
        row("SEC-01: escape the coupon field", "SEC-01: rotate the keys", false);
        row("Offer nightly invoice reminder mails", "Nightly invoice mails", false);
        row("Enable coupon stacking in the payment provider's dashboard",
            "Enable coupon stacking for the payment provider", false);
        row("Close the deferred gaps", "Close deferred gaps in the search", false);
        row("The rounding of ADR-7", "Rounding, as in ADR-9", false);
        row("Phase: 4 of 6 (Refunds), not started", "feat(05-01): credit notes", false);
        row("Phase 4 will need a lawyer", "feat(04-03): credit notes", false);
        row("Phase 4 is under way, phase 5 not started", "feat(04-04): credit notes", false);
    }

    void aLaterCommitDescribesIt()
    {
        QFETCH(const QString, item);
        QFETCH(const QString, message);
        HandedOver shop({}, "## Next steps\n\n- " + item.toUtf8() + '\n');
        shop.commitFile("a.ts", "1", message);
        QTEST(shop.verified().states() == "O", "isDone");
    }

    void aNewTestFileFinishesOnlyAnOrderToWriteTests()
    {
        HandedOver shop(
            {}, "## Next steps\n\n- Add tests for postcode lookup\n- Postcode lookup needs a test on a real phone\n");
        shop.commitFile("test/postcode.test.js", "1");
        QCOMPARE(shop.doubts(), "3 probably-done");
    }

    void aCommitOfTestsFinishesOnlyWorkOnTests()
    {
        HandedOver shop({}, "## Next steps\n\n- Postcode lookup abroad\n- Write tests for postcode lookup abroad\n");
        shop.commitFile("tests/a.ts", "1", "Test postcode lookup abroad");
        QCOMPARE(shop.doubts(), "4 probably-done");
    }

    void weakSignsAddUpOnlyWithinOneCommit()
    {
        const QByteArray handoff = "## Next steps\n\n- Offer nightly invoice reminder mails through MailGun\n";
        HandedOver apart({}, handoff);
        apart.commitFile("a.ts", "use(MailGun);\n");
        apart.commitFile("b.ts", "1", "Nightly invoice mails");
        QCOMPARE(apart.doubts(), "3 probably-done?");
        HandedOver together({}, handoff);
        together.commitFile("a.ts", "use(MailGun);\n", "Nightly invoice mails");
        QCOMPARE(together.doubts(), "3 probably-done");
    }

    void onlyALaterCommitOfCodeCounts()
    {
        ScratchProject shop;
        shop.commitFile("a.ts", "0", "Start");
        shop.commitFile("a.ts", "1", "Export invoices nightly");
        shop.commitFile("HANDOFF.md", "## Next steps\n\n- Export invoices nightly\n");
        shop.commitFile("docs/ideas.md", "1", "Export invoices nightly");
        QCOMPARE(Verified(shop.path("HANDOFF.md")).doubts(), "");
        shop.commitFile("a.ts", "2", "Export the invoices nightly");
        QCOMPARE(Verified(shop.path("HANDOFF.md")).doubt().evidence.sharedWords,
                 (QStringList{"Export", "invoices", "nightly"}));
    }

    void aFileThatWasCommittedAfterItsPlanWasCarriedOutIsFoundOut()
    {
        ScratchProject shop;
        const QString before = shop.commitFile("a.ts", "0", "Start");
        shop.commitFile("tax.ts", "class TaxRule {}\n", "Round invoices to whole cents");
        shop.commitFile("HANDOFF.md", "## Next steps\n\n- Add `TaxRule`\n- Round invoices to whole cents\n");
        const Verified verified(shop.path("HANDOFF.md"));
        QCOMPARE(verified.states(), "OO");
        QCOMPARE(verified.judgement(1).then, before);
    }

    void aTrueFileThatWasCommittedWithItsWorkHasNoDoubt()
    {
        ScratchProject shop;
        const QString anchor = shop.commitFile("a.ts", "function oldTotal() {}\n", "Start");
        shop.write("a.ts", "\n\n\n\n\n\nclass TaxRule {}\nfunction checkStock() {}\n");
        shop.write(
            "HANDOFF.md",
            "Current as of commit " + anchor.toUtf8()
                + "\n\n## State\n\n- `TaxRule` (`a.ts:7`) replaced `oldTotal`\n\n## Next steps\n\n"
                  "- Add `TaxRule` tests\n- Add `checkStock()` to the nightly job\n- Apply tax rules to refunds\n");
        shop.commit("Apply tax rules, though not to refunds");
        const Verified verified(shop.path("HANDOFF.md"));
        QCOMPARE(verified.doubts(), "");
        QCOMPARE(verified.judgement(1).then, anchor);
    }
};

CAPSULE_TEST(tst_OpenWork)
#include "tst_openwork.moc"
