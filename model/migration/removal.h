#pragma once

#include "model/migration/passage.h"
#include "model/text/filetext.h"

namespace capsule {

/// Takes out some passages, and what they leave empty: a lead-in, a table's head, a heading.
/// The sections that a format or the deltas need stay.
Edits removalOf(const Outline &outline, const QList<Passage> &passages);

/// The file after that. `others` are further edits, elsewhere in the same text.
FileText withoutPassages(const FileText &file, const Outline &outline, const QList<Passage> &passages,
                         const Edits &others = {});

} // namespace capsule
