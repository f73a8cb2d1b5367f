#pragma once

#include "model/canon/overlap.h"
#include "model/history/versions.h"
#include "model/secrets/masked.h"

namespace capsule {

/// A decision, dead end or rule that left a capsule.
struct DroppedItem {
    Outline old; ///< The last version that held it.
    ItemRef ref;
    std::optional<Range> row; ///< Its line, if it is a row of a table.
    MaskedText text;
    Concept meaning = Concept::Other;
    Version went; ///< The version that dropped it.

    Edits restoredTo(const Outline &present, const Fingerprints &dismissed) const;
    bool isHeldBy(const Outline &present) const;
};

/// Those that are in neither the newest version nor the canon, the latest first. `versions` are newest first.
/// Slow: call it off the GUI thread.
QList<DroppedItem> droppedItems(const VersionStore &store, const QList<Version> &versions, const Project &project,
                                const Reading &reading, const CanonRules &canon, const git::Cancelled &cancelled = {});

} // namespace capsule
