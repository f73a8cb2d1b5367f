#include "model/migration/plan.h"
#include "model/project/opening.h"
#include "tests/bench/measuring.h"
#include "tests/support/registry.h"
#include "tests/support/scratchproject.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QTextStream>

// Times loading a canon of 1,000 lines and planning 60 rules against it. Fails above 100 ms.

using namespace capsule;

namespace {

/// From 600 made-up words, of which the first are the commonest, as in real prose.
QByteArray madeUpRule(QRandomGenerator &random)
{
    const QByteArrayList openings{"Always", "Never", "Do not", "Prefer to", "Each module must"};
    QByteArray rule = "- " + openings[random.bounded(openings.size())];
    for (int n = random.bounded(6, 16); n > 0; --n) {
        const int word = random.bounded(1 + random.bounded(600));
        rule += QByteArray(n % 3 == 0 ? " the " : " ") + char('a' + word % 26) + "or" + char('a' + word / 26) + "um";
    }
    return rule + ".\n";
}

} // namespace

int main(int argc, char *argv[])
{
    const test::ScratchHome home;
    const QCoreApplication application(argc, argv);
    const test::ScratchProject project(test::ScratchProject::Git::No);
    QRandomGenerator random(1);
    QByteArray canon;
    for (int line = 0; line < 1000; line += 20) {
        canon += "## Topic " + QByteArray::number(line) + "\n\n";
        for (int i = 0; i < 17; ++i)
            canon += madeUpRule(random);
        canon += '\n';
    }
    QByteArray deltas = "# Handoff\n\n## Convention deltas\n\n";
    for (int i = 0; i < 60; ++i)
        deltas += i % 10 == 0 ? canon.split('\n').at(2 + 2 * i) + '\n' : madeUpRule(random);
    project.write("CLAUDE.md", canon);
    project.write("HANDOFF.md", deltas);

    const OpenedCapsule opened = openCapsule(project.path("HANDOFF.md")).value();
    QList<Move> moves;
    for (const ItemRef ref : opened.outline.entries(Concept::Deltas))
        moves.append({.passage = {ref}});
    QList<double> times;
    qsizetype leaving = 0;
    for (int round = 0; round < 11; ++round) {
        QElapsedTimer timer;
        timer.start();
        leaving = planMigration({opened.disk, opened.disk.file, opened.outline, opened.project},
                                loadCanon(opened.project, opened.disk.path), moves)
                      .leavingCount();
        times += bench::millisecondsOf(timer);
    }
    QTextStream(stdout) << moves.size() << " rules (" << leaving << " leave) against " << canon.count('\n')
                        << " lines, " << canon.size() << " bytes: median " << bench::median(times) << " ms, first "
                        << times.first() << " ms\n";
    return bench::median(times) <= 100 ? 0 : 1;
}
