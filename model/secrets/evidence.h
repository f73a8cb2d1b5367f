#pragma once

#include "model/secrets/labels.h"
#include "model/secrets/values.h"

namespace capsule::secrets {

/// How firmly the text ties a value to a label, from the loosest.
enum class Link {
    Nearby, ///< Later in the same sentence.
    Adjacent, ///< The next word or cell: "password hunter2".
    Stated, ///< "the password for staging is hunter2", "Password: hunter2"
    Assigned, ///< "PASSWORD=hunter2"
};

/// Weighs a label, a link and the value's look. Reports the value and returns true if they make a likely secret.
bool reportIfLikely(Scan &scan, const Label &label, Link link, const Value &value);

} // namespace capsule::secrets
