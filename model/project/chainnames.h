#pragma once

#include <QStringList>

#include <optional>

namespace capsule {

/// The N of TASK-handoff-N.md.
std::optional<int> chainNumberOf(const QString &path);
/// The files of the same task with a lower number, highest first.
QStringList earlierChainFiles(const QString &path);
/// Empty unless the file is numbered.
QString nextChainPath(const QString &path);

} // namespace capsule
