#pragma once

#include "model/outline/outline.h"

// What the headings and lists of a file are about.

namespace capsule {

/// Whether a rule is worded as a ban.
bool forbids(QStringView rule);

/// Whether a heading or lead-in makes bans of the items under it: "Don'ts", "Never:".
bool introducesBans(QStringView introduction);
/// The paragraph that introduces the list which holds an item.
std::optional<ItemRef> leadInRefOf(const Outline &outline, ItemRef ref);
/// Its text. Empty if there is none.
QStringView leadInOf(const Outline &outline, ItemRef ref);
bool isInListOfBans(const Outline &outline, ItemRef ref);

/// The words of a heading that name its subject: "commit" in "Important commit guidelines".
QStringList subjectWordsOf(QStringView heading);
/// Whether a section is for rules of any kind, unlike "Commit guidelines".
bool isForAnyRule(const Section &section);

} // namespace capsule
