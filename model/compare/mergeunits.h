#pragma once

#include "model/outline/outline.h"
#include "model/text/diff.h"

// The pieces that a merge moves, and which of them each side kept.

namespace capsule {

/// An item, or one line outside any item.
struct MergeUnit {
    QString text; ///< With its last newline.
    qsizetype start = 0; ///< In the whole text.
    QString group;
    QString section;
    bool isItem = false;
    bool isFiller = false;
    bool isHeading = false;
    /// For a line of a fence, comment or quote, a hash of the whole block; else 0.
    size_t block = 0;

    bool isBlank() const { return !isItem && capsule::isBlank(text); }
    bool saysSameAs(const MergeUnit &other) const;
};

QList<MergeUnit> mergeUnitsOf(const Outline &outline);

/// Which unit of a side each unit of the base has become.
class Descent {
public:
    static constexpr qsizetype unpaired = -1;

    /// Without `followsMoves`, a unit that moved counts as removed and added.
    Descent(const QList<MergeUnit> &base, const QList<MergeUnit> &side, bool followsMoves);

    QList<qsizetype> heirs;
    QList<qsizetype> origins;

private:
    void link(qsizetype base, qsizetype side);
    void pairWithin(const Hunk &hunk, bool keepsOrder);
    void pairRewritten(const Hunk &hunk);

    QList<MergeUnit> m_base;
    QList<MergeUnit> m_side;
};

} // namespace capsule
