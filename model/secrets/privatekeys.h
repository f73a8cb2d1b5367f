#pragma once

#include "model/secrets/scan.h"

namespace capsule::secrets {

/// Reports each private key block as certain: PEM, OpenSSH, PGP, SSH2, OpenVPN and PuTTY, whole or cut short.
/// A BEGIN line with no key material after it is only a mention.
void findPrivateKeys(Scan &scan);

} // namespace capsule::secrets
