#pragma once

#include "model/editing/itemedits.h"

// Where in one canon file a rule may go.

namespace capsule {

/// The headings under which a rule can be written.
QStringList writableHeadings(const Outline &canon);

/// The heading whose rules are most like this one, else the general one for rules, else a new one.
/// Empty for the list at the top of a file with no title.
QString suggestHeading(const Outline &canon, const QString &rule);

/// Adds a rule under a heading, which is made if it is missing. Nothing if no place is safe.
std::optional<Edit> insertRule(const Outline &canon, const QString &heading, const LooseItem &rule);

/// With backticks around each `@word`, which the agent would otherwise read as an import.
QString withImportsQuoted(const QString &rule);

} // namespace capsule
