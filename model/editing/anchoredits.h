#pragma once

#include "model/editing/anchorline.h"

namespace capsule {

/// Points the anchor at a commit, in the file's own spelling, and brings the subject and dates on its line along.
/// With no anchor, one that another tool keeps, or a line that would turn false, it adds a line under the title.
Edits anchorTo(const Outline &outline, const QString &commit, const QString &subject,
               const AnchorDetails &details = {});

} // namespace capsule
