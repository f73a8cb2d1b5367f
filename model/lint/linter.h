#pragma once

#include "model/canon/overlap.h"
#include "model/lint/finding.h"
#include "model/verdict/facts.h"

namespace capsule {

/// All that the rules know beyond the text itself.
struct Surroundings {
    RepoFacts repo;
    Canon canon;
    CanonRules canonRules;
    bool isImportedCanon = false; ///< The file is checked as canon, whatever its name.
    QStringList otherCapsules; ///< Under the usual names.
    // Only the window asks for these two.
    QStringList readWithIt; ///< Companions and memories.
    QStringList candidates; ///< The other files that could be the project's capsule, the likeliest first.
    /// For each secret in the text that was ever committed, by fingerprint, the first commit with it.
    QHash<QString, QString> leaks;
};

/// The findings, in file order. Without `surroundings`, the rules that need them stay silent.
/// A canon file is checked for what no file should hold, against git, and against the rest of the canon.
/// `ages` are worked out unless they are given.
QList<Finding> lint(const Outline &outline, const Project &project, const Surroundings *surroundings,
                    const std::optional<Ages> &ages = {});

/// Only secrets, for a text too large to be outlined at every key press.
QList<Finding> lintSecrets(const QString &text, const Project &project, const Surroundings *surroundings);

} // namespace capsule
