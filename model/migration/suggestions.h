#pragma once

#include "model/migration/passage.h"

#include <functional>

namespace capsule {

/// A passage that looks like a standing rule.
struct Suggestion {
    enum class Reason {
        Delta, ///< It is staged as one.
        Heading,
        Wording,
        Age, ///< It has outlived many versions.
        Offered, ///< The operator sent it.
    };

    Passage passage;
    Reason reason = Reason::Wording;
    int versions = 1;
};

/// An item that this many versions have kept is there to stay.
constexpr int lastingVersions = 5;

/// In file order. `versionsOf` tells how many versions of the file have held an item.
QList<Suggestion> suggestRules(const Outline &outline, const std::function<int(ItemRef)> &versionsOf);

/// The name in JSON.
QString idOf(Suggestion::Reason reason);
/// A few translated words: "worded as a rule".
QString reasonFor(const Suggestion &suggestion);

} // namespace capsule
