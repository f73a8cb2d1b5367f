#pragma once

#include "model/lint/report.h"

namespace capsule {

/// Text from a file or a commit, with its control characters spelled out so that a terminal obeys none of them.
QString printable(QStringView text);

/// The verdict, then `file:line:col: severity: message [rule]` for each finding.
QStringList reportLines(const QString &name, const Outline &outline, const Report &report);

} // namespace capsule
