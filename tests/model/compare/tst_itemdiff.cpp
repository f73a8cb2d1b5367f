#include "model/compare/restoring.h"
#include "model/formats/formats.h"
#include "model/history/comparison.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QTest>

using namespace capsule;

class tst_ItemDiff : public QObject {
    Q_OBJECT

    /// "/" stands for a line end.
    static QString lines(QString text) { return text.replace(u'/', u'\n') + u'\n'; }

private slots:
    void rewordedItemsPair_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("pairs");
        QTest::newRow("inflection") << "Cache the parsed tokens" << "Caching parsed token lists" << true;
        QTest::newRow("a reason") << "Use advisory locks" << "Use advisory locks — two workers billed twice" << true;
        QTest::newRow("Chinese") << "使用数据库保存会话状态" << "使用数据库保存用户会话状态" << true;
        QTest::newRow("Japanese") << "認証テストを追加する" << "認証テストを明日追加する" << true;
        QTest::newRow("one word") << "Redis locks" << "Redis cluster" << false;
        QTest::newRow("idle words") << "Lint before every push" << "Stretch before every run" << false;
        QTest::newRow("only a path") << "src/app/main.cpp: drop flags" << "src/app/main.cpp: log errors" << false;
        QTest::newRow("other Chinese") << "使用数据库保存会话" << "部署脚本需要权限" << false;
    }

    void rewordedItemsPair()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QTEST(!pairItems({{before}}, {{after}}).isEmpty(), "pairs");
    }

    void anItemPairsOnceAndWithItsBestMatch()
    {
        const QList<Pairing> pairs =
            pairItems({{"red fox den"}, {"red fox den door"}}, {{"red fox den door key"}, {"blue jay"}});
        QCOMPARE(pairs.size(), 1);
        QCOMPARE(pairs.first().before, 1);
    }

    void changesAreByItem_data()
    {
        for (const char *column : {"before", "after", "changes"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char *name, const QString &before, const QString &after, const QString &changes) {
            QTest::newRow(name) << lines(before) << lines(after) << changes;
        };
        row("reordering", "## Decisions/- a/- b", "## Decisions/- b/- a", "");
        row("renumbering", "## Decisions/1. a/2. b", "## Decisions/* a/* b", "");
        row("re-wrapping", "## Decisions/- one two/  three", "## Decisions/- one/  two three", "");
        row("a re-wrapped quote", "## Notes/> one two/> three", "## Notes/> one/> two three", "");
        row("an aligned table", "## Notes/|a|b|/|-|-|/|1|2|", "## Notes/| a | b |/|---|---|/| 1 | 2 |", "");
        row("line endings", "## Decisions\r/- a\r/  b\r", "## Decisions/- a/  b", "");
        row("a renamed heading", "## Foo/- a", "## Bar/- a", "");
        row("None", "## Decisions/None.", "## Decisions/- a", "added decisions");
        row("a tick", "## Decisions/- [ ] red fox", "## Decisions/- [x] red fox", "edited decisions");
        row("a negation", "## Decisions/- Use red fox", "## Decisions/- Never use red fox", "edited decisions");
        row("a move", "## Decisions/- red fox/## Dead ends", "## Decisions/## Dead ends/- red fox", "moved dead-ends");
        row("a new first action", "## Next actions/1. a/2. b", "## Next actions/1. b/2. a", "moved next");
        row("weightiest first", "## State facts/- s/## Decisions/- d/## Dead ends/- e/## Mission/Ship.",
            "## State facts/## Decisions/## Dead ends/## Mission/Sell.",
            "edited mission, removed dead-ends, removed decisions, removed state");
    }

    void changesAreByItem()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const auto outlineOf = [](const QString &text) {
            return parseOutline(FileText::fromBytes(text.toUtf8()).value().text());
        };
        QStringList changes;
        for (const ItemChange &change : diffItems(outlineOf(before), outlineOf(after)))
            changes += idOf(change.kind) + u' ' + idOf(change.meaning);
        QTEST(changes.join(", "), "changes");
    }

    void aRemovedDeltaLandedOrWasLost()
    {
        const QString before = lines("## Convention deltas/- Money is cents./- Use npm for installs./- Sign tags.");
        const test::ScratchProject project(test::ScratchProject::Git::No);
        const QString path = project.path("CAPSULE.md");
        project.write("CLAUDE.md", lines("- Money is cents/- Never use npm for installs//@CAPSULE.md").toUtf8());
        project.write("CAPSULE.md", before.toUtf8());
        const Comparison comparison = compare(before, {}, {path}, {}, loadCanon(projectOf(path), path));
        QCOMPARE(comparison.changes.size(), 3);
        QCOMPARE(comparison.landed, (QMap<ItemRef, QString>{{{1, 0}, "CLAUDE.md"}}));
    }

    /// The first item under "Dead ends", or that whole section.
    void restoring_data()
    {
        for (const char *column : {"present", "withItem", "withSection"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char *name, const QString &present, const QString &item, const QString &section) {
            const QString top = "## Decisions//- d";
            QTest::newRow(name) << lines(top + present) << lines(top + item) << lines(top + section);
        };
        const QString whole = "//## Dead ends//- red fox/  - why/- b";
        row("lost", "//## Dead ends//* c", "//## Dead ends//* c/* red fox/  - why", whole);
        row("None", "//## Dead ends//None.", "//## Dead ends//- red fox/  - why", whole);
        row("edited", "//## Dead ends//- red fox runs", "//## Dead ends//- red fox/  - why", whole);
        row("still there", whole, whole, whole);
        row("no section", "", "//## Dead ends//- red fox/  - why", whole);
        row("moved", "/- red fox/  - why//## Dead ends//- b", "//## Dead ends//- red fox/  - why/- b",
            "/- red fox/  - why" + whole);
    }

    void restoring()
    {
        QFETCH(QString, present);
        const Outline old = parseOutline(lines("## Decisions//- d//## Dead ends//- red fox/  - why/- b"));
        QTEST(applied(present, restoreItem(parseOutline(present), old, {2, 0})), "withItem");
        QTEST(applied(present, restoreSection(parseOutline(present), old, 2)), "withSection");
    }

    void whatIsRestoredReturnsToItsPlaceInAnyOrder()
    {
        const Outline old = parseOutline(lines("## Done//- red fox/- grey owl//**Push first:**//```/git "
                                               "push/```//**Then test:**//## Map//North.//## Next//- Sail"));
        QList<ItemRef> lost{{1, 0}, {1, 2}, {1, 3}, {2, 0}};
        do {
            QString text = lines("## Done//- grey owl//**Then test:**//## Next//- Sail");
            for (const ItemRef ref : std::as_const(lost))
                text = applied(text, restoreItem(parseOutline(text), old, ref));
            QCOMPARE(text, old.text);
        } while (std::ranges::next_permutation(lost).found);
    }

    void aNewAnchorIsAnEditWhateverItsSubject()
    {
        const auto anchored = [](const QString &commit) {
            return parseOutline("## State\n\n- **Last commit:** `" + commit + "`\n");
        };
        const QList<ItemChange> changes = diffItems(anchored("a5fa63c feat: map pins, form labels, ring colours"),
                                                    anchored("cee566a fix: correct storage bucket for local runs"));
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes.first().kind, ItemChange::Kind::Edited);
    }
};

CAPSULE_TEST(tst_ItemDiff)
#include "tst_itemdiff.moc"
