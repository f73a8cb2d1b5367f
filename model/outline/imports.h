#pragma once

#include "model/base/range.h"

#include <QStringList>

namespace capsule {

/// No agent follows imports further.
constexpr int maxImportHops = 5;

/// The `@path` imports of a text. One stands at the start of a word, outside code and comments.
QList<Range> importsIn(QStringView text);
/// The file that one of them names, in the text of the file at `path`. It need not exist.
QString importedPath(const QString &path, QStringView import);
QStringList importedPaths(const QString &path, QStringView text);
/// The files that `after` imports and `before` does not.
QStringList addedImports(const QString &path, QStringView before, QStringView after);
/// The import with which the file at `path` names another.
QString importOf(const QString &path, const QString &imported);

} // namespace capsule
