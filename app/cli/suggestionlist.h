#pragma once

#include "model/project/opening.h"

namespace capsule::cli {

/// What `capsule migrate --suggest` prints.
void printSuggestions(const OpenedCapsule &capsule, bool asJson);

} // namespace capsule::cli
