#include "model/canon/gist.h"

#include "model/canon/topics.h"
#include "model/canon/wording.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qsizetype longestGist = 2000;

size_t hashOfStem(QStringView word)
{
    for (const QLatin1StringView ending :
         {"ations"_L1, "ation"_L1, "ing"_L1, "ies"_L1, "ed"_L1, "ly"_L1, "es"_L1, "s"_L1, "e"_L1, "y"_L1}) {
        if (word.size() > ending.size() + 2 && word.endsWith(ending) && !word.endsWith(u"ss")) {
            word.chop(ending.size());
            break;
        }
    }
    // "committing" and "commit", "validation" and "validate".
    if (word.size() > 3 && word.back().isLetter() && word.back() == word[word.size() - 2])
        word.chop(1);
    return qHash(word.size() > 6 && word.endsWith(u"at") ? word.chopped(2) : word);
}

/// For the stem of each word, the stem of the first word of its group.
QHash<size_t, size_t> firstOfEachGroup(const QList<QStringList> &groups)
{
    QHash<size_t, size_t> firsts;
    for (const QStringList &group : groups) {
        for (const QString &word : group)
            firsts.insert(hashOfStem(word), hashOfStem(group.first()));
    }
    return firsts;
}

Gist::Terms termsIn(QStringView text)
{
    static const QHash<size_t, size_t> synonyms = firstOfEachGroup(ruleWords().synonyms);
    const QStringList words = wordsOf(text);
    Gist::Terms terms;
    for (qsizetype i = 0; i < words.size(); ++i) {
        // One ideograph says little; two in a row are about a word.
        if (isUnspacedScript(words[i].front())) {
            if (i + 1 < words.size() && isUnspacedScript(words[i + 1].front()))
                terms += qHash(words[i] + words[i + 1]);
        } else if (!ruleWords().idle.contains(words[i])) {
            const size_t stem = hashOfStem(words[i]);
            terms += synonyms.value(stem, stem);
        }
    }
    return terms;
}

/// A path is one thing, and must not outweigh what is said about it.
QString withShortPaths(QStringView rule)
{
    static const Pattern path(uR"((?<![\w.-])(?:[\w.-]++/)++([\w-]++)\.[a-z]{1,5}\b)"_s);
    const QString text = rule.left(longestGist).toString();
    return text.contains(u'/') ? path.replacedIn(text, u"\\1"_s) : text;
}

Gist::Terms asTermSet(Gist::Terms terms)
{
    std::ranges::sort(terms);
    terms.erase(std::ranges::unique(terms).begin(), terms.end());
    return terms;
}

Gist::Terms termsWithout(const Gist::Terms &terms, const Gist::Terms &others)
{
    Gist::Terms rest;
    std::ranges::set_difference(terms, others, std::back_inserter(rest));
    return rest;
}

/// Where the ban in a clause starts, or else its end. "Logs must not hold names" is a ban as a whole, and "Use pnpm,
/// not npm" from its third word.
qsizetype startOfBan(QStringView clause)
{
    static const Pattern negation(
        uR"((\b(?:(?:must|should|may|shall|is|are) (?:not|never)|cannot|forbidden|banned|prohibited)\b|)"
        uR"((?<!\bdo)n['’]t\b|ない|금지|않)|)"
        uR"(\b(?:never|not|no|don['’]t|avoid|stop|instead of|rather than|nunca|não|jamais|pas|nie|niemals|nicht|kein\w*|)"
        uR"(не|никогда|нельзя)\b(?!-)|不要|禁止|不得|不能)"_s);
    // "Never push without tests" asks for tests.
    static const Pattern secondNegation(uR"(\b(?:without|unless|until|forget|skip)\b)"_s);
    const QRegularExpressionMatch match = negation.find(clause);
    if (!match.hasMatch() || secondNegation.isIn(clause.sliced(match.capturedEnd())))
        return clause.size();
    return match.hasCaptured(1) ? 0 : match.capturedStart();
}

bool forbidsWhatIsAsked(const Gist &ban, const Gist &other)
{
    // A ban of one word must be about the same thing in its other words too.
    return !ban.denied.isEmpty() && sharedTerms(ban.denied, other.asked) == ban.denied.size()
        && likeness(ban, other) >= 0.7;
}

bool differInOneChoice(const Gist &first, const Gist &second)
{
    static const QHash<size_t, size_t> rivals = firstOfEachGroup(ruleWords().rivals);
    const Gist::Terms mine = termsWithout(first.terms, second.terms);
    const Gist::Terms theirs = termsWithout(second.terms, first.terms);
    if (mine.size() != 1 || theirs.size() != 1 || first.terms.size() < 2)
        return false;
    const bool areAsked = first.asked.contains(mine.first()) && second.asked.contains(theirs.first());
    const bool areRivals = rivals.contains(mine.first()) && rivals.value(mine.first()) == rivals.value(theirs.first());
    const bool areNumbers = first.numbers == mine && second.numbers == theirs && first.terms.size() > 2;
    return (areAsked && areRivals) || areNumbers;
}

} // namespace

Gist gistOf(QStringView rule, bool isUnderBans)
{
    static const Pattern clause(
        uR"((?:(?![.;:!]\s|[。；—–()]|\s-\s|\n\s*[-*]\s|,\s(?:use|prefer|always|but|only)\b)(?s:.))+)"_s);
    static const Pattern literal(uR"(`[^`\n]+`|(\b\d+\b))"_s);
    const QString text = withShortPaths(rule);
    Gist::Terms asked;
    Gist::Terms denied;
    for (const QRegularExpressionMatch &match : clause.findAll(text)) {
        const QStringView words = match.capturedView();
        const qsizetype ban = isUnderBans ? 0 : startOfBan(words);
        asked += termsIn(words.first(ban));
        denied += termsIn(words.sliced(ban));
        const bool endsInColon = QStringView(text).sliced(match.capturedEnd()).startsWith(u':');
        if (!isBlank(words))
            isUnderBans = endsInColon && introducesBans(words);
    }
    Gist::Terms exact;
    Gist::Terms numbers;
    for (const QRegularExpressionMatch &match : literal.findAll(rule.left(longestGist))) {
        exact += qHash(match.capturedView());
        numbers += termsIn(match.capturedView(1));
    }
    asked = asTermSet(asked);
    denied = asTermSet(denied);
    return {asTermSet(asked + denied), termsWithout(denied, asked), termsWithout(asked, denied), asTermSet(exact),
            asTermSet(numbers)};
}

Gist topicOf(QStringView text)
{
    return {.terms = asTermSet(termsIn(withShortPaths(text)))};
}

qsizetype sharedTerms(const Gist::Terms &first, const Gist::Terms &second)
{
    qsizetype shared = 0;
    for (auto a = first.begin(), b = second.begin(); a != first.end() && b != second.end();) {
        const std::strong_ordering order = *a <=> *b;
        shared += int(order == 0);
        a += int(order <= 0);
        b += int(order >= 0);
    }
    return shared;
}

double likeness(const Gist &first, const Gist &second)
{
    const auto shared = double(sharedTerms(first.terms, second.terms));
    if (shared == 0)
        return 0;
    const auto smaller = double(std::min(first.terms.size(), second.terms.size()));
    const auto larger = double(std::max(first.terms.size(), second.terms.size()));
    // A rule that gained its reason is still that rule, though most of its words are new.
    const bool hasGrown = shared >= 2 && shared >= 0.9 * smaller && larger <= 4 * smaller;
    const double dice = 2 * shared / (smaller + larger);
    // One word in common is chance, unless it is all that both have.
    return shared == 1 && larger > 1 ? dice * 0.7 : std::max(dice, hasGrown ? 0.6 : 0);
}

bool leanApart(const Gist &first, const Gist &second)
{
    const qsizetype opposed = sharedTerms(first.denied, second.asked) + sharedTerms(first.asked, second.denied);
    return opposed > 0 && 2 * opposed >= sharedTerms(first.terms, second.terms);
}

bool contradict(const Gist &first, const Gist &second)
{
    return forbidsWhatIsAsked(first, second) || forbidsWhatIsAsked(second, first) || differInOneChoice(first, second);
}

bool nameOtherThings(const Gist &first, const Gist &second)
{
    return sharedTerms(first.exact, second.exact) < std::min(first.exact.size(), second.exact.size());
}

} // namespace capsule
