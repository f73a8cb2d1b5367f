#pragma once

#include "model/compare/placemap.h"
#include "model/editing/iteminput.h"

// Carries the item that has the form's cursor over a change of the text.

namespace capsule {

struct FieldCursor {
    FieldRole role = FieldRole::Lead;
    qsizetype anchor = 0; ///< The other end of the selection.
    qsizetype position = 0;
};

/// The item that has the cursor.
struct Typing {
    ItemInput input;
    FieldCursor cursor;
    ItemRef place;
    bool isPending = false; ///< It is not in the text yet, and goes before the item at `place`.
};

/// `input` refers to the earlier text of `map`. If it `isTypedIn`, what it shows but has not written is kept, and an
/// empty row takes its place if its item is gone. Otherwise the cursor then goes to the next item, if there is one.
std::optional<Typing> followTyping(const ItemInput &input, FieldCursor cursor, bool isTypedIn, const PlaceMap &map);

} // namespace capsule
