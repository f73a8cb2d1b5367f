#include "tests/app/editor/operator.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>
#include <QTest>

using namespace capsule;
using namespace capsule::test;

namespace {

/// An operator and an agent who take turns on one file, with a record of what each has written. Every word is used
/// once, so that a word which is lost, doubled or run together with another shows.
class TwoWriters {
public:
    explicit TwoWriters(int seed)
        : m_random(seed)
    {
        QStringList lines{"# Plan"};
        for (const char *title : {"Notes", "State", "Next actions"}) {
            lines += {"", QString("## ") + title, ""};
            for (int i = 0; i < 3; ++i) {
                m_mine += newWord('m') + ' ' + newWord('m');
                m_theirs += newWord('t') + ' ' + newWord('t');
                lines += {"- " + m_mine.last(), "- " + m_theirs.last()};
            }
        }
        me.commitAndOpen(renumbered(lines));
        goToAnItem();
    }

    void takeATurn()
    {
        const int choice = m_random.bounded(20);
        if (choice < 7)
            type();
        else if (choice < 9)
            openAnItem();
        else if (choice < 10)
            goToAnItem();
        else if (choice < 16)
            writeOutside();
        else if (choice < 18)
            undo();
        else
            me.press(Qt::CTRL | Qt::Key_S);
        log += ' ' + QString::number(choice);
    }

    QStringList expected() const
    {
        QStringList items;
        for (const QString &item : m_mine + m_theirs)
            items += item.trimmed();
        items.removeAll("");
        items.sort();
        return items;
    }

    static QStringList itemsOf(const QString &text)
    {
        QStringList items;
        for (const QString &line : text.split('\n', Qt::SkipEmptyParts)) {
            if (!line.startsWith('#'))
                items += line.section(' ', 1);
        }
        items.sort();
        return items;
    }

    Operator me;
    QString log;

private:
    QString newWord(char side) { return side + QString::number(++m_words) + 'z'; }

    static bool isItem(const QString &line) { return !line.isEmpty() && !line.startsWith('#'); }

    static QByteArray renumbered(QStringList lines)
    {
        int number = -1;
        for (QString &line : lines) {
            if (line.startsWith('#'))
                number = line == "## Next actions" ? 0 : -1;
            else if (isItem(line))
                line = (number < 0 ? "- " : QString::number(++number) + ". ") + line.section(' ', 1);
        }
        return lines.join('\n').toUtf8() + '\n';
    }

    /// A space and a word take a turn each, so that a write can come between them.
    void type()
    {
        const bool needsSpace = !m_mine[m_current].isEmpty() && !m_mine[m_current].endsWith(' ');
        const QString keys = needsSpace ? " " : newWord('m');
        for (const QChar key : keys) {
            if (!needsSpace)
                m_beforeEachKey += m_mine;
            m_mine[m_current] += key;
        }
        me.type(keys);
    }

    void openAnItem()
    {
        if (m_mine[m_current].isEmpty())
            return;
        me.press(Qt::Key_Return);
        m_current = m_mine.size();
        m_mine += QString();
    }

    void goToAnItem()
    {
        for (QString &item : m_mine)
            item = item.trimmed();
        m_mine.removeAll("");
        m_current = m_random.bounded(m_mine.size());
        QVERIFY(me.enterField(m_mine[m_current]));
    }

    /// Must take back my latest keys and nothing else, however many of them make one step.
    void undo()
    {
        if (m_beforeEachKey.isEmpty())
            return;
        const QString before = me.text();
        me.press(Qt::CTRL | Qt::Key_Z);
        const QString undone = me.text();
        if (m_random.bounded(3) == 0) {
            me.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
            QCOMPARE(me.text(), before);
        } else {
            do
                m_mine = m_beforeEachKey.takeLast();
            while (expected() != itemsOf(undone) && !m_beforeEachKey.isEmpty());
            QVERIFY2(expected() == itemsOf(undone), qPrintable(log + '\n' + before + "\nbecame\n" + undone));
        }
        goToAnItem();
    }

    /// The agent works on what is on disk. It moves any item, but words only its own.
    void writeOutside()
    {
        QStringList lines = QString(me.project.read("CAPSULE.md")).trimmed().split('\n');
        const auto anyItem = [&] {
            qsizetype line = 0;
            while (!isItem(lines[line]))
                line = m_random.bounded(lines.size());
            return line;
        };
        const int choice = m_random.bounded(5);
        if (choice == 0) {
            m_theirs += newWord('t') + ' ' + newWord('t');
            lines.insert(anyItem(), "- " + m_theirs.last());
        } else if (choice == 1) {
            QString &item = m_theirs[m_random.bounded(m_theirs.size())];
            const QString old = std::exchange(item, item + ' ' + newWord('t'));
            lines.replaceInStrings(old, item);
        } else if (choice == 2) {
            m_theirs += newWord('t') + ' ' + newWord('t');
            lines = lines.first(2) + QStringList{"## Topic " + newWord('t'), "", "- " + m_theirs.last(), ""}
                + lines.sliced(2);
        } else if (const qsizetype line = anyItem(); isItem(lines[line - 1]) || isItem(lines.value(line + 1))) {
            const QString moved = lines.takeAt(line);
            lines.insert(anyItem(), moved);
        }
        me.project.write("CAPSULE.md", renumbered(lines));
        me.tab().document().checkDisk();
        me.settle();
    }

    QRandomGenerator m_random;
    QStringList m_mine; ///< As typed, so with any space at the end.
    QList<QStringList> m_beforeEachKey;
    QStringList m_theirs;
    qsizetype m_current = 0;
    int m_words = 100;
};

} // namespace

class tst_Interleaving : public QObject {
    Q_OBJECT

private slots:
    void nothingThatEitherSideWroteIsLostOrAltered_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(4, qEnvironmentVariableIntValue("CAPSULE_TEST_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void nothingThatEitherSideWroteIsLostOrAltered()
    {
        QFETCH(int, seed);
        TwoWriters writers(seed);
        Operator &me = writers.me;
        for (int turn = 0; turn < 60; ++turn) {
            const QString before = me.text();
            writers.takeATurn();
            if (QTest::currentTestFailed())
                return;
            const QString story = writers.log + '\n' + before + "\nbecame\n" + me.text();
            QVERIFY2(!me.tab().document().hasConflict(), qPrintable(story));
            QVERIFY2(TwoWriters::itemsOf(me.text()) == writers.expected(), qPrintable(story));
        }
        me.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(TwoWriters::itemsOf(me.project.read("CAPSULE.md")), writers.expected());
    }
};

CAPSULE_TEST(tst_Interleaving)
#include "tst_interleaving.moc"
