#pragma once

#include "model/outline/nextaction.h"
#include "model/secrets/knownsecrets.h"
#include "model/verify/verification.h"

namespace capsule {

/// A statement that the operator should look at again. All its texts are safe to show.
struct ReviewEntry {
    struct Reason {
        QString title;
        MaskedText message;
        Masked<Evidence> evidence;
        Range range; ///< What a replacement takes the place of.
        QString replacement;
        std::optional<Doubt::Kind> kind;
    };

    Statement statement;
    MaskedText words;
    MaskedText section;
    QList<Reason> reasons; ///< The weightiest first, and never none.
};

/// A text's statements, sorted for catching up. A value.
struct Review {
    QList<ReviewEntry> outOfDate;
    QList<ReviewEntry> touched; ///< What they name has changed, or there is only a hint against them.
    qsizetype unchanged = 0;
    qsizetype beyondGit = 0; ///< They name nothing that git can check.
    qsizetype unknown = 0;
};

/// Leaves out the statements that were written after the verification.
Review reviewOf(const Outline &outline, const Verification &verification, const KnownSecrets &secrets);

Masked<Evidence> maskedEvidence(const Evidence &evidence, const KnownSecrets &secrets);

/// The first thing that the file leaves to do, passing over what is probably done.
std::optional<NextAction> nextOpenAction(const Outline &outline, const Verification &verification);

/// The absolute paths at which the files that a text names could be.
QStringList namedPlaces(const Project &project, const Outline &outline);

} // namespace capsule
