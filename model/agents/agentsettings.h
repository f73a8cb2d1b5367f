#pragma once

#include "model/agents/agentprofile.h"

#include <QMap>

namespace capsule {

/// An agent's profile, as its own settings for one start folder change it.
struct ConfiguredAgent {
    AgentProfile profile;
    QStringList excludes; ///< Patterns for the absolute paths of files that it must not load.
    QMap<QString, QString> problems; ///< By path, why a settings file was passed over.

    bool isExcluded(const QString &path) const;
};

ConfiguredAgent configureAgent(const AgentProfile &profile, const QString &root, const QString &startFolder);

} // namespace capsule
