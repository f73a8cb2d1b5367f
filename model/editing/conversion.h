#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// Where one section of a handoff goes when it is rewritten as a capsule.
struct SectionPlacement {
    enum class Fate { Undecided, Placed, Dropped };

    qsizetype section = 0;
    Fate fate = Fate::Undecided;
    Concept target = Concept::State; ///< One of the capsule's seven; or Metadata, for the header.
};

/// One for each section that holds anything. What has no place in a capsule is left undecided.
QList<SectionPlacement> proposePlacements(const Outline &outline);

/// The text in the seven sections. Items move whole, with their checkboxes and marks; the header stays as it is.
/// An undecided section is kept at the end, so that only a section that is dropped goes.
QString convertedToCapsule(const Outline &outline, const QList<SectionPlacement> &placements);

} // namespace capsule
