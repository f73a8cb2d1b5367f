#pragma once

#include "model/outline/outline.h"

// What the headings and lists of a canon file are about.

namespace capsule {

/// Whether a rule is worded as a ban.
bool forbids(QStringView rule);

/// Whether a heading or lead-in makes bans of the items under it: "Don'ts", "Never:".
bool introducesBans(QStringView introduction);
/// The paragraph that introduces the list which holds an item. Empty if there is none.
QStringView leadInOf(const Outline &canon, ItemRef ref);

/// Whether a section is for rules of any kind, unlike "Commit guidelines".
bool isForAnyRule(const Section &section);

/// How well a rule fits a section, by its heading and its items.
double affinity(const Outline &canon, qsizetype section, const QString &rule);
/// Below this, what a rule shares with a section is chance.
constexpr double leastAffinity = 0.38;

} // namespace capsule
