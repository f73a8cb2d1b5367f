#pragma once

#include "model/secrets/scan.h"

namespace capsule::secrets {

/// Reports the values that have one of the shapes in tokens.json, as certain.
void findTokenShapes(Scan &scan);

} // namespace capsule::secrets
