#include "model/secrets/nouns.h"

#include "model/base/tr.h"

#include <array>

namespace capsule::secrets {
namespace {

QString translatedNoun(Noun noun)
{
    switch (noun) {
    case Noun::Token:
        return Tr::tr("token");
    case Noun::OauthToken:
        return Tr::tr("OAuth token");
    case Noun::Key:
        return Tr::tr("API key");
    case Noun::AdminKey:
        return Tr::tr("admin key");
    case Noun::AccessKey:
        return Tr::tr("access key");
    case Noun::PrivateKey:
        return Tr::tr("private key");
    case Noun::Secret:
        return Tr::tr("secret");
    case Noun::Webhook:
        return Tr::tr("webhook URL");
    case Noun::Jwt:
        return Tr::tr("JSON Web Token");
    case Noun::Password:
        return Tr::tr("password");
    case Noun::Passphrase:
        return Tr::tr("passphrase");
    case Noun::Pin:
        return Tr::tr("PIN");
    }
    return {};
}

} // namespace

std::optional<Noun> nounNamed(QStringView name)
{
    static constexpr std::array<QStringView, 12> names{u"token",     u"oauthToken", u"key",        u"adminKey",
                                                       u"accessKey", u"privateKey", u"secret",     u"webhook",
                                                       u"jwt",       u"password",   u"passphrase", u"pin"};
    const auto index = std::ranges::find(names, name) - names.begin();
    return index < std::ssize(names) ? std::optional(static_cast<Noun>(index)) : std::nullopt;
}

QString kindOf(Noun noun, const QString &vendor)
{
    if (vendor.isEmpty())
        return translatedNoun(noun);
    return Tr::tr("%1 %2", "a vendor and its credential: GitHub token").arg(vendor, translatedNoun(noun));
}

} // namespace capsule::secrets
