#pragma once

#include "model/text/edit.h"

namespace capsule {

/// Edits, and what is selected after them. With no edits, the gesture that asked for them does not apply.
struct PlacedEdits {
    Edits edits;
    Range selection; ///< In the edited text.
};

inline Range cursorAt(qsizetype offset)
{
    return {offset, offset};
}

} // namespace capsule
