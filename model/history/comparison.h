#pragma once

#include "model/canon/overlap.h"
#include "model/compare/itemdiff.h"
#include "model/outline/maskedoutline.h"
#include "model/text/diff.h"

namespace capsule {

/// Two versions, ready to be shown. Everything that is shown comes from the masked outlines; the real ones,
/// whose ranges are the same, are for restoring.
struct Comparison {
    Outline before;
    Outline after;
    Masked<Outline> shownBefore;
    Masked<Outline> shownAfter;
    QList<ItemChange> changes;
    Masked<TextDiff> lines;
    /// For each removed delta that the canon now holds, the file that it is in.
    QMap<ItemRef, QString> landed;
    KnownSecrets secrets; ///< Of both versions.
};

Comparison compare(const QString &before, const QString &after, const Reading &reading, const Fingerprints &dismissed,
                   const Canon &canon);
/// The same, without `lines`.
Comparison compareItems(const QString &before, const QString &after, const Reading &reading,
                        const Fingerprints &dismissed, const Canon &canon);

struct ChangeCount {
    int added = 0;
    int removed = 0;
    int changed = 0; ///< Edited or moved.
    // These count table rows too.
    int droppedDeadEnds = 0;
    int droppedDecisions = 0;

    bool isNone() const { return added + removed + changed == 0; }
};

ChangeCount countChanges(const QString &before, const QString &after, const Reading &reading);
/// "2 dead ends dropped", "6 added": the weightiest first, and none that is zero.
QStringList phrasesFor(const ChangeCount &count);

} // namespace capsule
