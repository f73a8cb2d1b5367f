#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// The places outside the header where a file says when it was written: under "Last updated", and in its footer.
QList<Range> stampsOf(const Outline &outline);

/// Whether the words that follow a branch's name say that its work has been merged.
bool saysMerged(QStringView restOfLine);

} // namespace capsule
