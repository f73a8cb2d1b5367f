#pragma once

#include "model/guards/agentevent.h"

namespace capsule {

/// Blocks the writes of an event if one would put a secret where agents read it. Otherwise it keeps the uncommitted
/// texts that they replace.
HookAnswer guardWrites(const AgentEvent &event, bool givesFeedback);

} // namespace capsule
