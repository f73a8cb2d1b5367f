#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// The length of a text once it is printed: with control characters spelled out, and CRLF endings.
qsizetype printedLength(QStringView text);

/// The whole text if its printed length fits `room`. Otherwise the start of each section that matters most, in file
/// order, and a last paragraph that says what is missing.
QString abridged(const Outline &outline, qsizetype room);

} // namespace capsule
