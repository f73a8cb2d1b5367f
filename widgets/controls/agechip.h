#pragma once

#include "model/history/ages.h"

namespace capsule {

class Button;

/// Has a chip tell an item's age, as an alarm for an overdue delta or a stuck loop.
void showAgeOn(Button *chip, const std::optional<Age> &age, Concept meaning);

} // namespace capsule
