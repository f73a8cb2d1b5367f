#pragma once

#include <QStringList>

namespace capsule {

/// Whether one guard would really run.
struct GuardStatus {
    /// From the worst to the best.
    enum class State {
        Broken, ///< It is set up, and would not run.
        Missing,
        Untrusted, ///< The agent has not been told to trust it yet. No setting up can mend that.
        Unconfirmed, ///< It is set up, but the agent has never run here, so its trust cannot be seen.
        On,
    };

    QString name; ///< The agent's, or what git is doing.
    State state = State::On;
    QString detail; ///< The cause and the cure.

    bool wouldRun() const { return state >= State::Unconfirmed; }
};

/// For agents that start in `folder`, then for commits and merges. With no `agents`, for those that have guards, or
/// else for Claude Code.
QList<GuardStatus> guardStatusesOf(const QString &folder, QStringList agents = {});

/// "Codex: …", as one line.
QString sentenceFor(const GuardStatus &status);

} // namespace capsule
