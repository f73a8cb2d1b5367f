#pragma once

#include "model/claims/statement.h"

namespace capsule::verify {

/// The claims of a statement whose kind, role and content are set, in the order of the text.
QList<Claim> claimsOf(const QString &text, const Statement &statement);

/// The task ids in a text: "PAY-12", "#41", "D4b", "Phase 3". Each one's value is its id in a standard spelling.
QList<Claim> tasksIn(QStringView text);

} // namespace capsule::verify
