#pragma once

#include "model/formats/anchor.h"

namespace capsule {

/// The branches that the file takes to exist: the header's, and those that its state and loops name as branches.
QList<Mention> presumedBranches(const Outline &outline);

} // namespace capsule
