#pragma once

#include "model/base/range.h"

#include <QStringList>

namespace capsule {

/// Claude Code follows imports this far.
constexpr int maxImportHops = 4;

/// The `@path` imports of a text, outside code and comments.
QList<Range> importsIn(QStringView text);
/// The files that they name, for the text of the file at `path`. They need not exist.
QStringList importedPaths(const QString &path, QStringView text);

} // namespace capsule
