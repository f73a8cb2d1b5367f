#pragma once

#include <QString>

namespace capsule {

/// The file's text in HEAD. Empty if git has none.
QString committedTextOf(const QString &path);

/// Keeps `before` as an overwritten version, unless git has it or `after` holds all its lines.
/// A failure is passed over, since it must not stop the agent.
void keepIfLost(const QString &path, const QString &before, const QString &after);

} // namespace capsule
