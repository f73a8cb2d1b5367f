#pragma once

#include "model/outline/outline.h"
#include "model/secrets/knownsecrets.h"

namespace capsule {

/// The outline with its secrets masked in place, so that every range of the real one still fits.
Masked<Outline> maskedOutline(const Outline &outline, const KnownSecrets &secrets);

} // namespace capsule
