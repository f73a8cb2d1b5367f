#pragma once

#include "model/editing/placededits.h"
#include "model/outline/outline.h"

// Pure functions that change whole sections. A section takes its sub-sections with it.

namespace capsule {

/// The words of a heading as they are written, without its "#", its underline, or a label's marks and colon.
Range titleRangeOf(const Outline &outline, qsizetype section);

PlacedEdits renameSection(const Outline &outline, qsizetype section, const QString &title);
/// A new section of the same level, below this one.
PlacedEdits insertSectionAfter(const Outline &outline, qsizetype section, const QString &title);
PlacedEdits removeSection(const Outline &outline, qsizetype section);
/// Swaps it with the section of its level above (-1) or below (1) it.
PlacedEdits moveSection(const Outline &outline, qsizetype section, int direction);

} // namespace capsule
