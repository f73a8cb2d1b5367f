#pragma once

#include "model/secrets/scan.h"

namespace capsule::secrets {

/// A word, or a quoted string, that may be a credential's value.
struct Value {
    Range range; ///< Without quotes, emphasis and the sentence's punctuation.
    qsizetype next = 0; ///< Where the text goes on.
    bool isQuoted = false;
    bool isCut = false; ///< Only its beginning was read, which is enough to judge it.
};

constexpr qsizetype longestJudged = 200;

/// The value that starts at an offset. To keep a scan linear, one without quotes is cut at `limit` characters.
Value valueAt(const Scan &scan, qsizetype offset, qsizetype limit = longestJudged);
Range wholeRange(const Scan &scan, const Value &value);

Range withoutPunctuation(const Scan &scan, Range range);

/// Whether nothing but decoration or a remark follows an offset before the line, cell or sentence ends.
bool endsClause(const Scan &scan, qsizetype offset);

} // namespace capsule::secrets
