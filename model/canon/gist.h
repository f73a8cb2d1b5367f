#pragma once

#include <QList>
#include <QString>

namespace capsule {

/// What a rule says, apart from how it is worded: the stems of its telling words, with synonyms made one.
/// Each list holds sorted hashes.
struct Gist {
    using Terms = QList<size_t>;

    Terms terms;
    Terms denied; ///< Those that stand only in a ban: "npm" in "Use pnpm, never npm".
    Terms asked; ///< Those that stand in no ban.
    Terms exact; ///< Those that no rewording would change: numbers and code.
    Terms numbers;
};

/// `isUnderBans` for a rule beneath a heading or lead-in such as "Never:".
Gist gistOf(QStringView rule, bool isUnderBans = false);
/// Only its terms, which is all that likeness() needs.
Gist topicOf(QStringView text);

/// From 0 for no telling word in common, to 1.
double likeness(const Gist &first, const Gist &second);
qsizetype sharedTerms(const Gist::Terms &first, const Gist::Terms &second);

/// Whether one of the two forbids most of what they share, and the other asks for it.
bool leanApart(const Gist &first, const Gist &second);
/// Whether both cannot be followed: one asks for all that the other forbids, or they differ only in a number or in
/// rivals such as tabs and spaces.
bool contradict(const Gist &first, const Gist &second);
/// Whether each names a number or code that the other does not, as the lines of a list of commands do.
bool nameOtherThings(const Gist &first, const Gist &second);

} // namespace capsule
