#pragma once

#include "model/secrets/scan.h"

namespace capsule::secrets {

/// What a value looks like by itself. The later the look, the less context it takes to call the value a secret.
enum class Look {
    Harmless, ///< A placeholder, reference, path, date, technical term or everyday word.
    Word, ///< swordfish
    Phrase, ///< Three or more unrelated words.
    Digits,
    Slug, ///< Words and numbers with separators, which may as well be a name: blue-falcon-42.
    Mixed, ///< Letters with digits or symbols: hunter2.
    Strong, ///< Mixed as password rules demand it: Summer2024!
    Hex, ///< Long hexadecimal or a UUID, which may as well be a hash or an id.
    Generated,
};

Look lookOf(Scan &scan, QStringView value);

/// Whether a value holds one of the symbols that people add to satisfy password rules.
bool hasPasswordSymbol(QStringView value);

} // namespace capsule::secrets
