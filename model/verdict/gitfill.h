#pragma once

#include "model/verdict/facts.h"

// Writes what git knows into a capsule.

namespace capsule {

/// Points the anchor at HEAD. Nothing where there is no commit yet.
Edits anchorToHead(const Outline &outline, const RepoFacts &facts);
/// The same, but nothing while commits may be unreviewed. For actions that anchor only in passing.
Edits anchorIfReviewed(const Outline &outline, const RepoFacts &facts);

/// The text with every metadata field of its format filled from git, and anchored unless work may be unreviewed.
/// A field that git cannot know is added as "not verified" if it is missing, and else left alone.
QString filledFromGit(const Outline &outline, const Project &project, const RepoFacts &facts,
                      const QDateTime &now = QDateTime::currentDateTime());

} // namespace capsule
