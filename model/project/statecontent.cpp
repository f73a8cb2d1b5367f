#include "model/project/statecontent.h"

#include "model/formats/anchor.h"
#include "model/outline/datedblocks.h"
#include "model/outline/nextaction.h"
#include "model/text/pattern.h"

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

qsizetype countTitles(const Outline &outline, const Pattern &pattern)
{
    return std::ranges::count_if(outline.sections, [&](const Section &section) { return pattern.isIn(section.title); });
}

bool hasSection(const Outline &outline, std::initializer_list<Concept> meanings)
{
    return std::ranges::any_of(outline.sections, [&](const Section &section) {
        return !section.isGuessed && std::ranges::contains(meanings, section.meaning);
    });
}

bool isSomethingElse(const Outline &outline)
{
    static const Pattern skill(
        uR"(\A---\n(?=(?:.+\n)*?description:)(?:.+\n)*?(?:name|allowed-tools|argument-hint):)"_s);
    static const Pattern title(
        uR"(\b(?:glossary|ubiquitous language|terminology|change ?log|release notes|template|how to)\b)"_s);
    static const Pattern version(uR"(\A\W*(?:(?:v|version )?\d+\.\d+\.\d+|unreleased)\b)"_s);
    static const Pattern terms(uR"(\A(?:(?:domain|core|key) )?(?:language|glossary|terms|terminology|vocabulary)\z)"_s);
    qsizetype items = 0;
    qsizetype placeholders = 0;
    for (const Section &section : outline.sections) {
        items += section.items.size();
        placeholders += std::ranges::count_if(
            section.items, [&](const Item &item) { return isPlaceholder(outline.textOf(item.content)); });
    }
    if (skill.isIn(QStringView(outline.text).left(2000)) || title.isIn(outline.sections.first().title)
        || placeholders * 2 > items)
        return true;
    return !hasSection(outline, {Concept::Next})
        && (countTitles(outline, version) > 1 || countTitles(outline, terms) > 0);
}

} // namespace

bool keepsState(const Outline &outline)
{
    using enum Concept;
    static const Pattern ticked(uR"(^ *[-*] (?:\[x\]|✅))"_s);
    static const Pattern logEntry(uR"(^\W{0,8}(?:(?:session|iteration) #?\d|20\d\d-\d\d-\d\d))"_s);
    if (isSomethingElse(outline))
        return false;
    if (std::ranges::any_of(outline.sections, &Section::isDatedBlock) || logEntry.isIn(outline.text))
        return true;
    // One sign is not enough: a manual has "Next steps" too.
    const std::array signs{!nextActions(outline).isEmpty(),
                           hasSection(outline, {Done, Verified}) || ticked.isIn(outline.text),
                           hasSection(outline, {State}), hasSection(outline, {Blockers, DeadEnds, Decisions}),
                           findAnchor(outline).has_value() || dateIn(QStringView(outline.text).left(400)).isValid()};
    return std::ranges::count(signs, true) >= 2;
}

} // namespace capsule
