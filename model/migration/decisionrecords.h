#pragma once

#include "model/canon/overlap.h"
#include "model/secrets/masked.h"

// Numbered records in docs/decisions/, where the resume-anchor format keeps lasting decisions.

namespace capsule {

QString decisionsFolderOf(const Canon &canon);

/// The record, among those on disk, that is already about a decision.
std::optional<Overlap> recordAbout(const QString &folder, const QString &decision);

/// The path of the next record. `planned` counts the records that will be written before it.
QString nextRecordPath(const QString &folder, const MaskedText &decision, int planned);
/// The title is cut from the masked text, since half a secret could no longer be recognised.
QString recordText(const QString &path, const QString &decision, const MaskedText &maskedDecision);
/// What stays in the capsule in the decision's place.
QString recordPointer(const MaskedText &decision, const QString &relativePath);

} // namespace capsule
