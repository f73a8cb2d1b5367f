#include "model/secrets/looks.h"

#include "model/secrets/placeholders.h"
#include "model/secrets/sieve.h"
#include "model/secrets/vocabulary.h"

namespace capsule::secrets {
namespace {

constexpr qsizetype shortestGenerated = 16;

bool standsForValue(Scan &scan, QStringView value)
{
    static const Regex standIn(
        // Templates, variables and masks.
        R"(^[<\[{(]|\$[{(]|\{\{|#\{|^\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|[a-z]+[A-Z][A-Za-z]+|\d|env:.*)$|^%\w+%?$|^%\()"
        R"(|^#[a-z][a-z:-]*(?:$|<)|^[a-z_-]+=|\\_|^\.\w+\(|[_-][<{]|[•●…]|\*\*\*|\.\.\.|^!\w+$|^--?[a-z][a-z-]+(?:=|$))"
        R"(|(?i:xxx|^(?:your|insert|replace|enter)(?:[_-]|(?-i:[A-Z])|pass|secret|api)|^my_?(?:token|key|api_?key)\d?$|[_-]here$|change[_-]?(?:me|it|this))"
        R"(|(?:^|[_-])(?:dummy|fake|sample|mock|your|todo|tbd)(?:[_\d-]|$)))"
        // Code: a call, a subscript, a constant, or a member, which Vault's older tokens resemble.
        R"(|^[A-Za-z_][\w.:]*(?:\((?:$|[\w.,' ]*\)|["'])|\[(?:$|["'\w]+\]?$)|<\w+>)|^[A-Z][A-Z\d]*(?:_[A-Z][A-Z\d]*)+(?:_\d+)?=?$)"
        R"(|^(?!s\.\w{24}$)[A-Za-z_]{1,24}(?:(?:[?!]?\.|::|->)[A-Za-z_]{1,40}\d{0,2})+!?$|^@[a-z][\w/-]*$)"
        // Addresses and files.
        R"(|://|^arn:|^[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}$|^[A-Za-z]:\\|^(?:~|\.\.?)/|^\.[a-z]+(?:[./]|$))"
        R"(|\.(?:[jt]sx?|py|go|rs|rb|md|json|ya?ml|toml|txt|env|pem|key|p8|p12|pub|sh|png|jpg|pdf|csv|kdbx|html|com|io))"
        R"((?::[\d-]+)?$|^localhost:|^:\d|^0x[[:xdigit:]]{40}$)"
        // Hashes and public keys.
        R"(|^\$(?:2[aby]|argon2\w*|[156y]|apr1|scrypt|pbkdf2[\w-]*)\$|^(?i:sha\d+|md5|pbkdf2\w*)[:$-]|^ENC[\[(])"
        R"(|^(?:pk_live_|pk_test_|pk\.eyJ|phc_|sb_publishable_|age1|ssh-|AAAA[BCE][23]|MIIBIjAN|MFkwEwYH))");
    return scan.matches(standIn, value) || (value.size() >= shortestGenerated && isExample(value))
        || holdsAnyWord(value, {u"example", u"redacted"});
}

bool isTechnicalTerm(Scan &scan, QStringView value)
{
    static const Regex term(
        R"(^(?:(?:argon|pbkdf|sha|md|base|aes|rsa|[hre]s|ed|x|p|secp|chacha|blake|oauth|auth|fido|wpa|tls|ssl|utf|http|ipv)"
        R"(|u?int|float|rfc|iso|pkcs|ec|s|k|e|i|l|a|python|node|gpt|win|log|psycopg|sqlite|neo|uuidv|bcrypt|ntlmv|hmac-sha|scram-sha))"
        R"([ _-]?\d{1,5}(?:[a-z]{1,2}\d?)?(?:[/+-][a-z0-9]{1,9}){0,3}|1password.*|2fa.*)"
        // Versions, dates, amounts and references to tickets.
        R"(|[v~^<>=]{0,2}\d+(?:[.,:/–-]\d+)+(?:[+%kmz]|-?[a-z]+\.?\d*)?|v\d+|\d{4}-\d\d-\d\dt[\d:.z+-]+|\d{4}-?q\d|q\d-?\d{4})"
        R"(|[~<>≥≤$]?=?\d[\d.,]*\+?(?:%|-?(?:[kmg]i?b?|m?s|h|d|x|px|min\w*|sec\w*|hours?|days?|bits?|bytes?|char\w*|digits?|words?))?\+?)"
        R"(|[a-z]*#\d{1,3}|#\d+|(?-i:[A-Z]{2,6})-\d{1,5})$)",
        QRegularExpression::CaseInsensitiveOption);
    return scan.matches(term, value);
}

bool isEverydayWord(QStringView word)
{
    const Vocabulary &words = vocabulary();
    return words.ordinary.hasInAnyCase(word) || words.defaults.hasInAnyCase(word)
        || words.attributes.hasInAnyCase(word);
}

/// The look of letters and separators alone.
Look lookOfWords(QStringView value)
{
    const QList<QStringView> parts = partsOf(value);
    const auto everyday = std::ranges::count_if(parts, isEverydayWord);
    if (parts.size() >= 3) {
        // A longer phrase may hold a little word; a name such as prod-db-password holds a telling one.
        const bool isName = !value.contains(u' ') && !value.front().isUpper() && vocabulary().defaults.hasPartOf(value);
        return !isName && everyday * 4 <= parts.size() ? Look::Phrase : Look::Harmless;
    }
    return everyday == 0 && !value.contains(u' ') && value.size() >= 4 ? Look::Word : Look::Harmless;
}

bool isHexValue(Scan &scan, QStringView value)
{
    static const Regex hex("^(?:(?:0x)?[[:xdigit:]]{16,}|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})$");
    return value.size() >= shortestGenerated && scan.matches(hex, value);
}

/// Whether slashes separate folders, and are not the chance slashes of Base64.
bool isPath(QStringView value)
{
    if (!value.contains(u'/'))
        return false;
    const QList<QStringView> folders = value.split(u'/', Qt::SkipEmptyParts);
    const auto isFolderName = [](QStringView name) {
        return name.size() >= 4
            && std::ranges::all_of(name, [](QChar c) { return c.isLower() || c == u'-' || c == u'_'; });
    };
    return readsAsWords(value) || (folders.size() > 1 && isFolderName(folders.first()) && !value.contains(u'+'));
}

/// The look of a value without spaces, by the kinds of character that it mixes.
Look lookOfMixture(QStringView value)
{
    const auto count = [&](auto test) { return std::ranges::count_if(value, test); };
    const auto digits = count(isAsciiDigit);
    const auto capitals = count([](QChar c) { return c.isUpper(); });
    const auto smallLetters = count([](QChar c) { return c.isLower(); });
    const auto symbols = count([](QChar c) { return isOneOf(c, u"!@#$%^&*?+~="); });
    const bool hasBothCases = capitals > 0 && smallLetters > 0;
    // Half of a run of random letters are capitals; of a name in camel case, far fewer.
    const bool isCamelCase = hasBothCases && digits + symbols == 0 && capitals * 3 < smallLetters * 2;
    const bool isWords = isCamelCase || readsAsWords(value);
    if (!isWords && value.size() >= shortestGenerated && (digits > 0 || hasBothCases))
        return Look::Generated;
    if (digits + symbols == 0)
        return isWords || !hasBothCases ? lookOfWords(value) : Look::Mixed;
    if (value.size() < 5)
        return Look::Harmless;
    if (isWords && symbols == 0 && count([](QChar c) { return isOneOf(c, u"-_.:"); }) > 0)
        return Look::Slug;
    const bool followsRules = digits > 0 && (symbols > 0 || (hasBothCases && (digits > 1 || !isWords)));
    return value.size() >= 8 && followsRules ? Look::Strong : Look::Mixed;
}

} // namespace

Look lookOf(Scan &scan, QStringView value)
{
    if (value.size() < 4 || std::ranges::any_of(value, isUnspaced))
        return Look::Harmless;
    if (std::ranges::all_of(value, isAsciiDigit))
        return Look::Digits;
    // A plain word needs no pattern, so that most prose is scanned without compiling one.
    if (value.size() < shortestGenerated && std::ranges::all_of(value, [](QChar c) { return c.isLower(); }))
        return value.startsWith(u"xxx") || value.startsWith(u"your") || isExample(value) ? Look::Harmless
                                                                                         : lookOfWords(value);
    if (std::ranges::none_of(value, [](QChar c) { return c.isLetter(); }) || standsForValue(scan, value))
        return Look::Harmless;
    if (isHexValue(scan, value))
        return Look::Hex;
    if (isPath(value) || isTechnicalTerm(scan, value))
        return Look::Harmless;
    if (value.contains(u' '))
        return value.contains(u'=') || value.contains(u" -") ? Look::Harmless : lookOfWords(value);
    return lookOfMixture(value);
}

} // namespace capsule::secrets
