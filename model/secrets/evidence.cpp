#include "model/secrets/evidence.h"

#include "model/secrets/looks.h"
#include "model/secrets/vocabulary.h"

namespace capsule::secrets {
namespace {

/// Whether a word has the ending of one that describes: "rotated", "missing", "unavailable".
bool describes(QStringView word)
{
    static constexpr std::array<QStringView, 13> endings{u"ed",  u"ing", u"ly", u"ble", u"ion", u"ive",  u"less",
                                                         u"ent", u"ous", u"ic", u"al",  u"ary", u"rrect"};
    return std::ranges::any_of(endings, [&](QStringView ending) { return word.endsWith(ending, Qt::CaseInsensitive); });
}

bool isShortHash(QStringView word)
{
    return word.size() >= 7
        && std::ranges::all_of(word, [](QChar c) { return isAsciiDigit(c) || (c >= u'a' && c <= u'f'); });
}

/// Words alone are what prose is made of, so they need the firmest ties.
bool areWordsPassword(const Scan &scan, const Label &label, Link link, const Value &value)
{
    const QStringView words = value.range.of(scan.text());
    const bool isPhrase = partsOf(words).size() >= 3;
    if (!label.isPlain || link == Link::Nearby || (!isPhrase && describes(words)))
        return false;
    if (link == Link::Adjacent) {
        const bool isOption = scan.text().first(label.range.start).endsWith(u"--");
        return isOption
            || (value.isQuoted && (label.noun == Noun::Passphrase || followsAccount(scan, label.range.start)));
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
        // Of the loose labels, only "pass" is often followed by the name of a test or by a commit.
        return label.isPlain ? link >= Link::Adjacent : link >= Link::Stated && label.range.length() != 4;
    case Look::Mixed:
        return label.isPlain ? link >= Link::Adjacent
                             : link >= Link::Stated && !isShortHash(value.range.of(scan.text()));
    case Look::Strong:
    case Look::Generated:
        return label.isPlain || link >= Link::Adjacent;
    }
    return false;
}

bool isPin(Scan &scan, const Label &label, Link link, const Value &value)
{
    static const Regex code(R"(^(?:\d{4,10}#?|(?!\d{4}-\d\d-)(?=.*\d)[A-Za-z\d]{3,6}(?:[ -][A-Za-z\d]{3,6}){1,5})$)");
    // In small letters, "pin" is mostly said of versions and of chips.
    const bool mayBeVerb = label.range.of(scan.text()).sliced(1) == u"in";
    const QStringView text = value.range.of(scan.text());
    return link >= (mayBeVerb ? Link::Stated : Link::Adjacent) && text.size() >= 4
        && (label.range.length() > 3 || std::ranges::none_of(text, [](QChar c) { return c.isLetter(); }))
        && scan.matches(code, text);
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
        return isSigningSecret && text.size() >= 8 && !describes(text);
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
        return link == Link::Assigned || (!isKeyId && (link > Link::Nearby || (label.isPlain && text.size() == 32)));
    }
    case Look::Generated:
        // Services give their ids a prefix: dpl_, req_.
        return link > Link::Nearby || (text.size() >= (label.isPlain ? 20 : 28) && !text.first(8).contains(u'_'));
    }
    return false;
}

} // namespace

bool reportIfLikely(Scan &scan, const Label &label, Link link, const Value &value)
{
    // Most words of a sentence end here, before any pattern is compiled.
    const QStringView text = value.range.of(scan.text());
    const bool mayBeWords = link > Link::Nearby && (label.isForPeople() || label.noun == Noun::Secret);
    if (!mayBeWords && text.size() < 16 && std::ranges::none_of(text, isAsciiDigit))
        return false;
    bool isLikely = false;
    if (label.noun == Noun::Pin) {
        isLikely = isPin(scan, label, link, value);
    } else {
        const Look look = lookOf(scan, text);
        isLikely = label.isForPeople() ? isPassword(scan, label, link, value, look)
                                       : isMachineSecret(scan, label, link, value, look);
    }
    if (isLikely)
        scan.report(wholeRange(scan, value), kindOf(label.noun));
    return isLikely;
}

} // namespace capsule::secrets
