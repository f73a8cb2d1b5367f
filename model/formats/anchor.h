#pragma once

#include "model/outline/outline.h"

#include <QDate>

namespace capsule {

/// What a file says it was written against.
struct Anchor {
    enum class Kind { Commit, Milestone };

    Kind kind = Kind::Commit;
    QString value;
    Range range; ///< Of the value; for a milestone, with the word before it.
    Range subject; ///< The commit's subject, where the file quotes it.
    bool isRecord = false; ///< Another tool wrote it, in front matter or a list of commits. It is never rewritten.
};

/// A name in a text, with its place.
struct Mention {
    QString name;
    Range range;
};

/// The anchor of the newest block, if the file has one. A date, or a hash in passing, is none.
std::optional<Anchor> findAnchor(const Outline &outline);
/// Every "Current as of commit …" statement. More than one means that old anchors were left in.
QList<Anchor> anchorStatements(const Outline &outline);
/// "Current as of Tuesday": the words that stand where an anchor should.
std::optional<Range> findDateAnchor(const Outline &outline);
/// The branch that the header says the file was written on, unless it also says that the branch is merged.
std::optional<Mention> findHeaderBranch(const Outline &outline);

} // namespace capsule
