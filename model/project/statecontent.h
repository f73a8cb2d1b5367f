#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// Whether a text tells where a project's work stands. A glossary, a changelog, a template or a skill does not.
bool keepsState(const Outline &outline);

} // namespace capsule
