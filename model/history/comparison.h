#pragma once

#include "model/canon/overlap.h"
#include "model/capsule/itemdiff.h"
#include "model/text/diff.h"

namespace capsule {

/// Two versions, ready to be shown. Everything that is shown comes from the masked outlines; the real ones,
/// whose ranges are the same, are for restoring.
struct Comparison {
    Outline before;
    Outline after;
    Outline shownBefore;
    Outline shownAfter;
    QList<ItemChange> changes;
    TextDiff lines;
    /// For each removed delta that the canon now holds, the file that it is in.
    QMap<ItemRef, QString> landed;
};

Comparison compare(const QString &before, const QString &after, const Reading &reading, const Fingerprints &dismissed,
                   const Canon &canon);
/// The same, without `lines`.
Comparison compareItems(const QString &before, const QString &after, const Reading &reading,
                        const Fingerprints &dismissed, const Canon &canon);

/// The outline with its secrets masked in place.
Outline maskedOutline(Outline outline, const Fingerprints &dismissed);

struct ChangeCount {
    int added = 0;
    int removed = 0;
    int changed = 0; ///< Edited or moved.
};

ChangeCount countChanges(const QString &before, const QString &after, const Reading &reading);

} // namespace capsule
