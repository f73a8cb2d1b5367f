#include "tests/support/registry.h"
#include "tests/window/operator.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <algorithm>

using namespace capsule;
using namespace capsule::test;

/// Prints how long the window takes to answer. It is no test, and ctest does not run it.
class bench_Window : public QObject {
    Q_OBJECT

    static QByteArray listOf(int items, int edition)
    {
        QByteArray text = "# Capsule\n";
        for (int i = 0; i < items; ++i) {
            if (i % 20 == 0)
                text += "\n## Topic " + QByteArray::number(i) + "\n\n";
            text += "- item " + QByteArray::number(i) + ": the state of this piece of work, as of edition "
                + QByteArray::number(i % 40 == edition % 40 ? edition : 0) + '\n';
        }
        return text;
    }

    static void report(const char *what, QList<double> times)
    {
        std::ranges::sort(times);
        qInfo("%s: median %.1f ms, worst %.1f ms, of %lld", what, times[times.size() / 2], times.last(), times.size());
    }

    /// From a key press until `isDone`, and all painting after it.
    static double timeKey(Qt::Key key, const std::function<bool()> &isDone)
    {
        QElapsedTimer timer;
        timer.start();
        QTest::keyClick(QApplication::focusWidget(), key);
        while (!isDone())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        for (int turn = 0; turn < 4; ++turn)
            QCoreApplication::sendPostedEvents();
        return double(timer.nsecsElapsed()) / 1e6;
    }

private slots:
    void selectingAVersion()
    {
        Operator me;
        for (int edition = 1; edition <= 30; ++edition)
            me.project.commitFile("CAPSULE.md", listOf(200, edition));
        me.open("CAPSULE.md");
        me.press(Qt::CTRL | Qt::Key_3);
        for (const char *mode : {"By item", "Side by side"}) {
            QVERIFY(me.click(mode));
            me.press(Qt::Key_Home);
            QList<double> times;
            for (int step = 0; step < 25; ++step) {
                times += timeKey(Qt::Key_Down, [] { return !Job::isAnyRunning(); });
                me.settle();
            }
            report(mode, times);
        }
    }

    void typing()
    {
        Operator me;
        me.commitAndOpen(listOf(200, 1));
        for (const Qt::Key view : {Qt::Key_1, Qt::Key_2}) {
            me.press(Qt::CTRL | view);
            QList<double> times;
            for (int step = 0; step < 100; ++step)
                times += timeKey(Qt::Key_A, [&] { return me.page().inspector().isCurrent(); });
            report(view == Qt::Key_1 ? "Key to findings, form" : "Key to findings, source", times);
        }
    }
};

CAPSULE_TEST(bench_Window)
#include "bench_window.moc"
