#include "model/base/libgit.h"
#include "model/document/timeline.h"
#include "model/git/repository.h"
#include "tests/bench/history/generator.h"
#include "tests/bench/measuring.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QFile>
#include <QProcess>

#include <algorithm>
#include <cstdio>

using namespace capsule;
using namespace capsule::bench;

namespace {

constexpr int runs = 5;
constexpr const char *capsuleName = "CAPSULE.md";

template <typename T>
T required(Result<T> result)
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    return *std::move(result);
}

double millisecondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return millisecondsOf(timer);
}

double medianFor(const std::function<void()> &work)
{
    QList<double> times(runs);
    std::ranges::generate(times, [&] { return millisecondsFor(work); });
    return median(times);
}

/// Opens the repository anew, as a background job does.
QStringList walk(const QString &folder, const QString &path, qsizetype limit = -1)
{
    QStringList commits;
    required(required(git::Repository::open(folder)).walkVersions(path, [&](const git::FileRevision &version) {
        commits.append(version.commit.id);
        return commits.size() != limit;
    }));
    return commits;
}

QStringList gitLog(const QString &folder, const QStringList &arguments)
{
    QProcess process;
    process.start("git", QStringList{"-C", folder, "log", "--format=%H"} + arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        qFatal("git log: %s", process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
}

void lookUp(const QString &folder)
{
    const git::Repository repository = required(git::Repository::open(folder));
    const git::Head head = repository.head();
    if (!repository.commitByHash(git::shortId(head.id)) || !repository.hasBranch(head.branch)
        || !repository.entryAt(head.id, capsuleName) || repository.stateOf(capsuleName) != git::FileState::Clean)
        qFatal("A look-up gave the wrong answer.");
}

void report(const char *what, double value, const char *unit, const char *target = "")
{
    std::printf("%-46s %9.2f %-3s %s\n", what, value, unit, target);
}

/// From Timeline::compare() to its signal, for rows spread over the whole history.
void measureComparing(const QString &folder)
{
    Document document(required(readExisting(folder + u'/' + capsuleName)));
    Timeline timeline(document);
    QEventLoop loop;
    QObject::connect(&timeline, &Timeline::finished, &loop, &QEventLoop::quit);
    QObject::connect(&timeline, &Timeline::compared, &loop, &QEventLoop::quit);
    QObject::connect(&timeline, &Timeline::comparisonFailed, &loop,
                     [](const QString &cause) { qFatal("%s", qPrintable(cause)); });
    timeline.refresh({});
    loop.exec();
    QList<double> times;
    for (qsizetype row = 1; row < timeline.versions().size(); row += 20) {
        times += millisecondsFor([&] {
            timeline.compare(row, std::nullopt, {});
            loop.exec();
        });
    }
    report("Comparing a version, median of every 20th", median(times), "ms", "(target: 50)");
    report("The slowest of them", std::ranges::max(times), "ms");
}

int measure(const QString &folder)
{
    report("Starting libgit2, once", millisecondsFor(startLibgit), "ms");
    report("Opening and five look-ups", medianFor([&] { lookUp(folder); }), "ms");
    report("First version", medianFor([&] { walk(folder, capsuleName, 1); }), "ms");
    report("First 50 versions", medianFor([&] { walk(folder, capsuleName, 50); }), "ms", "(target: 300)");

    // Taking turns spreads any other load on the machine over both.
    QStringList found;
    QStringList expected;
    QList<double> ours;
    QList<double> gits;
    for (int run = 0; run < runs; ++run) {
        ours.append(millisecondsFor([&] { found = walk(folder, capsuleName); }));
        gits.append(millisecondsFor([&] { expected = gitLog(folder, {"--follow", "--", capsuleName}); }));
    }
    report(qPrintable(QString("All %1 versions").arg(found.size())), median(ours), "ms");
    report("git log --follow", median(gits), "ms");
    report("Time against git's", median(ours) / median(gits), "x", "(target: 1.3)");
    // This includes the pages of the pack that are mapped.
    report("Peak resident memory so far", megabytesOf("VmHWM"), "MB", "(target: 150)");
    report("A file that was never committed", medianFor([&] { walk(folder, "NEVER.md"); }), "ms");

    const QString anchor = gitLog(folder, {"--first-parent", "--skip=5000", "--max-count=1"}).value(0);
    const auto repository = [&] { return required(git::Repository::open(folder)); };
    report("Finding an anchor 5,000 commits back", medianFor([&] { required(repository().isInHistory(anchor)); }),
           "ms");
    report("Changes since it", medianFor([&] { required(repository().changesSince(anchor)); }), "ms");
    report("git log --name-only since it", medianFor([&] { gitLog(folder, {"--name-only", anchor + ".."}); }), "ms");
    measureComparing(folder);

    if (found != expected)
        qCritical("The versions differ from git's.");
    return found == expected ? 0 : 1;
}

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() == 3 && arguments[1] == "measure")
        return measure(arguments[2]);
    QFile out;
    if (arguments.size() == 3 && arguments[1] == "generate" && out.open(stdout, QIODevice::WriteOnly)) {
        bench::writeHistory(out, arguments[2].toInt());
        return out.flush() ? 0 : 1;
    }
    qCritical("Usage: history-bench generate COMMITS | git fast-import\n       history-bench measure FOLDER");
    return 2;
}
