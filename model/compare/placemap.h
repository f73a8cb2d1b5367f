#pragma once

#include "model/compare/mergeunits.h"

namespace capsule {

/// Finds the places of one text in a later one, following items through moves, renumbering and rewording as the merge
/// does. A value: it never changes, and any thread may read it.
class PlaceMap {
public:
    PlaceMap(const QString &before, const Outline &after);

    const Outline &before() const { return m_before; }
    const Outline &after() const { return m_after; }

    /// An offset in a line that is gone goes to where that line was.
    qsizetype offset(qsizetype old) const;
    /// From its anchor to its cursor. One whose words have changed shrinks to the cursor, so that the next key
    /// cannot replace text that was never selected.
    Range selection(Range old) const;
    /// Nothing for an item that is gone.
    std::optional<ItemRef> item(ItemRef old) const;
    /// The gap before an item, or after the last. It stays below the item above it, or else in its section.
    ItemRef gap(ItemRef old) const;

private:
    qsizetype unitAt(qsizetype offset) const;
    qsizetype heirOf(qsizetype unit) const;

    Outline m_before;
    Outline m_after;
    // All empty if the two texts are the same.
    QList<MergeUnit> m_oldUnits;
    QList<MergeUnit> m_newUnits;
    QList<qsizetype> m_heirs;
};

/// Where an offset in a short text is after a rewording or re-wrapping: beside the same word, if that is still there.
qsizetype offsetInRewrite(QStringView before, qsizetype offset, QStringView after);

} // namespace capsule
