#pragma once

#include "model/secrets/scan.h"

namespace capsule::secrets {

/// Reports the values that their place gives away, by the patterns in contexts.json: in a URL, a header or a
/// command line, or beside an account's name.
void findValuesInContexts(Scan &scan);

} // namespace capsule::secrets
