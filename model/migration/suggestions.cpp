#include "model/migration/suggestions.h"

#include "model/base/tr.h"
#include "model/canon/topics.h"
#include "model/canon/wording.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

using Reason = Suggestion::Reason;

/// A longer one tells a story, whatever words it uses on the way.
constexpr qsizetype longestListItem = 600;
constexpr qsizetype longestParagraph = 350;

/// Lessons are kept in such sections, so a milder wording is enough there.
bool keepsLessons(Concept meaning)
{
    return meaning == Concept::Gotchas || meaning == Concept::Rules || meaning == Concept::Style;
}

bool tellsOfWork(const Section &section)
{
    const Concept meaning = section.meaning;
    return isOpenWork(meaning) || meaning == Concept::Done || meaning == Concept::Verified
        || meaning == Concept::CanonChanges || meaning == Concept::Mission
        || (!keepsLessons(meaning) && meaning != Concept::Decisions && namesOneTask(section.title));
}

/// Whether the heading alone makes a rule of a passage. A sub-heading with a subject of its own may hold anything.
bool isRuleByHeading(const Outline &outline, Passage passage, Firmness firmness)
{
    const bool isListed = outline.item(passage.item).isListItem() || passage.row > 0;
    if (isListed && isInListOfBans(outline, passage.item))
        return true;
    const Section *section = &outline.sections[passage.item.section];
    const bool isDirectlyUnder = !section->inheritsMeaning;
    while (section->inheritsMeaning && section->parent > 0)
        section = &outline.sections[section->parent];
    const bool namesRules = section->meaning == Concept::Rules && (!section->isGuessed || section->ownMeaning.isWhole);
    return namesRules && ((isListed && isDirectlyUnder) || firmness != Firmness::None);
}

std::optional<Reason> reasonToSuggest(const Outline &outline, Passage passage, int versions)
{
    const Section &section = outline.sections[passage.item.section];
    const Item &item = outline.item(passage.item);
    const QString words = wordsOf(outline, passage);
    if (item.isChecked || isFiller(words) || words.endsWith(u':'))
        return std::nullopt;
    const Firmness firmness = firmnessOf(words);
    if (isRuleByHeading(outline, passage, firmness))
        return Reason::Heading;
    const qsizetype length = passage.row > 0 ? words.size() : item.content.length();
    if (length > (item.isListItem() ? longestListItem : longestParagraph) || isPassing(words))
        return std::nullopt;
    if (tellsOfWork(section))
        return section.meaning == Concept::Done && opensAsRule(words) ? std::optional(Reason::Wording) : std::nullopt;
    const bool isLesson = item.isListItem() && keepsLessons(section.meaning);
    const bool isSurelyLesson = isLesson && (!section.isGuessed || section.meaning == Concept::Rules);
    if (firmness == Firmness::Firm || (firmness == Firmness::Mild && isSurelyLesson))
        return Reason::Wording;
    const bool mayLast =
        isSurelyLesson || (firmness == Firmness::Mild && (isLesson || section.meaning == Concept::Decisions));
    return mayLast && versions >= lastingVersions ? std::optional(Reason::Age) : std::nullopt;
}

QList<Passage> passagesOf(const Outline &outline, ItemRef ref)
{
    if (!outline.item(ref).isProse())
        return rowsOfTable(outline, ref);
    // A lead-in is a rule, together with its list, only if it says so itself.
    const QStringView content = outline.contentOf(ref);
    const bool onlyIntroduces = !itemsIntroducedBy(outline, ref).isEmpty()
        && (firmnessOf(content) != Firmness::Firm || introducesBans(content));
    return onlyIntroduces ? QList<Passage>() : QList{Passage{ref}};
}

} // namespace

QList<Suggestion> suggestRules(const Outline &outline, const std::function<int(ItemRef)> &versionsOf)
{
    QList<Suggestion> suggestions;
    for (const ItemRef ref : outline.entries(Concept::Deltas))
        suggestions.append({{ref}, Reason::Delta, versionsOf(ref)});
    for (qsizetype s = 0; s < outline.sections.size(); ++s) {
        const Section &section = outline.sections[s];
        if (section.isSuperseded || section.meaning == Concept::Deltas)
            continue;
        for (ItemRef ref{s, 0}; ref.item < section.items.size(); ++ref.item) {
            for (const Passage passage : passagesOf(outline, ref)) {
                const int kept = versionsOf(ref);
                if (const std::optional<Reason> reason = reasonToSuggest(outline, passage, kept)) {
                    suggestions.append({passage, *reason, kept});
                    ref.item += itemsIntroducedBy(outline, ref).size();
                }
            }
        }
    }
    std::ranges::sort(suggestions, {}, &Suggestion::passage);
    return suggestions;
}

QString idOf(Suggestion::Reason reason)
{
    static const QStringList ids{u"delta"_s, u"heading"_s, u"wording"_s, u"age"_s, u"offered"_s};
    return ids.at(int(reason));
}

QString reasonFor(const Suggestion &suggestion)
{
    switch (suggestion.reason) {
    case Reason::Delta:
        return Tr::tr("staged as a delta");
    case Reason::Heading:
        return Tr::tr("by its heading");
    case Reason::Wording:
        return Tr::tr("worded as a rule");
    case Reason::Age:
        return Tr::tr("kept for %n version(s)", nullptr, suggestion.versions);
    case Reason::Offered:
        return suggestion.passage.isSection ? Tr::tr("the whole section") : Tr::tr("sent by you");
    }
    Q_UNREACHABLE_RETURN({});
}

} // namespace capsule
