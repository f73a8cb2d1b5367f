#pragma once

#include "model/base/job.h"

// Work that the first frame needs, and that another core can do meanwhile.

namespace capsule {

/// Starts to load the system's fonts and the formats. Call it before the application object is made.
void warmUp();
void loadWindowIcon(Job &job);

} // namespace capsule
