#pragma once

#include "model/compare/itemdiff.h"
#include "model/history/versions.h"

namespace capsule {

/// How long an item has been in a capsule.
struct Age {
    int versions = 1; ///< Through small rewordings.
    int unchanged = 1; ///< Word for word.
    std::shared_ptr<const Version> since; ///< Null for an item that no version holds yet.
    bool isAtLeast = false; ///< It is in the oldest version that was read.
};

using Ages = QMap<ItemRef, Age>;

/// The recent versions of a capsule, with the age of each item in the newest.
class Lineage {
public:
    struct Entry {
        Version version;
        Outline outline;
    };

    Lineage() = default;
    /// Newest first. `isComplete` if there are no older ones.
    Lineage(QList<Entry> entries, bool isComplete);

    const QList<Entry> &entries() const { return m_entries; }

    /// Uncommitted text is a further version only once its anchor differs from the committed one,
    /// so that typing does not age anything.
    bool isFurtherVersion(const Outline &present) const;
    Ages agesIn(const Outline &present) const;

private:
    QList<Entry> m_entries;
    ItemList m_newest;
    QList<Age> m_ages; ///< One for each item of m_newest.
    QString m_anchor;
};

/// Reads up to `depth` versions. It stops at a deletion, which ends every item's life.
Lineage readLineage(const VersionStore &store, const Reading &reading, int depth, const git::Cancelled &cancelled);

} // namespace capsule
