#pragma once

#include "model/outline/outline.h"

#include <QDate>

namespace capsule {

/// The first date in a text, in the usual spellings. Of 03/04/2026, the day is taken to come first.
QDate dateIn(QStringView text);

/// Where a file is a log of dated blocks, marks their headings, and all but the newest block as superseded.
void markDatedBlocks(QList<Section> &sections);

} // namespace capsule
