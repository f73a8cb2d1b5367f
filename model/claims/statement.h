#pragma once

#include "model/outline/outline.h"

namespace capsule {

/// A part of a statement that git can speak to.
struct Claim {
    enum class Kind {
        Path,
        Line, ///< `subject` is the path, and `value` the line or lines: "40" or "40-52".
        Name, ///< Of code. A route and a command-line option count too.
        Command, ///< `subject` is the script or target, and `value` its runner: "npm", "make" or "just".
        Version, ///< `subject` is the word before the number, and `value` the number.
        Task, ///< "PAY-12", "#41", "Phase 3". `value` is its standard spelling.
        Uncommitted,
        Unpushed,
        Unmerged, ///< `subject` is the branch.
        LatestCommit, ///< `subject` is the hash.
    };

    /// What the clause around it says of the subject.
    enum class Stance { Exists, ToBeMade, ToBeRemoved, Mentioned };

    Kind kind = Kind::Path;
    QString subject;
    QString value;
    Range range; ///< What to underline, and what a replacement takes the place of.
    Stance stance = Stance::Exists;
    /// It leaves no doubt what is meant: a name marked as code, a link, "npm run", a version called the current one.
    bool isExplicit = false;
};

/// The smallest part of a file that is true or false by itself.
struct Statement {
    enum class Kind { Item, NestedItem, TableRow, Fence, Heading };

    enum class Role {
        Fact,
        OpenWork, ///< By its checkbox, its section or its parent.
        PerhapsOpenWork, ///< By its wording alone, so it takes more evidence to call it done.
    };

    Kind kind = Kind::Item;
    Role role = Role::Fact;
    /// The item that holds it. A heading is in none, and has only the section, with -1 for the item.
    ItemRef ref;
    Range range; ///< Its whole lines, with all that is nested in it.
    Range content; ///< Its own words: no list marker, checkbox or nested item.
    std::optional<Range> checkbox; ///< The space between the brackets of an unticked box.
    QString wording; ///< The content, with white space simplified.
    /// Of the wording and the role. Moving, renumbering or rewrapping a statement keeps it.
    QString fingerprint;
    QList<Claim> claims;

    bool isOpenWork() const { return role != Role::Fact; }
};

constexpr qsizetype maxStatementsChecked = 10'000;

/// What a file says about now, in order. Finished work, dead ends and superseded blocks are left out.
/// It stops at one more than `maxStatementsChecked`, which shows that the file has too many.
QList<Statement> statementsOf(const Outline &outline);

} // namespace capsule
