#include "tests/model/migration/migrating.h"

#include "model/lint/report.h"

namespace capsule::test {

QByteArray capsuleStaging(const QByteArray &deltas)
{
    return "# Handoff\n\n## Convention deltas\n\n" + deltas + "\n## Next actions\n\n1. Ship it.\n";
}

MigrationPlan planFor(const QString &capsulePath, const Move &model, Concept meaning)
{
    const OpenedCapsule opened = openCapsule(capsulePath).value();
    QList<Move> moves;
    for (const ItemRef ref : opened.outline.entries(meaning))
        moves.emplace_back(model).item = ref;
    return planFor(capsulePath, moves);
}

MigrationPlan planFor(const QString &capsulePath, const QList<Move> &moves)
{
    const OpenedCapsule opened = openCapsule(capsulePath).value();
    return planMigration({opened.disk, opened.disk.file, opened.outline, opened.project},
                         loadCanon(opened.project, capsulePath), moves);
}

} // namespace capsule::test
