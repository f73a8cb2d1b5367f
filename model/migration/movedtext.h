#pragma once

#include "model/migration/passage.h"
#include "model/text/edit.h"

// What a text becomes in the file that it moves to.

namespace capsule {

/// With backticks around each `@word`, which an agent would otherwise read as an import.
QString withImportsQuoted(const QString &text);
/// With each import still naming the same file, for a text that moves between canon files.
QString withImportsRebased(const QString &text, const QString &from, const QString &to);

/// All items of a section and of those beneath it, apart from dividing lines.
QList<ItemRef> itemsBeneath(const Outline &outline, qsizetype section);
/// Where a section with that heading holds the same item, in or out of a list of bans alike.
std::optional<qsizetype> lineOfItemUnder(const Outline &outline, const QString &heading, const QString &item,
                                         bool isBan);
/// All beneath a section's heading as it is written, but for the items `leftOut`. Sub-headings fit one of `level`.
QString bodyOfSection(const Outline &outline, qsizetype section, const QList<ItemRef> &leftOut, int level);

} // namespace capsule
