#include "tests/app/editor/operator.h"
#include "tests/bench/measuring.h"
#include "tests/bench/scale/samplefiles.h"
#include "tests/support/registry.h"
#include "widgets/cards/cardstack.h"

#include <QAbstractEventDispatcher>
#include <QApplication>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

#include <QLineEdit>
#include <algorithm>
#include <filesystem>

using namespace capsule;
using namespace capsule::bench;
using namespace capsule::test;
using namespace std::chrono_literals;

/// Prints how long the window takes to answer, and what it holds. It is no test, and ctest does not run it.
class bench_Window : public QObject {
    Q_OBJECT

    static void report(const QString &what, QList<double> times)
    {
        std::ranges::sort(times);
        qInfo("%-34s median %5.1f ms, 99th percentile %5.1f ms, of %lld", qPrintable(what), median(times),
              times[(times.size() - 1) * 99 / 100], times.size());
    }

    static void paint()
    {
        // A change of height climbs one level of widgets with each round.
        for (int round = 0; round < 4; ++round)
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
    }

    static void waitUntil(const std::function<bool()> &isDone)
    {
        while (!isDone())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        paint();
    }

    static Qt::Key keyAt(int step)
    {
        constexpr std::array keys{Qt::Key_W, Qt::Key_O, Qt::Key_R, Qt::Key_D, Qt::Key_Space};
        return step % 100 < 50 ? keys.at(size_t(step) % keys.size()) : Qt::Key_Backspace;
    }

    static void openInTheMiddle(Operator &me, qsizetype size, View view)
    {
        // With half its sub-headings, even 1 MB has few enough sections for the form.
        me.commitAndOpen(sampleHandoff(size).remove(QRegularExpression(R"(### .*[02468]\n)")).toUtf8(), "HANDOFF.md");
        me.page().showView(view);
        QCOMPARE(me.page().view(), view);
        me.page().reveal(Range{0, 0}.shifted(me.text().indexOf("\n- ", size / 2) + 3));
        me.settle();
    }

    static void addSizesAndViews(const QList<int> &kilobytes)
    {
        QTest::addColumn<int>("size");
        QTest::addColumn<bool>("isForm");
        for (const int each : kilobytes) {
            QTest::addRow("%d KB, form", each) << each * 1000 << true;
            QTest::addRow("%d KB, source", each) << each * 1000 << false;
        }
    }

private slots:
    void echo_data() { addSizesAndViews({12, 120, 1000}); }

    /// Keys are due every 40 ms, and the time counts from then: also while the window is busy with an earlier one.
    void echo()
    {
        QFETCH(int, size);
        QFETCH(bool, isForm);
        Operator me;
        openInTheMiddle(me, size, isForm ? View::Form : View::Source);
        QList<double> times;
        for (int step = 0; step < 200; ++step) {
            QElapsedTimer timer;
            timer.start();
            bool isDue = false;
            QTimer::singleShot(40ms, Qt::PreciseTimer, this, [&] { isDue = true; });
            waitUntil([&] { return isDue; });
            QTest::keyClick(QApplication::focusWidget(), keyAt(step));
            paint();
            times += millisecondsOf(timer) - 40;
        }
        report(QString("Key to echo, ") + QTest::currentDataTag(), times);
    }

    /// One notch of the wheel at a time through a file that was just opened, so that its cards are built on the way.
    void scrolling()
    {
        QString text = "# Handoff\n";
        for (int part = 0; text.count('\n') < 500; ++part) {
            const QString item =
                "- **Part %1** is read by `src/part%1/reader.ts`, which *still* retries too often, and "
                "the [notes](docs/notes.md) say why that was left as it is for now.\n  - [ ] Measure it\n";
            text += ("\n## Topic %1\n\n" + item.repeated(4) + "\n| Part | State | Why |\n|---|---|---|\n"
                     + QString("| `part%1` | **done** | It was measured twice, and once under load |\n").repeated(6)
                     + "\n```sh\nnpm run check -- --part %1 # about a minute\n```\n")
                        .arg(part);
        }
        Operator me;
        me.commitAndOpen(text.toUtf8(), "HANDOFF.md");
        QScrollBar *bar = me.visible<CardStack>()->verticalScrollBar();
        QList<double> times;
        while (bar->value() < bar->maximum()) {
            QElapsedTimer timer;
            timer.start();
            bar->setValue(bar->value() + QApplication::wheelScrollLines() * bar->singleStep());
            QCoreApplication::processEvents();
            paint();
            times += millisecondsOf(timer);
        }
        report("Scrolling 500 lines, a frame", times);
        qInfo("The longest took %.1f ms", std::ranges::max(times));
    }

    void findings_data() { addSizesAndViews({12, 120}); }

    void findings()
    {
        QFETCH(int, size);
        QFETCH(bool, isForm);
        Operator me;
        openInTheMiddle(me, size, isForm ? View::Form : View::Source);
        QList<double> times;
        for (int step = 0; step < 100; ++step) {
            QElapsedTimer timer;
            timer.start();
            QTest::keyClick(QApplication::focusWidget(), keyAt(step));
            waitUntil([&] { return me.tab().inspector().isCurrent(); });
            times += millisecondsOf(timer);
            QTest::qWait(20ms);
        }
        report(QString("Key to findings, ") + QTest::currentDataTag(), times);
    }

    void versions()
    {
        Operator me;
        for (int version = 1; version <= 30; ++version)
            me.project.commitFile("HANDOFF.md", sampleHandoff(12'000, version).toUtf8());
        me.open("HANDOFF.md");
        me.press(Qt::CTRL | Qt::Key_3);
        for (const QString mode : {"By item", "Side by side"}) {
            QVERIFY(me.click(mode));
            me.press(Qt::Key_Home);
            QList<double> times;
            for (int step = 0; step < 25; ++step) {
                QElapsedTimer timer;
                timer.start();
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Down);
                waitUntil([] { return !Job::isAnyRunning(); });
                times += millisecondsOf(timer);
                me.settle();
            }
            report("Key to diff, " + mode.toLower(), times);
        }
    }

    /// Each repository has 60 commits, 50 folders, and a 12 KB capsule that is 30 commits behind.
    void board()
    {
        ScratchProject model;
        QString anchor;
        for (int commit = 0; commit < 60; ++commit) {
            const QString made =
                model.commitFile(QString("src/part%1/code.c").arg(commit % 50), QByteArray::number(commit));
            anchor = commit == 29 ? made : anchor;
            if (commit == 29)
                model.commitFile("HANDOFF.md",
                                 sampleHandoff(12'000).replace("milestone v1", "commit " + anchor).toUtf8());
        }
        model.git({"gc", "--quiet"});
        for (const int count : {20, 200}) {
            const ScratchProject code(ScratchProject::Git::No);
            for (int i = 0; i < count; ++i)
                std::filesystem::copy(model.root().toStdString(), code.path(QString::number(i)).toStdString(),
                                      std::filesystem::copy_options::recursive);
            Operator me;
            const Board &shown = me.window.area().boardFlow().board();
            QElapsedTimer timer;
            timer.start();
            me.window.area().boardFlow().addFolder(code.root());
            waitUntil([&] { return shown.rows().size() >= count; });
            const double rows = millisecondsOf(timer);
            waitUntil([&] { return !shown.isSearching() && std::ranges::none_of(shown.rows(), &BoardRow::isPending); });
            QCOMPARE(shown.rows().last().verdict.value_or(Verdict()).commitsBehind, 30);
            qInfo("Board of %3d repositories: rows in %.0f ms, verdicts in %.0f ms, %.0f MB", count, rows,
                  millisecondsOf(timer), megabytesOf("VmRSS"));
            timer.restart();
            me.visible<QLineEdit>("boardFilter")->setText("no such words");
            paint();
            qInfo("A search that reads every text: %.0f ms", millisecondsOf(timer));
            me.preferences.setBoardFolders({});
        }
    }

    void idle()
    {
        QApplication::setCursorFlashTime(0);
        Operator me;
        me.window.area().boardFlow().addFolder(me.project.root());
        openInTheMiddle(me, 12'000, View::Form);
        for (const char *place : {"form", "board"}) {
            QTest::qWait(1500ms);
            const QSignalSpy sleeps(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::aboutToBlock);
            QEventLoop loop;
            QTimer::singleShot(3s, &loop, &QEventLoop::quit);
            loop.exec();
            qInfo("Idle for 3 s in the %s: woke %lld times", place, sleeps.size() - 1);
            me.window.area().showBoard();
        }
        me.preferences.setBoardFolders({});
    }

    void growth()
    {
        Operator me;
        openInTheMiddle(me, 12'000, View::Form);
        const auto measure = [&](const char *what, int count, const std::function<void(int)> &act) {
            QStringList figures;
            for (int step = 1; step <= count; ++step) {
                act(step - 1);
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                if (step % (count / 5) == 0)
                    figures += QString::number(megabytesOf("RssAnon"), 'f', 1);
            }
            qInfo("Own MB after each fifth of %d %s: %s", count, what, qPrintable(figures.join(", ")));
        };
        measure("edits", 10'000, [](int step) { QTest::keyClick(QApplication::focusWidget(), keyAt(step)); });
        QVERIFY(me.tab().saves().save());
        const QByteArray saved = me.text().toUtf8();
        measure("reloads", 1000, [&](int step) {
            me.project.write("HANDOFF.md", saved + "\n- Turn " + QByteArray::number(step) + '\n');
            me.tab().document().checkDisk();
            waitUntil([&] { return me.tab().inspector().isCurrent(); });
        });
    }

    void hostile()
    {
        const ScratchProject files(ScratchProject::Git::No);
        for (const auto &[name, text] : hostileShapes().asKeyValueRange())
            files.write(name + ".md", text.toUtf8());
        for (const QString &name : QDir(files.root()).entryList(QDir::Files)) {
            Operator me;
            if (QFile::exists("/proc/self/clear_refs"))
                writeBytes("/proc/self/clear_refs", "5"); // Forgets the peak.
            QElapsedTimer timer;
            timer.start();
            const Result<FileTab *> page = me.window.area().open(files.path(name));
            waitUntil([] { return !Job::isAnyRunning(); });
            qInfo("%-20s %s in %.1f s, %.0f MB", qPrintable(name), page ? "opened" : "refused",
                  millisecondsOf(timer) / 1000, megabytesOf("VmHWM"));
            me.window.area().boardFlow().forget(files.path(name));
        }
    }
};

CAPSULE_TEST(bench_Window)
#include "bench_window.moc"
