#pragma once

#include "model/outline/outline.h"
#include "model/text/edit.h"

namespace capsule {

/// Whether an item of an old version stands, word for word, in the same section of the present text.
bool holdsItem(const Outline &present, const Outline &old, ItemRef ref);

// These bring a part of an old version back into the present text, beside its old neighbours.
Edits restoreItem(const Outline &present, const Outline &old, ItemRef ref);
Edits restoreSection(const Outline &present, const Outline &old, qsizetype section);

} // namespace capsule
