#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// The blocks that another tool rewrites, from their opening marker to their closing one, and all after
/// a fence or comment that is never closed.
QList<Range> protectedRanges(const Outline &canon);

/// The line that says the whole file is generated, if there is one.
std::optional<Range> generatedNotice(const Outline &canon);
/// The Markdown files that this line names. One of them may be what the file is made from.
QStringList namesInGeneratedNotice(const Outline &canon);

} // namespace capsule
