#include "tests/bench/secrets/speed.h"

#include "model/secrets/detector.h"
#include "tests/bench/measuring.h"

namespace capsule::bench {
namespace {

QString repeatedTo(const QString &piece, qsizetype size)
{
    return piece.repeated(size / piece.size() + 1).first(size);
}

double scanTime(const QString &text)
{
    QElapsedTimer timer;
    timer.start();
    if (const auto found = findSecrets(text); !found)
        qWarning("%s", qPrintable(found.error().message));
    return millisecondsOf(timer);
}

} // namespace

void printSpeed(QTextStream &out)
{
    const QString prose = "## Decisions\n\n"
                          "- Keep the importer in `src/import/reader.ts`, because the queue retries on its own.\n"
                          "- Rows are written in batches of 500: larger ones time out on the shared database.\n"
                          "- The login page works, and the token refresh is untested. The operator holds the key.\n"
                          "- The nightly export is described at https://example.com/docs/export, with its limits.\n"
                          "- Next, move the date parsing out of the view and delete the two unused migrations.\n\n";
    const QString handoff = repeatedTo(prose, 12 << 10);
    out << QString("12 KB of prose, first scan: %1 ms\n").arg(scanTime(handoff), 0, 'f', 2);
    QList<double> times(101);
    std::ranges::generate(times, [&] { return scanTime(handoff); });
    out << QString("12 KB of prose, median of %1 more: %2 ms\n").arg(times.size()).arg(median(times), 0, 'f', 2);

    out << "One line that repeats, in ms:   1 MiB   8 MiB\n";
    for (const QString &piece :
         {QString(prose).replace(u'\n', u' '), QString("a"), QString("eyJ-"), QString("sk-"), QString("password "),
          QString("key="), QString("token: a1 "), QString("a://b:"), QString("login a/"), QString("mysql "),
          QString("a@b."), QString("pw: a1b2c\\_ "), QString("echo a | secret "), QString("admin, log in as a / "),
          QString("https://rpc.a/v2/"), QString("BEGIN SECRET KEY ")}) {
        const QString large = repeatedTo(piece, 8 << 20);
        out << QString("  %1 %2 %3\n")
                   .arg(piece.left(20), -27)
                   .arg(scanTime(large.first(1 << 20)), 7, 'f', 0)
                   .arg(scanTime(large), 7, 'f', 0)

            << Qt::flush;
    }
}

} // namespace capsule::bench
