#pragma once

#include "model/secrets/masked.h"

#include <QString>

namespace capsule {

enum class BriefKind {
    Start,
    VerdictOnly, ///< For an agent that has loaded the file by itself.
    Interrupted, ///< Adds what the work tree holds now.
    CompactPointer, ///< One line, for `/compact`.
    Update, ///< Asks an agent to bring the file up to date, or to write it if it is empty.
};

/// Claude Code cuts a hook's output that is longer than this to a short preview.
constexpr qsizetype maxBriefLength = 10'000;

/// What an agent should start from: the verdict, then the capsule. It is safe to print, always in English,
/// and has no final newline. What a hook prints is shorter than maxBriefLength, and than `maxBytes` if that is given.
/// `text` may be unsaved. Asks git, so the window calls it off the GUI thread.
MaskedText briefOf(const QString &path, const QString &text, BriefKind kind, qsizetype maxBytes = 0);

} // namespace capsule
