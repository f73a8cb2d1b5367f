#pragma once

#include <QString>

#include <cstdio>

namespace capsule {

/// Writes to `stdout` or `stderr`. A file or a pipe gets the same bytes on every system: UTF-8, and LF.
/// On Windows, a program that has no console writes to the one that it was started from.
void writeText(std::FILE *stream, const QString &text);

} // namespace capsule
