#pragma once

#include "model/migration/migration.h"
#include "tests/support/scratchproject.h"

namespace capsule::test {

/// Makes the folder the root of a project with these files: names and contents in turn.
void layFiles(const ScratchProject &project, const QByteArrayList &files);

/// A capsule in no format, with these lines as its deltas.
QByteArray capsuleStaging(const QByteArray &deltas);

/// Plans one move like `model` for each entry of a kind, or else the given moves.
MigrationPlan planFor(const QString &capsulePath, const Move &model = {}, Concept meaning = Concept::Deltas);
MigrationPlan planFor(const QString &capsulePath, const QList<Move> &moves, Reach reach = Reach::AsItIs);
/// One move like `model` for what stands on each line.
MigrationPlan planLines(const QString &path, const QList<int> &lines, const Move &model = {},
                        Reach reach = Reach::AsItIs);

} // namespace capsule::test
