#pragma once

#include "model/secrets/scan.h"

// What the reader of sentences needs to know of code and markup.

namespace capsule::secrets {

/// Whether a label, with the marks that close it, is part of an address, a file's name, a call or a pattern:
/// user:pass@host, token.ts, (key|token)
bool isInsideCode(const Scan &scan, Range label);

/// The length of an HTML tag that only marks up a value or starts its cell, or 0.
qsizetype inlineTagLength(Scan &scan, qsizetype offset);

/// The length of the variable's name in NAME=value, or 0.
qsizetype assignedNameLength(Scan &scan, QStringView text);

} // namespace capsule::secrets
