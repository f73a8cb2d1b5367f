#pragma once

#include "model/claims/statement.h"

namespace capsule::verify {

/// The paths, lines, commands and code names in a text, with no stance yet.
/// `prose` is the same text with its code blanked out.
QList<Claim> namesIn(const QString &text, const QString &prose);

/// Only the commands, for a fence.
QList<Claim> commandsIn(const QString &text, const QString &prose);

/// Whether no ordinary word is spelled so: "retry_count", "RetryQueue".
bool isSpelledLikeCode(QStringView name);

} // namespace capsule::verify
