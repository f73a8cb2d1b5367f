#include "model/canon/topics.h"

#include "model/compare/pairing.h"
#include "model/outline/vocabulary.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// The words of a heading that name its subject: "commit" in "Important commit guidelines".
QStringList subjectWords(const Section &section)
{
    static const QStringList general =
        u"agent agents best code coding common core critical current development general golden ground hard "
        "important key mandatory naming negotiables non operational policies policy practices production project "
        "repository run standards style working codigo padroes gerais generales pflicht allgemeine"_s.split(u' ');
    QStringList words = wordsOf(section.key);
    words.removeIf([](const QString &word) {
        const bool isIdle = !isUnspacedScript(word.front()) && similarity(word, word) == 0;
        return isIdle || general.contains(word) || meaningOfHeading(word).meaning == Concept::Rules;
    });
    return words;
}

/// The part of a heading's subject that the rule names, from 0 to 1.
double subjectShare(const Section &section, const QString &rule)
{
    const QStringList words = subjectWords(section);
    if (words.isEmpty())
        return 0;
    if (isUnspacedScript(words.first().front()))
        return rule.contains(words.join(QString())) ? 1 : 0;
    const auto named = std::ranges::count_if(words, [&](const QString &word) { return similarity(word, rule) > 0; });
    return double(named) / double(words.size());
}

} // namespace

bool forbids(QStringView rule)
{
    static const Pattern negation(
        uR"(\b(?:never|not|no|cannot|avoid|forbidden|banned|stop|nunca|não|jamais|pas|nie|niemals|nicht|kein\w*|не|никогда|нельзя)\b|)"
        uR"(n['’]t\b|不要|禁止|不得|不能|ない|금지|않)"_s);
    return negation.isIn(withoutCode(rule, u' '));
}

bool introducesBans(QStringView introduction)
{
    static const Pattern bans(
        uR"((?:\b(?:(?:do|must|should) not|(?<!and |& |/ )don['’]?ts?|never|avoid|forbidden|prohibited|banned|)"
        uR"(anti-?patterns?|not to|nunca|jamais|niemals|нельзя)(?: do| use)?(?: this| these| the following)?|)"
        uR"(禁止(?:事项|事項)?|금지(?: 사항)?)(?:\W*\([^()]*\))?\W*\z)"_s);
    return bans.isIn(introduction.right(200));
}

QStringView leadInOf(const Outline &canon, ItemRef ref)
{
    if (!canon.item(ref).isListItem())
        return {};
    while (ref.item > 0 && canon.item(ref).isListItem())
        --ref.item;
    const QStringView text = canon.item(ref).kind == Block::Kind::Paragraph ? canon.contentOf(ref) : QStringView();
    return text.endsWith(u':') || text.endsWith(u'：') || text.endsWith(u"**") ? text : QStringView();
}

bool isForAnyRule(const Section &section)
{
    static const Pattern otherWordsForRules(uR"(cod(?:e|ing) style|best practices|standards)"_s);
    const HeadingMeaning heading = meaningOfHeading(section.title);
    if (heading.meaning != Concept::Rules && !otherWordsForRules.isIn(section.key))
        return false;
    return heading.isExact || subjectWords(section).isEmpty();
}

double affinity(const Outline &canon, qsizetype section, const QString &rule)
{
    const Section &which = canon.sections[section];
    const bool listsOtherThings = which.meaning == Concept::Commands || which.meaning == Concept::References
        || which.meaning == Concept::State || which.meaning == Concept::Done;
    if (listsOtherThings)
        return 0;
    double best = 0;
    for (const Item &item : which.items) {
        if (item.isListItem())
            best = std::max(best, similarity(canon.textOf(item.content), rule));
    }
    const double share = section > 0 ? subjectShare(which, rule) : 0;
    return best + 0.4 * share + (share > 0 && which.meaning == Concept::Rules ? 0.15 : 0);
}

} // namespace capsule
