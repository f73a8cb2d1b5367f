#include "model/compare/merge.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace capsule;

class tst_Merge : public QObject {
    Q_OBJECT

    using Sections = QList<QStringList>; ///< A heading, then its items.

    /// "|" stands for a line end.
    static QString lines(QString text) { return text.replace(u'|', u'\n') + u'\n'; }

    static QString written(const Sections &sections)
    {
        QStringList blocks;
        for (const QStringList &section : sections)
            blocks << "## " + section.first() << (section.size() > 1 ? "- " + section.mid(1).join("\n- ") : "None.");
        return blocks.join("\n\n") + u'\n';
    }

    /// Each piece of new text is one word that starts with `side`.
    static Sections mutated(Sections sections, const QString &side, QRandomGenerator &random)
    {
        for (int n = random.bounded(1, 5); n > 0; --n) {
            const qsizetype s = random.bounded(sections.size());
            const qsizetype count = sections[s].size();
            const QString word = side + QString::number(n);
            const int action = count == 1 ? 0 : random.bounded(8);
            if (action < 2)
                sections[s].insert(random.bounded(count) + 1, word);
            else if (action < 4)
                sections[s][random.bounded(count - 1) + 1] += u' ' + word;
            else if (action == 4)
                sections[s].removeAt(random.bounded(count - 1) + 1);
            else if (action == 5)
                std::reverse(sections[s].begin() + 1, sections[s].end());
            else if (action == 6)
                sections.insert(s + 1, {"About " + side + QChar(u'a' + n), word});
            else if (sections.size() > 1)
                sections.removeAt(s);
        }
        return sections;
    }

    /// The heading above each word of new text.
    static QMap<QString, QString> homesOfNewWords(const QString &text)
    {
        static const QRegularExpression word(R"(\b(?:mine|theirs)\d)");
        QMap<QString, QString> homes;
        for (const QRegularExpressionMatch &match : word.globalMatch(text))
            homes.insert(match.captured(), text.left(match.capturedStart()).section("## ", -1).section(u'\n', 0, 0));
        return homes;
    }

private slots:
    void myWordingTakesTheMarkerAndIndentOfTheListThatTheyMovedItTo()
    {
        const QString base = "## Notes\n\n- Keep\n- Tag the release\n  on main\n\n## Next\n\n1. Test\n";
        const QString theirs = "## Notes\n\n- Keep\n\n## Next\n\n1. Test\n2. Tag the release\n   on main\n";
        const Merge merge(base, QString(base).replace("main", "main today"), theirs, {});
        QCOMPARE(merge.text(), QString(theirs).replace("main", "main today"));
    }

    void changesAreMerged_data()
    {
        for (const char *column : {"base", "mine", "theirs", "merged"})
            QTest::addColumn<QString>(column);
        const auto row = [](const char *name, const QString &base, const QString &mine, const QString &theirs,
                            const QString &merged) {
            const QString top = "## Decisions||";
            QTest::newRow(name) << lines(top + base) << lines(top + mine) << lines(top + theirs) << lines(top + merged);
        };
        row("both append", "- a", "- a|- m", "- a|- t", "- a|- t|- m");
        row("both append numbers", "1. a", "1. a|2. m|3. n", "1. a|2. t", "1. a|2. t|3. m|4. n");
        row("both append the same", "- a", "- a|- s|- m", "- a|- s", "- a|- s|- m");
        row("both append paragraphs", "a||## Z", "a||m||## Z", "a||t||## Z", "a||t||m||## Z");
        row("both append fences", "a", "a||```|m|```", "a||```|t|```", "a||```|t|```||```|m|```");
        row("neighbours change", "- red fox|- blue jay", "- red fox runs|- blue jay", "- red fox|- blue jay sings",
            "- red fox runs|- blue jay sings");
        row("they reorder and renumber", "1. red fox|2. blue jay", "1. red fox runs|2. blue jay",
            "1. blue jay|2. red fox", "1. blue jay|2. red fox runs");
        row("they re-wrap", "- red fox den", "- red fox den, mine", "- red fox|  den", "- red fox den, mine");
        row("they move it", "- red fox|- b||## Dead ends||- c", "- red fox runs|- b||## Dead ends||- c",
            "- b||## Dead ends||- c|- red fox", "- b||## Dead ends||- c|- red fox runs");
        row("each removes one", "- a|- b|- c", "- b|- c", "- a|- b", "- b");
        row("both replace None", "None.", "- m", "- t", "- t|- m");
        row("they empty, I add", "- a", "- a|- m", "None.", "- m");
        row("I empty, they add", "- a", "None.", "- a|- t", "- t");
        row("I add a section", "- a", "- a||## New||- m", "- a|- t", "- a|- t||## New||- m");
        row("both add a section", "- a", "- a||## New||- m", "- a||## New||- t", "- a||## New||- t|- m");
        row("they remove my section", "- a||## Dead ends||- b", "- a||## Dead ends||- b|- m", "- a",
            "- a||## Dead ends||- m");
        row("I remove their section", "- a||## Dead ends||- b", "- a", "- a||## Dead ends||- b|- t",
            "- a||## Dead ends||- t");
        row("I remove their section in the middle", "- a||## Dead ends||- b||## Z", "- a||## Z",
            "- a||## Dead ends||- b|- t||## Z", "- a||## Dead ends||- t||## Z");
        row("they rename my section", "- a||## Foo||- b", "- a||## Foo||- b|- m", "- a||## Bar||- b",
            "- a||## Bar||- b|- m");
    }

    void changesAreMerged()
    {
        QFETCH(QString, base);
        QFETCH(QString, mine);
        QFETCH(QString, theirs);
        const Merge merge(base, mine, theirs, {});
        QTEST(merge.text(), "merged");
        QVERIFY(merge.conflicts().isEmpty());
    }

    void theOperatorPicksInAConflict_data()
    {
        QTest::addColumn<QString>("mine");
        QTest::addColumn<QString>("theirs");
        QTest::newRow("both edit") << "- red fox runs\n" << "- red fox sleeps\n";
        QTest::newRow("they remove what I edit") << "- red fox runs\n" << "";
        QTest::newRow("I remove what they edit") << "" << "- red fox sleeps\n";
    }

    void theOperatorPicksInAConflict()
    {
        QFETCH(QString, mine);
        QFETCH(QString, theirs);
        const auto around = [](const QString &item) { return "## Decisions\n\n- a\n" + item + "- z\n"; };
        const Merge merge(around("- red fox\n"), around(mine), around(theirs), {});
        QCOMPARE(merge.conflicts().size(), 1);
        QCOMPARE(merge.conflicts().first().section, "Decisions");
        QCOMPARE(merge.text({Merge::Choice::Mine}), around(mine));
        QCOMPARE(merge.text({Merge::Choice::Theirs}), around(theirs));
        QCOMPARE(merge.text({Merge::Choice::Both}), around(mine + theirs));
    }

    void newTextIsNeverLostOrMisfiled()
    {
        const Sections base{{"Decisions", "red fox den", "blue jay nest", "grey wolf pack"},
                            {"Open loops"},
                            {"Dead ends", "old oak tree", "tall pine cone"},
                            {"Notes", "cold lake shore"}};
        for (quint32 seed = 0; seed < 600; ++seed) {
            QRandomGenerator random(seed);
            const QString mine = written(mutated(base, "mine", random));
            const QString theirs = written(mutated(base, "theirs", random));
            const QString merged = Merge(written(base), mine, theirs, {}).text();
            QMap<QString, QString> expected = homesOfNewWords(mine);
            expected.insert(homesOfNewWords(theirs));
            QVERIFY2(homesOfNewWords(merged) == expected,
                     qPrintable(QStringList({mine, theirs, merged}).join("=====").replace(u'\n', u'|')));
        }
    }

    void theirNoneStaysOnlyIfTheirRemovalDoes()
    {
        const QString mine = lines("## Open loops||- Tax rounding, in the EU||## Next||- Ship");
        const QString theirs = lines("## Open loops||None.||## Next||- Ship");
        const Merge merge(lines("## Open loops||- Tax rounding||## Next||- Ship"), mine, theirs, {});
        QCOMPARE(merge.conflicts().size(), 1);
        QCOMPARE(merge.text({Merge::Choice::Mine}), mine);
        QCOMPARE(merge.text({Merge::Choice::Both}), mine);
        QCOMPARE(merge.text({Merge::Choice::Theirs}), theirs);
    }
};

CAPSULE_TEST(tst_Merge)
#include "tst_merge.moc"
