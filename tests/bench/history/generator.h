#pragma once

#include <QIODevice>

namespace capsule::bench {

/// Writes a `git fast-import` stream, the same one every time, for a project of 2,000 files in nested folders.
/// The capsule changes in 1 commit of 100. It starts as HANDOFF.md and becomes CAPSULE.md half-way. Every 200
/// commits a side branch of 5 is merged, and every fifth of those edits the capsule.
void writeHistory(QIODevice &out, int commits);

} // namespace capsule::bench
