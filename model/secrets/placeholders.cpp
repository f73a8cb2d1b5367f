#include "model/secrets/placeholders.h"

#include "model/secrets/scan.h"
#include "model/secrets/sieve.h"

#include <array>

namespace capsule::secrets {
namespace {

/// Whether more than half of a value only repeats or counts: "0000", "abcdef", "123456".
bool isMostlyFiller(QStringView value)
{
    qsizetype filler = 0;
    qsizetype run = 1;
    for (qsizetype i = 1; i <= value.size(); ++i) {
        const int step = i < value.size() ? value[i].toLower().unicode() - value[i - 1].toLower().unicode() : -1;
        if (step == 0 || step == 1) {
            ++run;
            continue;
        }
        filler += run >= 4 ? run : 0;
        run = 1;
    }
    return filler * 2 > value.size();
}

/// A word, a number, a word with a number, or words in camel case.
bool isWordLike(QStringView piece)
{
    constexpr qsizetype longestWord = 15;
    qsizetype humps = 0;
    qsizetype numbers = 0;
    qsizetype longest = 0;
    qsizetype run = 0;
    for (qsizetype i = 0; i < piece.size(); ++i) {
        const QChar before = i > 0 ? piece[i - 1] : u'-';
        if (piece[i].isDigit()) {
            numbers += before.isDigit() ? 0 : 1;
            continue;
        }
        if (!before.isLetter() || (piece[i].isUpper() && before.isLower())) {
            ++humps;
            run = 0;
        }
        longest = std::max(longest, ++run);
    }
    if (numbers > 1 || longest > longestWord)
        return false;
    if (piece.size() <= longestWord && humps <= 2)
        return true;
    const auto smallLetters = std::ranges::count_if(piece, [](QChar c) { return c.isLower(); });
    const auto vowels = std::ranges::count_if(piece, [](QChar c) { return isOneOf(c, u"aeiouAEIOU"); });
    return smallLetters >= humps * 3 && smallLetters * 3 >= piece.size() * 2 && vowels * 4 >= piece.size();
}

/// The total length of the runs of letters and digits that are not like words.
qsizetype drawnLength(QStringView value)
{
    qsizetype drawn = 0;
    for (qsizetype start = 0; start < value.size();) {
        qsizetype end = start;
        while (end < value.size() && value[end].isLetterOrNumber())
            ++end;
        drawn += isWordLike(value.sliced(start, end - start)) ? 0 : end - start;
        start = end + 1;
    }
    return drawn;
}

} // namespace

bool isExample(QStringView value)
{
    // Fragments of the samples in the manuals of JWT, Stripe, GitHub, Telegram, the Azure storage emulator and UUIDs.
    static constexpr std::array<QStringView, 9> documented{u".eyJzdWIiOiIxMjM0NTY3ODkw",
                                                           u"4eC39HqLyjWD",
                                                           u"BQokikJOvBiI",
                                                           u"16C7e42F292c",
                                                           u"AAHdqTcvCH1v",
                                                           u"Eby8vdM02xNO",
                                                           u"ABC-DEF1234",
                                                           u"e29b-41d4-a716",
                                                           u"e89b-12d3-a456"};
    // The samples in the manuals of AWS end in EXAMPLE or EXAMPLEKEY.
    return holdsAnyWord(value, {u"xxxxxx", u"placeholder", u"yourtoken"}) || value.right(12).contains(u"EXAMPLE")
        || (holdsAnyWord(value, {u"example", u"redacted", u"changeme", u"yourapi"}) && !isMostlyRandom(value))
        || std::ranges::any_of(
               documented,
               [&](QStringView fragment) { return value.size() >= fragment.size() && value.contains(fragment); })
        || isMostlyFiller(value);
}

bool isMostlyRandom(QStringView value)
{
    const qsizetype drawn = drawnLength(value);
    return drawn >= 20 && drawn * 2 > value.size() && !holdsAnyWord(value, {u"xxxxx", u"passw", u"secret"});
}

bool readsAsWords(QStringView value)
{
    return drawnLength(value) == 0;
}

} // namespace capsule::secrets
