#pragma once

#include "model/guards/agentevent.h"

// Tells an agent what is wrong with a file that it has just written. The hook remembers each file as it last found it,
// so a change is spoken of once, and a shell command that changed nothing costs a few looks at the disk.

namespace capsule {

/// `capsule` is empty if the folder has none.
void startFeedback(const QString &folder, const QString &capsule);
void noteTextBeforeWrite(const QString &path);
/// Empty when all is well.
QString feedbackOn(const AgentEvent &event);

} // namespace capsule
