#pragma once

#include "model/secrets/nouns.h"
#include "model/secrets/scan.h"

#include <span>

namespace capsule::secrets {

/// A word or a variable's name that announces a credential: "password", "API key", DB_PASS.
struct Label {
    Range range;
    Noun noun = Noun::Password;
    /// Whether it can hardly mean anything else. A bare "pass", "key" or "token" often does.
    bool isPlain = false;
    /// Whether everyday words in its language can be told from a password.
    bool allowsBareWord = false;
    /// Whether it is a "pass" that may as well be a test's result or a round of work.
    bool mayBeVerdict = false;
    /// Whether it is part of a name for something else: password_reset.
    bool isTopic = false;

    bool isForPeople() const { return noun == Noun::Password || noun == Noun::Passphrase; }
};

/// The labels in text order, less those that name something else: "cache key", PASSWORD_HASH, "passed".
QList<Label> findLabels(const Scan &scan);

/// The labels that start within a range.
std::span<const Label> labelsIn(const QList<Label> &labels, Range range);

/// Whether an account's name is labelled shortly before an offset, on its line or the one above.
bool followsAccount(const Scan &scan, qsizetype offset);

} // namespace capsule::secrets
