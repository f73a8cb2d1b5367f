#pragma once

#include "model/formats/anchor.h"

namespace capsule {

/// The relative paths that the prose of the newest block names: in backticks, in links, or bare with a folder.
QList<Mention> mentionedPaths(const Outline &outline);

/// Those of them that the file takes to exist: not in a record of the past, nor said to be gone.
QList<Mention> presumedPaths(const Outline &outline);

/// The branches that the file takes to exist: the header's, and those that its state and loops name as branches.
QList<Mention> presumedBranches(const Outline &outline);

} // namespace capsule
