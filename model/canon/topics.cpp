#include "model/canon/topics.h"

#include "model/canon/wording.h"
#include "model/outline/vocabulary.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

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
        uR"(anti-?patterns?|not to|nunca|jamais|niemals|нельзя)(?: do| use| touch| change| edit| modify)?(?: this| these| the following)?|)"
        uR"(禁止(?:事项|事項)?|금지(?: 사항)?)(?:\W*\([^()]*\))?\W*\z)"_s);
    return bans.isIn(introduction.right(200));
}

std::optional<ItemRef> leadInRefOf(const Outline &outline, ItemRef ref)
{
    if (!outline.item(ref).isListItem())
        return std::nullopt;
    // Each item of a list asks this, so the work would grow with the square of an endless one.
    constexpr qsizetype longestList = 500;
    const qsizetype first = std::max<qsizetype>(0, ref.item - longestList);
    while (ref.item > first && outline.item(ref).isListItem())
        --ref.item;
    const QStringView text = outline.item(ref).kind == Block::Kind::Paragraph ? outline.contentOf(ref) : QStringView();
    return text.endsWith(u':') || text.endsWith(u'：') || text.endsWith(u"**") ? std::optional(ref) : std::nullopt;
}

QStringView leadInOf(const Outline &outline, ItemRef ref)
{
    const std::optional<ItemRef> leadIn = leadInRefOf(outline, ref);
    return leadIn ? outline.contentOf(*leadIn) : QStringView();
}

bool isInListOfBans(const Outline &outline, ItemRef ref)
{
    const Section &section = outline.sections[ref.section];
    // The header also holds what comes before the title.
    const bool isUnderHeading = section.heading.start < outline.item(ref).range.start;
    return (isUnderHeading && introducesBans(section.title)) || introducesBans(leadInOf(outline, ref));
}

QStringList subjectWordsOf(QStringView heading)
{
    static const QStringList general =
        u"agent agents best code coding common core critical current development general golden ground hard "
        "important key mandatory naming negotiables non operational policies policy practices production project "
        "repository run standards style working note notes misc miscellaneous other new added more things following "
        "here remember context session details codigo padroes gerais generales pflicht allgemeine"_s.split(u' ');
    QStringList words = wordsOf(headingKey(heading));
    words.removeIf([](const QString &word) {
        return ruleWords().idle.contains(word) || general.contains(word)
            || meaningOfHeading(word).meaning == Concept::Rules;
    });
    return words;
}

bool isForAnyRule(const Section &section)
{
    static const Pattern otherWordsForRules(uR"(cod(?:e|ing) style|best practices|standards)"_s);
    if (section.ownMeaning.meaning != Concept::Rules && !otherWordsForRules.isIn(section.key))
        return false;
    return section.ownMeaning.isExact || subjectWordsOf(section.title).isEmpty();
}

} // namespace capsule
