#pragma once

#include "model/base/result.h"

#include <QStringList>

namespace capsule {

/// The capsules of one folder, under the usual names in any letter case, the likeliest first.
/// Of a task chain, only the newest file.
QStringList capsulesIn(const QString &folder);

/// The files of one folder that are in a layout's place, the newest of each series. It reads names only.
QStringList layoutFilesIn(const QString &folder);

/// All that could be a folder's capsule, the one that is first: the pinned one, then those under the usual names, then
/// those that `.capsule.json` names, then those of a layout. Within the last two kinds, the last written leads.
QStringList candidatesIn(const QString &folder);

/// Why a file is the capsule and not one of the other candidates, in a sentence. Empty where that needs no saying.
QString reasonForChoosing(const QString &path);

/// Where the first capsule of a folder's project would go.
QString usualCapsulePathIn(const QString &folder);

/// A folder and those above it in the same repository, the nearest first.
QStringList foldersUpToRoot(const QString &folder);

/// A file stands for itself. A folder stands for its capsule, or the nearest one above it in the same repository.
/// One that is pinned or has a usual name outranks a nearer one of a layout.
Result<QString> findCapsule(const QString &fileOrFolder);

} // namespace capsule
