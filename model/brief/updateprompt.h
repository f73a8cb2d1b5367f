#pragma once

#include "model/verdict/verdict.h"
#include "model/verify/review.h"

namespace capsule {

/// Hands an agent what git found, and what git cannot judge. In English. `name` is the file's path from the root.
QString updatePrompt(const QString &name, const Outline &outline, const RepoFacts &facts, const Review &review,
                     const KnownSecrets &secrets);

} // namespace capsule
