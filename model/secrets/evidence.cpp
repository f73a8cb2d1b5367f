#include "model/secrets/evidence.h"

#include "model/secrets/looks.h"
#include "model/secrets/placeholders.h"
#include "model/secrets/sieve.h"
#include "model/secrets/vocabulary.h"

namespace capsule::secrets {
namespace {

/// Whether a word has the ending of one that describes: "rotated", "missing", "unavailable".
bool describes(QStringView word)
{
    static constexpr std::array<QStringView, 15> endings{u"ed",  u"ing",  u"ly",    u"ble", u"ion",
                                                         u"ive", u"less", u"ent",   u"ous", u"ic",
                                                         u"al",  u"ary",  u"rrect", u"ful", u"proof"};
    return std::ranges::any_of(endings, [&](QStringView ending) { return word.endsWith(ending, Qt::CaseInsensitive); });
}

/// Whether words are a message or a caption, such as a translation file gives for the key "password".
bool isSentence(QStringView words)
{
    const qsizetype space = words.indexOf(u' ');
    if (space < 0 || space + 1 == words.size())
        return false;
    return (words.front().isUpper() && words[space + 1].isLower()) || holdsAnyOf(words, u",:");
}

/// Whether a value has what password rules ask for and the names in code lack: a symbol, or a word and then a number.
bool isChosenByRules(QStringView value)
{
    return hasPasswordSymbol(value) || !readsAsWords(value)
        || (isAsciiDigit(value.back()) && !holdsAnyOf(value, u"_.:=") && partsOf(value).size() <= 3);
}

/// Whether a value is built as a name in code, an image or a file is, which a loose tie to a label cannot outweigh.
bool isBuiltLikeName(Scan &scan, QStringView value)
{
    static const Regex name(R"([\\|\[\]{}()]|[a-z]{3}[.:]\w|[A-Z][a-z]{9,}$)");
    return scan.matches(name, value);
}

/// Whether a slug is what a secret is called in a store: bot-token-staging2, or whatever follows a bare --secret.
bool namesStoredSecret(const Scan &scan, const Label &label, QStringView slug)
{
    if (scan.at(label.range.end - 1).isUpper() || std::ranges::any_of(slug, [](QChar c) { return c.isUpper(); }))
        return false;
    const bool isOption = scan.text().first(label.range.start).endsWith(u"--");
    if (isOption && label.noun == Noun::Secret)
        return true;
    QString words = slug.toString();
    words.removeIf(isAsciiDigit);
    const WordList &environments = vocabulary().environments;
    return vocabulary().credentials.hasPartOf(words) && (environments.hasPartOf(words) || environments.hasPartOf(slug));
}

/// Whether an address is followed by a key, as in https://host/api|KEY. Only in an assignment may a slash lead to it.
bool isAddressWithKey(Scan &scan, Link link, QStringView value)
{
    static const Regex address(
        R"(^(?:(?:https?|wss?)://|[\w.+-]+@)?(?:localhost|[\w-]+\.[\w.-]+)[^\s@?=]*([|:;,#/])([\w+-]{20,}=*)$)");
    const auto match = scan.match(address, value);
    return match.hasMatch() && link >= (match.capturedView(1) == u"/" ? Link::Assigned : Link::Stated)
        && lookOf(scan, match.capturedView(2)) >= Look::Hex;
}

/// Whether words are joined as a variable, a scope or a module is: retryCount, go_player, files:read.
bool isIdentifier(QStringView words)
{
    return words.front().isLower() && !words.contains(u' ')
        && (holdsAnyOf(words, u"_:") || std::ranges::any_of(words, [](QChar c) { return c.isUpper(); }));
}

/// Whether words are a part of code that the label also is a part of, and no literal given to it.
bool areWordsCode(const Scan &scan, const Label &label, Link link, const Value &value)
{
    constexpr qsizetype longestConnector = 8;
    const QChar afterLabel = scan.at(label.range.end);
    const bool isArgument = !value.isQuoted && isOneOf(scan.at(value.next), u",)");
    // In "the `DB_PASS=` line", the assignment has ended with its code span.
    if (link == Link::Assigned && scan.text().sliced(label.range.end).startsWith(u"=` "))
        return !value.isQuoted;
    if (link == Link::Assigned)
        return isArgument && scan.at(label.range.start).isLower() && isOneOf(scan.at(label.range.start - 1), u"( ");
    // The label is itself quoted: 'password' | 'date', or the `--password` argument.
    if (link == Link::Adjacent && (afterLabel == u'\'' || (afterLabel == u'`' && !value.isQuoted)))
        return true;
    return isIdentifier(value.range.of(scan.text()))
        && (isArgument || link == Link::Adjacent || value.range.start - label.range.end > longestConnector)
        && !scan.text().first(label.range.start).endsWith(u"--");
}

/// Words alone are what prose is made of, so they need the firmest ties.
bool areWordsPassword(const Scan &scan, const Label &label, Link link, const Value &value)
{
    const QStringView words = value.range.of(scan.text());
    const bool isPhrase = partsOf(words).size() >= 3;
    if (!label.isPlain || link <= Link::Nearby || (!isPhrase && describes(words)))
        return false;
    if ((label.noun == Noun::Password && isSentence(words)) || areWordsCode(scan, label, link, value))
        return false;
    // What follows "Passwords:" is mostly a rule for them, and what follows "PASS:" is what a test checks.
    const QStringView spelling = label.range.of(scan.text());
    if (spelling.endsWith(u"words", Qt::CaseInsensitive) && label.noun == Noun::Password)
        return false;
    if (spelling == u"PASS" && words.contains(u' ') && !value.isQuoted)
        return false;
    if (link == Link::Adjacent) {
        const bool isOption = scan.text().first(label.range.start).endsWith(u"--");
        const bool isCaption = label.noun == Noun::Password && words.front().isUpper() && words.contains(u' ');
        const bool mayBeValue = value.isQuoted && !words.contains(u'_') && !isCaption;
        return isOption || (mayBeValue && (label.noun == Noun::Passphrase || followsAccount(scan, label.range.start)));
    }
    if (link == Link::Assigned || value.isQuoted)
        return true;
    if (!endsClause(scan, value.next))
        return false;
    if (isPhrase)
        return label.allowsBareWord || !words.contains(u' ');
    return label.allowsBareWord && words.size() >= 6
        && std::ranges::all_of(words, [](QChar c) { return c >= u'a' && c <= u'z'; });
}

bool isPassword(const Scan &scan, const Label &label, Link link, const Value &value, Look look)
{
    const QStringView text = value.range.of(scan.text());
    // A mnemonic is a credential only as a wallet's twelve or more words.
    if (label.range.of(scan.folded()).startsWith(u"mnemonic") && text.count(u' ') < 11)
        return false;
    if (label.mayBeVerdict)
        return link >= Link::Adjacent && look == Look::Strong && hasPasswordSymbol(text);
    // After a dash or in the next cell comes the commit that did the work.
    if (link < Link::Stated && text.size() == 7 && isShortHash(text) && look != Look::Digits)
        return false;
    switch (look) {
    case Look::Harmless:
        return false;
    case Look::Word:
    case Look::Phrase:
        return areWordsPassword(scan, label, link, value);
    case Look::Digits:
        return label.isPlain && (link >= Link::Stated || (link == Link::Adjacent && value.range.length() >= 6));
    case Look::Slug:
    case Look::Hex:
        // In a sentence or the next cell, GATEWAY-04 is a requirement or a ticket.
        if (look == Look::Slug && link < Link::Stated && text.toString().isUpper())
            return false;
        // Of the loose labels, only "pass" is often followed by the name of a test or by a commit.
        return label.isPlain ? link >= Link::Adjacent : link >= Link::Stated && label.range.length() != 4;
    case Look::Mixed:
        // Without a digit it may be an exclamation or a product's name: "password (important!)", "PostgreSQL".
        if (std::ranges::none_of(text, isAsciiDigit) && link < Link::Stated && !value.isQuoted)
            return false;
        return label.isPlain ? link >= Link::Adjacent : link >= Link::Stated && !isShortHash(text);
    case Look::Strong:
    case Look::Generated:
        return link >= Link::Adjacent || (label.isPlain && isChosenByRules(text));
    }
    return false;
}

bool isPin(Scan &scan, const Label &label, Link link, const Value &value)
{
    static const Regex code(R"(^(?:\d{4,10}#?|(?!\d{4}-\d\d-)(?=.*\d)[A-Za-z\d]{3,6}(?:[ -][A-Za-z\d]{3,6}){1,5})$)");
    // A longer name, such as PIN_COLORS or pin-header, is about another kind of pin.
    static const Regex otherName(R"(^pin[_-](?!code|n(?:o|um)))");
    // In small letters, "pin" is mostly said of versions and of chips.
    const bool mayBeVerb = label.range.of(scan.text()).sliced(1) == u"in";
    const QStringView text = value.range.of(scan.text());
    return link >= (mayBeVerb ? Link::Stated : Link::Adjacent) && text.size() >= 4
        && (label.range.length() > 3 || std::ranges::none_of(text, [](QChar c) { return c.isLetter(); }))
        && scan.matches(code, text)
        && (!scan.matches(otherName, label.range.of(scan.folded()))
            || vocabulary().environments.hasPartOf(label.range.of(scan.text())));
}

bool isMachineSecret(const Scan &scan, const Label &label, Link link, const Value &value, Look look)
{
    const QStringView text = value.range.of(scan.text());
    const bool isSigningSecret =
        label.noun == Noun::Secret && link == Link::Assigned && scan.at(label.range.start).isUpper();
    switch (look) {
    case Look::Harmless:
        return false;
    case Look::Word:
    case Look::Phrase:
        return isSigningSecret && text.size() >= 8 && !describes(text) && !vocabulary().prepositions.hasPartOf(text);
    case Look::Digits:
        return label.isPlain && link >= Link::Stated && text.size() >= 12;
    case Look::Slug:
        return label.isPlain
            && (link == Link::Assigned
                || (link == Link::Stated && partsOf(text).size() >= 4 && text.toString().isUpper()));
    case Look::Mixed:
        return label.isPlain && link >= Link::Stated && (text.size() >= 8 || label.noun == Noun::Secret);
    case Look::Strong:
        return label.isPlain && link >= Link::Adjacent;
    case Look::Hex: {
        // OpenPGP prints a key's id and fingerprint in capitals, and 40 digits near a key are mostly a commit.
        const bool isKeyId =
            label.noun == Noun::Key && (text.size() == 16 || text.size() == 40) && text.toString().isUpper();
        return link == Link::Assigned
            || (!isKeyId && (link > Link::Nearby || (link == Link::Nearby && label.isPlain && text.size() == 32)));
    }
    case Look::Generated:
        // Services give their ids a prefix: dpl_, req_.
        return link > Link::Nearby || (text.size() >= (label.isPlain ? 20 : 28) && !text.first(8).contains(u'_'));
    }
    return false;
}

} // namespace

bool isShortHash(QStringView word)
{
    return word.size() >= 7
        && std::ranges::all_of(word, [](QChar c) { return isAsciiDigit(c) || (c >= u'a' && c <= u'f'); });
}

bool isLikelySecret(Scan &scan, const Label &label, Link link, const Value &value)
{
    // Most words of a sentence end here, before any pattern is compiled.
    const QStringView text = value.range.of(scan.text());
    const bool mayBeWords = link > Link::Nearby && (label.isForPeople() || label.noun == Noun::Secret);
    if (!mayBeWords && text.size() < 16 && std::ranges::none_of(text, isAsciiDigit))
        return false;
    if (label.noun == Noun::Pin)
        return isPin(scan, label, link, value);
    const Look look = lookOf(scan, text);
    if (look == Look::Harmless)
        return link >= Link::Stated && (label.isPlain || link == Link::Assigned) && text.size() > 24
            && isAddressWithKey(scan, link, text);
    // A word in brackets is a remark or a parameter.
    if ((look <= Look::Phrase || (look == Look::Slug && link < Link::Stated)) && scan.at(value.range.start - 1) == u'(')
        return false;
    if (link <= Link::Nearby && isBuiltLikeName(scan, text))
        return false;
    if (look == Look::Slug && namesStoredSecret(scan, label, text))
        return false;
    return label.isForPeople() ? isPassword(scan, label, link, value, look)
                               : isMachineSecret(scan, label, link, value, look);
}

bool reportIfLikely(Scan &scan, const Label &label, Link link, const Value &value)
{
    const bool isLikely = isLikelySecret(scan, label, link, value);
    if (isLikely)
        scan.report(wholeRange(scan, value), kindOf(label.noun));
    return isLikely;
}

} // namespace capsule::secrets
