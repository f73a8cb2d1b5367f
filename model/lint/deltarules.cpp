#include "model/base/tr.h"
#include "model/canon/wording.h"
#include "model/editing/itemedits.h"
#include "model/formats/formats.h"
#include "model/lint/rulecontext.h"
#include "model/text/diff.h"

using namespace Qt::StringLiterals;

// Rules belong in the canon, and only pass through a capsule.

namespace capsule {
namespace {

void checkStagedDeltas(RuleContext &context)
{
    if (!context.surroundings)
        return;
    for (const ItemRef ref : context.outline.entries(Concept::Deltas)) {
        const Range content = context.outline.item(ref).content;
        const std::optional<Overlap> duplicate = context.surroundings->canonRules.duplicateOf(
            context.outline.textOf(content).toString(), context.surroundings->canon.inUse);
        if (duplicate && context.isOn(Rule::DeltaLanded)) {
            context.report(
                {Rule::DeltaLanded,
                 content,
                 Tr::tr("Rule is already in the canon"),
                 Tr::tr("%1 has this rule on line %2, so it can go from here.")
                     .arg(context.surroundings->canon.nameOf(duplicate->path), QString::number(duplicate->line)),
                 {removalFix(ref)}});
        } else if (context.ages().value(ref).versions > 1) {
            context.report({Rule::DeltaOverdue,
                            content,
                            Tr::tr("Rule is waiting to be moved"),
                            Tr::tr("This rule has stayed through two versions. Move it to the canon."),
                            {{Tr::tr("Migrate"), Fix::Action::Migrate}}});
        }
    }
}

void checkStrayRules(RuleContext &context)
{
    if (!context.isOn(Rule::RuleOutsideDeltas))
        return;
    for (const ItemRef ref : context.entries) {
        const Concept meaning = context.outline.sections[ref.section].meaning;
        const bool mayHoldRules = meaning == Concept::Deltas || meaning == Concept::Rules
            || meaning == Concept::CanonChanges || meaning == Concept::Style || meaning == Concept::Mission;
        if (mayHoldRules || !opensAsRule(context.outline.contentOf(ref)))
            continue;
        const auto stage = [ref](const Outline &outline) {
            if (const std::optional<qsizetype> deltas = outline.findSection(Concept::Deltas))
                return moveItem(outline, ref, endOfSection(outline, *deltas));
            const Outline without = parseOutline(applied(outline.text, removeItems(outline, {ref})), outline.reading);
            return editsBetween(outline.text,
                                applied(without.text, {appendItem(without, Concept::Deltas, looseItem(outline, ref))}));
        };
        context.report({Rule::RuleOutsideDeltas,
                        context.headOf(ref),
                        Tr::tr("A rule outside the deltas"),
                        Tr::tr("This reads as a standing rule. Stage it as a delta, so that it reaches the canon."),
                        {{.label = Tr::tr("Stage it"), .edits = stage}}});
    }
}

} // namespace

void checkDeltas(RuleContext &context)
{
    checkStagedDeltas(context);
    checkStrayRules(context);
}

} // namespace capsule
