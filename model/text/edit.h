#pragma once

#include "model/base/range.h"

#include <QList>
#include <QString>

namespace capsule {

/// Replaces a range of a text. Every change to a document is a list of these.
struct Edit {
    Range range;
    QString replacement;

    qsizetype growth() const { return replacement.size() - range.length(); }

    friend bool operator==(const Edit &, const Edit &) = default;
};

/// Edits that all refer to the same text, in any order. They must not overlap.
using Edits = QList<Edit>;

/// In text order. Insertions at one offset keep their order.
Edits sorted(Edits edits);

QString applied(QStringView text, const Edits &edits);

/// The one smallest edit that turns `before` into `after`. It never splits a surrogate pair.
Edit editBetween(QStringView before, QStringView after);
/// The same, and where a repeated letter leaves a choice, the one that starts at `preferred`.
Edit editBetween(QStringView before, QStringView after, qsizetype preferred);

/// Where an offset ends up after the edits. One inside a replaced range goes to the end of the replacement.
qsizetype offsetAfter(qsizetype offset, const Edits &edits);
/// Where the text that the last of the edits puts in will start, after any white space.
qsizetype startOfInsertion(const Edits &edits);

} // namespace capsule
