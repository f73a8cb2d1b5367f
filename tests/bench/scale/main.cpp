// The generator and the stopwatch of the "commands" and "scale" benchmarks.
//
//   scale-bench text SIZE [VERSION]     prints a handoff of SIZE characters
//   scale-bench items COUNT [VERSION]   prints a capsule of COUNT items
//   scale-bench hostile FOLDER          writes each hostile shape to FOLDER/NAME.md
//   scale-bench keys                    times the work that follows a key press
//   scale-bench time RUNS INPUT -- COMMAND... [-- COMMAND...]
//                                       runs the commands in turn, and prints a line for each:
//                                       median milliseconds, median CPU milliseconds, peak MB, exit status

#include "model/formats/formats.h"
#include "model/lint/linter.h"
#include "tests/bench/measuring.h"
#include "tests/bench/scale/samplefiles.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <vector>

using namespace capsule;
using namespace capsule::bench;
using namespace capsule::test;

namespace {

struct Measured {
    QList<double> wall;
    QList<double> cpu;
    double megabytes = 0;
    int status = 0;
};

void measureProcess(std::vector<char *> command, const char *input, Measured &measured)
{
    command.push_back(nullptr);
    QElapsedTimer timer;
    timer.start();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(input, O_RDONLY), STDIN_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        // A run that has long missed its target is ended.
        alarm(30);
        execvp(command.front(), command.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    const auto milliseconds = [](timeval time) { return double(time.tv_sec) * 1e3 + double(time.tv_usec) / 1e3; };
    measured.wall += millisecondsOf(timer);
    measured.cpu += milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
    measured.megabytes = std::max(measured.megabytes, double(usage.ru_maxrss) / 1024);
    measured.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void timeCommands(int runs, const char *input, const QList<char *> &words)
{
    QList<std::vector<char *>> commands;
    for (char *word : words) {
        if (qstrcmp(word, "--") == 0 || commands.isEmpty())
            commands.emplace_back();
        else
            commands.last().push_back(word);
    }
    QList<Measured> results(commands.size());
    for (int run = 0; run < std::max(runs, 1); ++run) {
        for (qsizetype i = 0; i < commands.size(); ++i)
            measureProcess(commands[i], input, results[i]);
    }
    for (const Measured &result : std::as_const(results))
        std::printf("%.1f %.1f %.1f %d\n", median(result.wall), median(result.cpu), result.megabytes, result.status);
}

/// Each run has one more character, as after a key press.
void timeKeyPresses(qsizetype size, bool lints, const char *name, const char *target)
{
    QString text = sampleHandoff(size);
    const qsizetype cursor = text.indexOf(u'\n', text.indexOf(u"\n- ", size / 2) + 1);
    QList<double> wall;
    QList<double> cpu;
    for (int run = 0; run < 21; ++run) {
        text.insert(cursor, u'x');
        QElapsedTimer timer;
        timer.start();
        const std::clock_t start = std::clock();
        const Outline outline = parseOutline(text, {.path = "HANDOFF.md"});
        if (lints)
            lint(outline, {}, nullptr);
        wall += millisecondsOf(timer);
        cpu += double(std::clock() - start) * 1e3 / CLOCKS_PER_SEC;
    }
    std::printf("%-34s %8s %8.1f %8.1f\n", name, target, median(wall), median(cpu));
}

bool writeHostileShapes(const QString &folder)
{
    const QMap<QString, QString> shapes = hostileShapes();
    return std::ranges::all_of(shapes.keys(), [&](const QString &name) {
        QFile file(folder + u'/' + name + ".md");
        return file.open(QIODevice::WriteOnly) && file.write(shapes[name].toUtf8()) > 0;
    });
}

} // namespace

int main(int argc, char *argv[])
{
    const QList<char *> words(argv, argv + argc);
    const QByteArray job = words.value(1);
    const int number = QByteArray(words.value(2)).toInt();
    if (job == "text" || job == "items") {
        const auto make = job == "text" ? sampleHandoff : sampleItems;
        return std::fputs(make(number, QByteArray(words.value(3)).toInt()).toUtf8().constData(), stdout) < 0;
    }
    if (job == "hostile" && argc == 3)
        return writeHostileShapes(QFile::decodeName(words[2])) ? 0 : 1;
    if (job == "time" && argc > 5) {
        timeCommands(number, words[3], words.sliced(4));
        return 0;
    }
    if (job != "keys")
        return 2;
    const QCoreApplication application(argc, argv);
    std::printf("%-34s %8s %8s %8s\n", "After a key press, warm (ms)", "target", "median", "CPU");
    timeKeyPresses(12'000, true, "outline and rules, 12 KB", "5");
    timeKeyPresses(120'000, true, "outline and rules, 120 KB", "50");
    timeKeyPresses(1'000'000, false, "outline alone, 1 MB", "-");
    return 0;
}
