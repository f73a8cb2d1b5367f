#pragma once

#include "model/secrets/labels.h"
#include "model/secrets/values.h"

namespace capsule::secrets {

/// How firmly the text ties a value to a label, from the loosest.
enum class Link {
    Topic, ///< The label is part of a longer noun: "Password reset: a9cf891".
    Nearby, ///< Later in the same sentence.
    Adjacent, ///< The next word or cell: "password hunter2".
    Stated, ///< "the password for staging is hunter2", "Password: hunter2"
    Assigned, ///< "PASSWORD=hunter2"
};

/// Whether a word is seven or more hexadecimal digits, as a commit's id is.
bool isShortHash(QStringView word);

/// Whether a label, a link and the value's look together make a likely secret.
bool isLikelySecret(Scan &scan, const Label &label, Link link, const Value &value);

/// Reports the value and returns true if it is a likely secret.
bool reportIfLikely(Scan &scan, const Label &label, Link link, const Value &value);

} // namespace capsule::secrets
