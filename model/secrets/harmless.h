#pragma once

#include "model/secrets/scan.h"

// The tests that the patterns of harmless.json make.

namespace capsule::secrets {

/// Whether a value is a variable, a piece of code, an address, a file, a hash or a public key.
bool isStandIn(Scan &scan, QStringView value);

/// Whether a value asks to be filled in: "your-key-here", "tu_clave_aqui". Such a word inside a random value is chance.
bool isPlaceholder(Scan &scan, QStringView value);

/// Whether a value names a technology, a version, a date, an amount or a ticket.
bool isTechnicalTerm(Scan &scan, QStringView value);

/// Whether the text around a value shows it to be no credential, as the database in "mysql -p shop2".
bool isInHarmlessPlace(Scan &scan, Range value);

} // namespace capsule::secrets
