// The stopwatch of the "launch" benchmark, and the bare Qt window that it measures against.
//
//   launch-bench bare FILE                  shows FILE in a QPlainTextEdit
//   launch-bench time SCREEN RUNS -- COMMAND... [-- COMMAND...]
//                                           starts the commands in turn, and prints a line for each: the median
//                                           milliseconds until it shows, and its resident MB once it is idle
//
// SCREEN is the file that `Xvfb -fbdir` keeps its black 1280 by 800 screen in.

#include "tests/bench/measuring.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QPlainTextEdit>
#include <QProcess>
#include <QThread>

#include <algorithm>
#include <cstdio>

using namespace capsule::bench;
using namespace std::chrono_literals;

namespace {

constexpr QSize screenSize(1280, 800);
constexpr QPoint probe(400, 300);

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Qt sends a window's first frame whole, so one pixel tells when it is there.
bool awaitPixel(const volatile uchar *pixel, bool isLit)
{
    const QDeadlineTimer deadline(20s);
    while ((*pixel != 0) != isLit && !deadline.hasExpired())
        QThread::sleep(500us);
    return !deadline.hasExpired();
}

int timeLaunches(const QStringList &arguments)
{
    QFile screen(arguments.value(2));
    const uchar *start = screen.open(QIODevice::ReadOnly) ? screen.map(0, screen.size()) : nullptr;
    const int runs = arguments.value(3).toInt();
    if (!start || runs < 1 || arguments.value(4) != "--")
        return 2;
    const uchar *pixel =
        start + screen.size() - qsizetype(4) * ((screenSize.height() - probe.y()) * screenSize.width() - probe.x());
    QList<QStringList> commands;
    for (const QString &word : arguments.mid(4)) {
        if (word == "--")
            commands.emplace_back();
        else
            commands.last() += word;
    }

    QList<QList<double>> times(commands.size());
    QList<double> megabytes(commands.size());
    // The first round fills the caches, and the last measures memory.
    for (int run = 0; run <= runs; ++run) {
        for (qsizetype i = 0; i < commands.size(); ++i) {
            QProcess process;
            QElapsedTimer timer;
            timer.start();
            process.start(commands[i].first(), commands[i].mid(1));
            if (!awaitPixel(pixel, true))
                return 1;
            if (run > 0)
                times[i] += millisecondsOf(timer);
            QThread::sleep(run % runs == 0 ? 3s : 100ms);
            megabytes[i] = megabytesOf("VmRSS", QString::number(process.processId()));
            process.kill();
            if (!process.waitForFinished() || !awaitPixel(pixel, false))
                return 1;
        }
    }
    for (qsizetype i = 0; i < commands.size(); ++i)
        std::printf("%.1f %.1f\n", median(times[i]), megabytes[i]);
    return 0;
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc != 3 || qstrcmp(argv[1], "bare") != 0) {
        const QCoreApplication application(argc, argv);
        return timeLaunches(QCoreApplication::arguments());
    }
    const QApplication application(argc, argv);
    QPlainTextEdit edit(contentOf(QApplication::arguments().last()));
    edit.resize(screenSize);
    edit.show();
    return QApplication::exec();
}
