#pragma once

#include <QString>

namespace capsule {

/// The answer to one of Claude Code's hook events. In English, masked, and never an approval.
struct HookAnswer {
    bool blocks = false;
    QString context; ///< For standard output, which enters the agent's context.
    QString message; ///< For standard error, which the agent reads if the answer blocks.
};

/// `event` is the JSON on the hook's standard input. What is not understood is let through.
HookAnswer answerHook(const QByteArray &event, bool asksAtStop);

} // namespace capsule
