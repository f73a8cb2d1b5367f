#include "tests/model/migration/migrating.h"

#include "model/lint/report.h"

#include <QDir>

namespace capsule::test {

void layFiles(const ScratchProject &project, const QByteArrayList &files)
{
    QDir().mkpath(project.path(".git"));
    for (qsizetype i = 0; i < files.size(); i += 2)
        project.write(files[i], files[i + 1]);
}

QByteArray capsuleStaging(const QByteArray &deltas)
{
    return "# Handoff\n\n## Convention deltas\n\n" + deltas + "\n## Next actions\n\n1. Ship it.\n";
}

MigrationPlan planFor(const QString &capsulePath, const Move &model, Concept meaning)
{
    const OpenedCapsule opened = openCapsule(capsulePath).value();
    QList<Move> moves;
    for (const ItemRef ref : opened.outline.entries(meaning))
        moves.emplace_back(model).passage = {ref};
    return planFor(capsulePath, moves);
}

MigrationPlan planLines(const QString &path, const QList<int> &lines, const Move &model, Reach reach)
{
    const Outline outline = openCapsule(path).value().outline;
    QList<Move> moves;
    for (const int line : lines)
        moves.emplace_back(model).passage = passageAt(outline, outline.lines.range(line - 1).end).value();
    return planFor(path, moves, reach);
}

MigrationPlan planFor(const QString &capsulePath, const QList<Move> &moves, Reach reach)
{
    const OpenedCapsule opened = openCapsule(capsulePath).value();
    return planMigration({opened.disk, opened.disk.file, opened.outline, opened.project},
                         loadCanon(opened.project, capsulePath), moves, reach);
}

} // namespace capsule::test
