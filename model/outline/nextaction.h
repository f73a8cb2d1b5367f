#pragma once

#include "model/outline/outline.h"

namespace capsule {

struct NextAction {
    ItemRef ref;
    /// What to quote: the item, or else the sub-heading, table row or "Next: …" line that names the action.
    Range words;
    bool isOpenLoop = false; ///< The file lists it as open, and does not say that it comes next.
};

/// What a file leaves to do, the likeliest first: its next actions, any "Next: …" line, unticked boxes, open loops.
QList<NextAction> nextActions(const Outline &outline);

} // namespace capsule
