#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// Gives a meaning to the sections whose heading has none, where most of their items are of one kind: boxes, tasks,
/// reports of work, rules, questions, commands or paths. The headings must have been interpreted.
void guessMeaningsFromContent(Outline &outline);

} // namespace capsule
