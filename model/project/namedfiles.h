#pragma once

#include "model/project/project.h"
#include "model/secrets/masked.h"

// The files that a text names. Nothing outside the project is read or listed.

namespace capsule {

/// A file for showing. `name` counts from the folder of the file that names it, or else from the project's root.
/// The secrets of `namingText` are masked in it too. Call it off the GUI thread.
Result<MaskedText> readNamedFile(const Project &project, const QString &namingPath, const QString &namingText,
                                 const QString &name);

/// The paths from the root that continue `start` by one name. A folder has a final "/".
QStringList pathsStartingWith(const Project &project, const QString &start);
/// What stands between an open backtick and the end of the text, if that could be the start of a path.
QString pathBeingTyped(QStringView text);

} // namespace capsule
