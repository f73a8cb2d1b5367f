#include "model/secrets/looks.h"

#include "model/secrets/harmless.h"
#include "model/secrets/placeholders.h"
#include "model/secrets/sieve.h"
#include "model/secrets/vocabulary.h"

#include <ranges>

namespace capsule::secrets {
namespace {

constexpr qsizetype shortestGenerated = 16;

bool standsForValue(Scan &scan, QStringView value)
{
    return isStandIn(scan, value) || isPlaceholder(scan, value)
        || (value.size() >= shortestGenerated && isExample(value));
}

/// Whether a word in small letters stands for a value: "yourkey", "suasenha".
bool isPlaceholderWord(QStringView word)
{
    const auto splitsAt = [&](qsizetype at) {
        return vocabulary().placeholderOwners.has(word.first(at)) && vocabulary().defaults.has(word.sliced(at));
    };
    return word.startsWith(u"xxx") || word.startsWith(u"your") || isExample(word)
        || std::ranges::any_of(std::views::iota(qsizetype(2), word.size()), splitsAt);
}

bool isEverydayWord(QStringView word)
{
    const Vocabulary &words = vocabulary();
    return words.ordinary.hasInAnyCase(word) || words.defaults.hasInAnyCase(word) || words.attributes.hasInAnyCase(word)
        || words.placeholderWords.hasInAnyCase(word);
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

/// Whether a value is what password generators make: symbols among letters that form no word. By chance it may hold
/// the slash of a path or the bracket of a call.
bool isScrambled(Scan &scan, QStringView value)
{
    static const Regex orderly(R"(^[^A-Za-z\d]|[a-z]{5}|[A-Z]{6}|[\s\\]|a-z|A-Z|://|\$\{|\*\*|\.\.|%[[:xdigit:]]{2})");
    if (value.size() < 10 || !hasPasswordSymbol(value))
        return false;
    qsizetype turns = 0;
    for (qsizetype i = 1; i < value.size(); ++i)
        turns +=
            (value[i].isUpper() && value[i - 1].isLower()) || (value[i].isLetter() && value[i - 1].isDigit()) ? 1 : 0;
    return turns >= 2 && turns * 10 >= value.size() && !scan.matches(orderly, value);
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

bool hasPasswordSymbol(QStringView value)
{
    return holdsAnyOf(value, u"!@#$%^&*");
}

Look lookOf(Scan &scan, QStringView value)
{
    if (value.size() < 4 || std::ranges::any_of(value, isUnspaced))
        return Look::Harmless;
    if (std::ranges::all_of(value, isAsciiDigit))
        return Look::Digits;
    if (value.endsWith(u'?') && std::ranges::all_of(value.chopped(1), [](QChar c) { return c.isLetter(); }))
        return Look::Harmless;
    if (value.endsWith(u'!') && value.front().isLower() && vocabulary().ordinary.has(value.chopped(1)))
        return Look::Harmless;
    // A plain word needs no pattern, so that most prose is scanned without compiling one.
    if (value.size() < shortestGenerated && std::ranges::all_of(value, [](QChar c) { return c.isLower(); }))
        return isPlaceholderWord(value) ? Look::Harmless : lookOfWords(value);
    if (isScrambled(scan, value))
        return std::max(lookOfMixture(value), Look::Strong);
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
