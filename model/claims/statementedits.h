#pragma once

#include "model/claims/statement.h"
#include "model/text/edit.h"

namespace capsule {

/// Ticks its checkbox, and gives a list item one if it has none. Nothing for any other statement.
Edits tickedOff(const Outline &outline, const Statement &statement);
/// With all that is nested in it. Nothing for a heading or a line of a fence.
Edits withoutStatement(const Outline &outline, const Statement &statement);

bool canTickOff(const Outline &outline, const Statement &statement);
bool canRemove(const Statement &statement);

} // namespace capsule
