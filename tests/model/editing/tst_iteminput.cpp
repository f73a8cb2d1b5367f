#include "model/editing/iteminput.h"
#include "model/formats/formats.h"
#include "model/text/filetext.h"
#include "tests/model/outline/samples.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace capsule;
using namespace capsule::test;

class tst_ItemInput : public QObject {
    Q_OBJECT

    /// The headings, and every item that does not lie in `own`.
    static QStringList allBut(const Outline &outline, Range own)
    {
        QStringList parts;
        for (const Section &section : outline.sections) {
            parts += section.title;
            for (const Item &item : section.items) {
                if (!own.touches(item.range.start) && !own.touches(item.content.end))
                    parts += outline.textOf(item.range).toString();
            }
        }
        return parts;
    }

    static qsizetype itemCount(const Outline &outline)
    {
        qsizetype count = 0;
        for (const Section &section : outline.sections)
            count += section.items.size();
        return count;
    }

private slots:
    void contentSplitsIntoFields_data()
    {
        QTest::addColumn<QString>("meaning");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("fields");
        const auto row = [](const char *meaning, const char *content, const char *fields) {
            QTest::addRow("%s: %s", meaning, qPrintable(QString(content).simplified())) << meaning << content << fields;
        };
        row("decisions", "Use a — it is small — and fast", "Use a|it is small — and fast|");
        row("decisions", "Use a because it is small", "Use a|it is small|");
        row("decisions", "Use a -> small", "Use a|small|");
        row("decisions", "**Use a:** it is small", "**Use a:**|it is small|");
        row("decisions", "Use a (small).", "Use a|small|");
        row("decisions", "Use a — b\n  - small", "Use a — b|small|");
        row("decisions", "Use a — b. Why: small", "Use a — b.|small|");
        row("decisions", "Decision: a\nAlternatives: b\nReasoning: c", "a|c|b");
        row("decisions", "Run `a -- b` and [c - d](e)", "Run `a -- b` and [c - d](e)||");
        row("decisions", "Call f(x)", "Call f(x)||");
        row("decisions", "用 A，因为更小", "用 A|更小|");
        row("open-loops", "Auth\n  - Done: a\n  - Not done: b\n  - Seam: c", "Auth|a|b|c");
        row("open-loops", "Auth: a works — b untested", "Auth: a works — b untested|||");
        row("next", "Ship (blocked: keys)", "Ship|keys");
        row("next", "Ship (soon)", "Ship (soon)|");
        row("dead-ends", "Polling — drops scans", "Polling|drops scans");
        row("state", "a — b", "a — b");
    }

    void contentSplitsIntoFields()
    {
        QFETCH(QString, meaning);
        QFETCH(QString, content);
        QStringList values;
        for (const FieldRole role : rolesOf(conceptFromId(meaning).value()))
            values += fieldValue(content, conceptFromId(meaning).value(), role).toString();
        QTEST(values.join(u'|'), "fields");
    }

    void aFieldIsWritten_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<FieldRole>("role");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("after");
        const auto row = [](const char *name, const QString &heading, const char *before, FieldRole role,
                            const char *typed, const char *after) {
            const QString top = "## " + heading + "\n";
            QTest::newRow(name) << top + before << role << typed << top + after;
        };
        using enum FieldRole;
        row("reason", "Decisions", "- a", Reason, "b", "- a — b");
        row("like the neighbours", "Decisions", "- x (y)\n- a", Reason, "b", "- x (y)\n- a (b)");
        row("evidence", "Dead ends", "* a", Evidence, "b", "* a — b");
        row("blocker", "Next", "1. a", Blocker, "b", "1. a (blocked: b)");
        row("loop", "Open loops", "- a", NotDone, "b", "- a\n  - Not done: b");
        row("would split elsewhere", "Decisions", "- Use `a` (x) - y\n  - Reason: r", Reason, "b - c",
            "- Use `a` (x) - y\n  - Reason: b - c");
        row("lead with a dash", "Decisions", "- a — b", Lead, "x — y", "- x — y\n  - Reason: b");
        row("cleared", "Decisions", "- a — b", Reason, "", "- a");
        row("cleared brackets", "Next", "1. a (blocked: b)", Blocker, "", "1. a");
        row("replaces None", "Decisions", "None.", Lead, "a", "- a");
        row("checkbox and mark stay", "Next", "- [x] [observation] a", Lead, "b", "- [x] [observation] b");
        row("metadata", "Metadata", "- **Branch**: a", Lead, "b", "- **Branch**: b");
        row("pasted list", "State", "- a", Lead, "a\n- b\n- c", "- a\n  - b\n  - c");
        row("heading in a paragraph", "Goal", "a", Lead, "## b", "\\## b");
        row("label of a field", "Decisions", "- x\n- a", Lead, "Why: b", "- x\n- Decision: Why: b");
        row("emptied lead", "Decisions", "- x\n- a — b", Lead, "", "- x\n- Decision:\n  - Reason: b");
        row("marker alone on its line", "State", "-\n  a", Lead, "b", "- b");
        row("open fence", "Goal", "a", Lead, "a\n```", "a\n\\```");
        row("open comment", "Goal", "a", Lead, "a\n<!--", "a\n\\<!--");
        row("above a rule", "State", "a.\n---", Lead, "a", "a\n\n---");
    }

    void aFieldIsWritten()
    {
        QFETCH(QString, before);
        QFETCH(FieldRole, role);
        QFETCH(QString, typed);
        const Outline outline = parseOutline(before);
        ItemInput input(outline, {1, outline.sections[1].items.size() - 1});
        QTEST(applied(before, {input.setValue(role, typed)}), "after");
        QCOMPARE(input.value(role), typed);
    }

    void aLabelTypedAfterALabelStartsNoSection()
    {
        ItemInput input(parseOutline("Goal: a"), {1, 0});
        QCOMPARE(applied(u"Goal: a", {input.setValue(FieldRole::Lead, "a\nNext steps:")}), "Goal: a\n Next steps:");
    }

    void wrappedProseFlowsAndKeepsItsBreaks()
    {
        const QString first = QString("word ").repeated(14).trimmed();
        const QString text = "## State\n- " + first + "\n  end";
        ItemInput input(parseOutline(text), {1, 0});
        QCOMPARE(input.value(FieldRole::Lead), first + " end");
        QCOMPARE(applied(text, {input.setValue(FieldRole::Lead, first + " end.")}), text + u'.');
    }

    void aNewItemIsInTheTextOnlyWhileItSaysSomething()
    {
        const QString text = "## Next\n\n1) [x] a\n\n## State\n";
        ItemInput input = ItemInput::newAt(parseOutline(text), {1, 1});
        const QString typed = applied(text, {input.setValue(FieldRole::Lead, "b")});
        QCOMPARE(typed, "## Next\n\n1) [x] a\n2) [ ] b\n\n## State\n");
        QCOMPARE(applied(typed, {input.setValue(FieldRole::Lead, "")}), text);
    }

    void randomTypingStaysInItsItemAndUndoes()
    {
        QStringList samples{"Goal: ship\n\nNext steps:\n- a\n- b\n\n**State**\nIt runs.\n\nIt is slow.\n",
                            "# T\n## Decisions\nUse a.\n\nUse b.\n- c\n\nUse d.\n## Notes\nx\n\n1. y\n"};
        samples += "# T\n**Date:** today\n**Branch:** main\n**Owner:** us\n\n## State\nIt runs.\n---\n";
        for (const Format &format : formats())
            samples += soundSample(format.id);
        QRandomGenerator random(3);
        QStringList faults;
        for (int round = 0; round < 1200 && faults.size() < 8; ++round) {
            const QByteArray bytes = QString(samples[round % samples.size()]).replace("\n", "\r\n").toUtf8();
            const FileText original = FileText::fromBytes(bytes).value();
            const Outline outline = parseOutline(original.text());
            const qsizetype section = random.bounded(outline.sections.size());
            const qsizetype items = outline.sections[section].items.size();
            const bool isNew = items == 0 || random.bounded(4) == 0;
            ItemInput input = isNew ? ItemInput::newAt(outline, {section, random.bounded(items + 1)})
                                    : ItemInput(outline, {section, random.bounded(items)});
            const Range before = input.range();
            FileText file = original;
            for (int step = random.bounded(3); step >= 0; --step) {
                const FieldRole role = input.roles()[random.bounded(input.roles().size())];
                file = file.edited({input.setValue(role, randomMarkdown(random, random.bounded(4)))});
            }
            QCOMPARE(file.text().first(before.start), original.text().first(before.start));
            QCOMPARE(file.text().sliced(input.range().end), original.text().sliced(before.end));
            QCOMPARE(FileText::Change(original, file).undone(file).toBytes().value(), bytes);

            const Outline after = parseOutline(file.text());
            const Range nothing{-1, -1};
            const QStringList others = allBut(outline, before.isEmpty() ? nothing : before);
            const auto isKept = [all = allBut(after, nothing)](const QString &part) { return all.contains(part); };
            const qsizetype room = others.size() - outline.sections.size() + 1;
            if (after.sections.size() != outline.sections.size() || !std::ranges::all_of(others, isKept)
                || itemCount(after) > room)
                faults += outline.sections[section].title + ": " + QDebug::toString(after.textOf(input.range()));
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

CAPSULE_TEST(tst_ItemInput)
#include "tst_iteminput.moc"
