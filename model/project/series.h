#pragma once

#include <QDateTime>
#include <QStringList>

// Files that are versions of one another: a task chain, or a layout's dated or numbered files. Names alone decide.

namespace capsule {

/// The files before this one, newest first.
QStringList earlierInSeries(const QString &path);
/// The file itself, unless its series has a later one.
QString newestInSeries(const QString &path);
/// Leaves only the newest file of each series.
QStringList withoutEarlierVersions(const QStringList &paths);
/// The time in the file's name, or else that of its last change.
QDateTime timeOfSeriesFile(const QString &path);

} // namespace capsule
