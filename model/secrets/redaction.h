#pragma once

#include "model/secrets/knownsecrets.h"
#include "model/text/edit.h"

namespace capsule {

/// Replaces a secret's whole value with a reference that names its kind and, if given, who holds it.
/// The reference is never itself taken for a secret.
Edit redaction(const Secret &secret, const QString &holder = {});

/// The same for each of `secrets`.
Edits redactions(const QList<Secret> &secrets, const QString &holder = {});

/// Redacts one secret of a text in every place that holds its value, so that no copy stays behind without a label.
Edits redactionsOf(const Secret &secret, const QString &text, const QString &holder = {});

/// The text with every secret redacted that it holds or that is known. An error if it cannot be scanned.
Result<QString> redacted(const QString &text, const KnownSecrets &known);
/// For edits that bring old text back. A value may come without the label that would let the gate see it as a secret.
Edits redacted(Edits edits, const KnownSecrets &known);

} // namespace capsule
