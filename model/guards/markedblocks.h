#pragma once

#include "model/guards/guards.h"

// Lines that the guards add to a file of another program, between two comments by which they are found again.

namespace capsule {

/// `at` is the start of a line, or the end of the text.
QString withMarkedBlock(QString text, qsizetype at, const QString &indent, const QStringList &lines);
QString withoutMarkedBlocks(const QString &text);
QStringList linesInMarkedBlocks(const QString &text);

/// Nothing if the file holds that text already.
std::optional<GuardChange> changeOfText(const DiskFile &disk, const QString &text);

} // namespace capsule
