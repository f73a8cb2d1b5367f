#pragma once

#include "model/secrets/detector.h"
#include "model/text/edit.h"

namespace capsule {

/// Replaces a secret's whole value with a reference that names its kind and, if given, who holds it.
/// The reference is never itself taken for a secret.
Edit redaction(const Secret &secret, const QString &holder = {});

/// The text with a dot for every character of every secret, so that offsets and lines stay valid.
/// If the scan fails, everything is masked.
QString masked(const QString &text, const Fingerprints &dismissed = {});

} // namespace capsule
