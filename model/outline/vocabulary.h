#pragma once

#include "model/outline/concept.h"

namespace capsule {

/// A heading reduced to its words: no case, accents, emoji, numbers, emphasis, or suffix in brackets or after a dash.
QString headingKey(QStringView heading);

struct HeadingMeaning {
    Concept meaning = Concept::Other;
    bool isExact = false; ///< The whole heading is in the vocabulary, not only a part, and is not loose.
    bool isWhole = false; ///< It has no other words but such as "key" and "known".
    bool isLoose = false; ///< The phrase only suggests the meaning, as "Technical debt" suggests open loops.
};

/// A loose phrase, such as "Overview", may well be part of a title.
Concept firmMeaningOf(HeadingMeaning heading);

/// Looks a heading up in resources/vocabulary.json.
HeadingMeaning meaningOfHeading(QStringView heading);

struct HeadingReading {
    QString key;
    HeadingMeaning meaning;
};

/// Both of the above, for the price of one.
HeadingReading readHeading(QStringView heading);

} // namespace capsule
