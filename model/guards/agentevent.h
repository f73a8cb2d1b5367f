#pragma once

#include "model/agents/agentprofile.h"
#include "model/guards/toolwrite.h"

// Each agent's hook events are read into one kind of event, and one kind of answer is put into its own words.

namespace capsule {

struct AgentEvent {
    enum class Kind { Unknown, Start, BeforeWrite, AfterTool, Stop };

    Kind kind = Kind::Unknown;
    const AgentProfile *agent = nullptr;
    QString name; ///< As the agent calls it.
    QString folder;
    QList<ToolWrite> writes;
    QString shellCommand;
    bool hasAskedToStop = true; ///< A hook has kept the agent going already, or that is not known.
};

/// In English, masked, and never an approval.
struct HookAnswer {
    bool blocks = false;
    QString text; ///< For the model: why it is blocked, or else what it should know.
};

/// What the hook prints, and whether its exit status is to block.
struct HookOutput {
    QString out;
    QString error;
    bool exitsBlocking = false;
};

/// `agent` may be null, and is then told from the event's shape.
AgentEvent decodeEvent(const QByteArray &input, const AgentProfile *agent);
HookOutput encodeAnswer(const HookAnswer &answer, const AgentEvent &event);

} // namespace capsule
