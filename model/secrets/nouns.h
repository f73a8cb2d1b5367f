#pragma once

#include <QString>

#include <optional>

namespace capsule::secrets {

/// What a credential is called. The JSON files name these as they are spelled here, with a small first letter.
enum class Noun {
    Token,
    OauthToken,
    Key,
    AdminKey,
    AccessKey,
    PrivateKey,
    Secret,
    Webhook,
    Jwt,
    Password,
    Passphrase,
    Pin
};

std::optional<Noun> nounNamed(QStringView name);

/// A translated noun phrase: "password", or with a vendor "GitHub token".
QString kindOf(Noun noun, const QString &vendor = {});

} // namespace capsule::secrets
