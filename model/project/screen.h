#pragma once

#include "model/project/project.h"

namespace capsule {

/// How much of its allowance a file uses.
struct Fill {
    qsizetype lines = 0; ///< Long lines count as wrapped where the limit is one screen.
    qsizetype maxLines = 0;
    qsizetype bytes = 0;
    qsizetype maxBytes = 0; ///< 0 if there is no such limit.
    std::optional<qsizetype> overflow; ///< Where the first line that does not fit starts.
};

Fill fillOf(const Outline &outline, ScreenSize screen);
/// The lines that a part of the text takes, counted as fillOf() does.
qsizetype heightOf(const Outline &outline, Range range, ScreenSize screen);

} // namespace capsule
