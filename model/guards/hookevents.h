#pragma once

#include "model/guards/agentevent.h"

namespace capsule {

struct HookOptions {
    const AgentProfile *agent = nullptr; ///< Null to tell it from the event.
    bool asksAtStop = false;
    bool givesFeedback = false;
};

/// `input` is the JSON on the hook's standard input. What is not understood is let through.
HookOutput answerHook(const QByteArray &input, const HookOptions &options);

} // namespace capsule
