#pragma once

#include "model/migration/migration.h"
#include "tests/support/scratchproject.h"

namespace capsule::test {

/// A capsule in no format, with these lines as its deltas.
QByteArray capsuleStaging(const QByteArray &deltas);

/// Plans one move like `model` for each entry of a kind, or else the given moves.
MigrationPlan planFor(const QString &capsulePath, const Move &model = {}, Concept meaning = Concept::Deltas);
MigrationPlan planFor(const QString &capsulePath, const QList<Move> &moves);

} // namespace capsule::test
