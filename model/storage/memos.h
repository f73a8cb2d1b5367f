#pragma once

#include "model/base/result.h"

// Small facts about a file that are kept between runs, in the user's data folder.

namespace capsule {

/// Empty if there is none.
QString memoOn(const QString &path);
/// An empty text forgets the memo.
Result<> keepMemo(const QString &path, const QString &text);

} // namespace capsule
