#include "model/base/tr.h"
#include "model/editing/itemedits.h"
#include "model/editing/taskchain.h"
#include "model/formats/formats.h"
#include "model/formats/metadata.h"
#include "model/lint/rulecontext.h"
#include "model/text/diff.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

// The rules that only some formats turn on.

namespace capsule {
namespace {

void checkSingleNextStep(RuleContext &context)
{
    const Outline &outline = context.outline;
    const std::optional<qsizetype> section = outline.findSection(Concept::Next);
    if (!section || !context.isOn(Rule::NextSingle))
        return;
    // Paragraphs explain one action; a list names several.
    QList<ItemRef> actions = outline.entries(Concept::Next);
    const bool isStated = std::ranges::any_of(outline.sections[*section].items, [&](const Item &item) {
        const QStringView content = outline.textOf(item.content);
        return !content.isEmpty() && !saysNone(content) && item.kind != Block::Kind::Html;
    });
    if (actions.isEmpty() && !isStated)
        context.report({Rule::NextSingle, outline.sections[*section].heading, Tr::tr("No next step"),
                        Tr::tr("Write the one action to take first.")});
    // Bullets below an action that is spelled out are its details.
    const QList<Item> &items = outline.sections[*section].items;
    const bool isSpelledOut = !items.isEmpty() && items.first().kind == Block::Kind::Paragraph
        && isConcrete(outline.textOf(items.first().content));
    actions.removeIf(
        [&](ItemRef ref) { return !outline.item(ref).isListItem() || outline.item(ref).isChecked == true; });
    if (actions.size() < 2 || isSpelledOut)
        return;
    const Concept later = outline.format->slotFor(Concept::Deferred) ? Concept::Deferred : Concept::OpenLoops;
    const auto postpone = [later, extra = actions.sliced(1)](const Outline &now) {
        Outline moved = parseOutline(applied(now.text, removeItems(now, extra)), now.reading);
        for (const ItemRef ref : extra)
            moved = parseOutline(applied(moved.text, {appendItem(moved, later, looseItem(now, ref))}), now.reading);
        return editsBetween(now.text, moved.text);
    };
    const Fix move{.label = Tr::tr("Move the others to “%1”").arg(outline.format->slotFor(later)->title),
                   .edits = postpone};
    constexpr qsizetype mostPostponed = 100; // The fix parses the file for each.
    context.report({Rule::NextSingle, context.headOf(actions[1]), Tr::tr("More than one next step"),
                    Tr::tr("Keep the one action to take first; the others are work for later."),
                    actions.size() > mostPostponed ? QList<Fix>() : QList{move}});
}

void checkMetadata(RuleContext &context)
{
    static const Pattern clean(uR"(\A\W*clean\b(?!.*\b(?:except|apart|but)\b))"_s);
    const Outline &outline = context.outline;
    const std::optional<qsizetype> section = outline.findSection(Concept::Metadata);
    const QList<Fix> fill{{Tr::tr("Fill from git"), Fix::Action::FillFromGit}};
    if (!section)
        return;
    for (const Format::MetadataField &field : outline.format->metadata) {
        const std::optional<Range> value = findMetadata(outline, field);
        if (!value) {
            context.report({Rule::MetadataField, outline.sections[*section].heading,
                            Tr::tr("%1 is missing").arg(field.label),
                            Tr::tr("Add “%1”; “n/a” or “not verified” will do.").arg(field.label), fill});
        } else if (!isWellFormed(field, outline.textOf(*value))) {
            const bool wantsZone = field.kind == Format::MetadataField::Kind::ZonedTime;
            context.report({Rule::MetadataField, *value, Tr::tr("%1 is not usable").arg(field.label),
                            wantsZone
                                ? Tr::tr("Write the date and time with its zone, as in 2026-01-31T14:00:00+01:00.")
                                : Tr::tr("Give “%1” a real value; “n/a” or “not verified” will do.").arg(field.label),
                            fill});
        } else if (field.kind == Format::MetadataField::Kind::WorkingTree && context.surroundings
                   && clean.isIn(outline.textOf(*value))) {
            if (const QStringList dirty = context.surroundings->repo.dirtyFiles.value_or(QStringList());
                !dirty.isEmpty()) {
                context.report({Rule::WorkingTree, *value, Tr::tr("The tree is not clean"),
                                Tr::tr("The tree has uncommitted changes in %n file(s), such as %1. Say so here.",
                                       nullptr, dirty.size())
                                    .arg(dirty.first()),
                                fill});
            }
        }
    }
}

void checkAuthorizations(RuleContext &context)
{
    static const Pattern permission(
        uR"(\A\W*(?:you (?:may|are (?:allowed|authori[sz]ed|permitted) to)|(?:the )?(?:next )?(?:agent|session) (?:may|is (?:allowed|authori[sz]ed|permitted) to)|authori[sz]ed to)\h+(?!not\b|never\b|need\b|want\b|see\b|find\b|notice\b|have\b))"_s);
    static const Pattern grantor(
        uR"(\b(?:granted|approved|authori[sz]ed|given|allowed|permitted|confirmed|signed off|ok'd)\b[^.\n]{0,40}\bby\s+\S|\b(?:per|from|grantor:?)\s+(?:the\s+(?:operator|owner|user|maintainer|lead)|@|(?-i:\p{Lu}))|\(by\s)"_s);
    if (!context.isOn(Rule::AuthorizationCarried))
        return;
    for (const ItemRef ref : context.entries) {
        const QStringView content = context.outline.contentOf(ref);
        const Mark mark = context.outline.item(ref).mark;
        if (mark != Mark::Authorization && (mark != Mark::None || !permission.isIn(content)))
            continue;
        if (context.ages().value(ref).unchanged > 1) {
            context.report({Rule::AuthorizationCarried,
                            context.headOf(ref),
                            Tr::tr("Permission was carried over"),
                            Tr::tr("A permission holds for one session. Have it granted again, or remove it."),
                            {removalFix(ref)}});
        } else if (!grantor.isIn(content) && context.isEnglish(content)) {
            context.report({Rule::AuthorizationCarried, context.headOf(ref), Tr::tr("Permission has no grantor"),
                            Tr::tr("Say who granted this: “granted by …”.")});
        }
    }
}

void checkCanonRecord(RuleContext &context)
{
    const std::optional<qsizetype> section = context.outline.findSection(Concept::CanonChanges);
    if (!section || !context.surroundings || !context.outline.entries(Concept::CanonChanges).isEmpty())
        return;
    const RepoFacts &facts = context.surroundings->repo;
    if (facts.lineage.isFurtherVersion(context.outline) ? facts.canonChangedSinceNewestVersion
                                                        : facts.canonChangedInNewestVersion) {
        context.report({Rule::CanonUnnoted, context.outline.sections[*section].heading,
                        Tr::tr("Canon change is not noted"),
                        Tr::tr("The canon changed since the version before. Say what changed, and why.")});
    }
}

void checkChain(RuleContext &context)
{
    static const Pattern instruction(uR"(skill_view\(\h*["'“]?session-handoff["'”]?\h*\))"_s);
    static const Pattern snapshot(uR"(hard\W+stop|^\W{0,16}rules\b[^2\n]*+2.*3)"_s);
    if (!context.isOn(Rule::CounterFormat) && !context.isOn(Rule::ChainInstruction)
        && !context.isOn(Rule::CounterLimit))
        return;
    const Outline &outline = context.outline;
    const auto headingOf = [&](std::optional<qsizetype> section) {
        return section ? outline.sections[*section].heading : context.top();
    };
    const auto appending = [](Concept meaning, const QString &text, bool first) {
        return QList<Fix>{{.label = Tr::tr("Add it"), .edits = [=](const Outline &now) {
                               const std::optional<qsizetype> section = now.findSection(meaning);
                               return Edits{section && first ? insertItem(now, {*section, 0}, {text})
                                                             : appendItem(now, meaning, {text})};
                           }}};
    };

    const std::optional<qsizetype> counterSection = outline.findSection(Concept::Counter);
    const std::optional<Counter> counter = findCounter(outline);
    if (!counter || !counter->isPlain) {
        const auto write = [value = counter.value_or(Counter()).value](const Outline &now) {
            return Edits{setCounter(now, value)};
        };
        context.report({Rule::CounterFormat,
                        counter ? counter->line : headingOf(counterSection),
                        Tr::tr("Counter cannot be read"),
                        Tr::tr("Write “turns_on_file: N” on a line of its own, with no bullet or backticks."),
                        {{.label = Tr::tr("Write it plainly"), .edits = write}}});
    }
    if (counter && counter->value >= 2)
        context.report({Rule::CounterLimit,
                        counter->line,
                        Tr::tr("Counter is at %1").arg(counter->value),
                        counterRule(counter->value),
                        {{Tr::tr("Start next file"), Fix::Action::StartNextFile}}});

    const QList<ItemRef> actions = outline.entries(Concept::Next);
    if (actions.isEmpty() || !instruction.isIn(outline.contentOf(actions.first()))) {
        context.report(
            {Rule::ChainInstruction, headingOf(outline.findSection(Concept::Next)),
             Tr::tr("First instruction is missing"),
             Tr::tr("Start the instructions with skill_view(\"session-handoff\"), or the chain breaks."),
             appending(Concept::Next, u"Run `skill_view(\"session-handoff\")` first, before any file is touched."_s,
                       true)});
    }
    if (!counterSection || !snapshot.isIn(outline.textOf(outline.sections[*counterSection].range))) {
        context.report(
            {Rule::ChainInstruction, headingOf(counterSection), Tr::tr("Counter's rules are missing"),
             Tr::tr("State what counts 0 to 3 mean here, for a session that has not loaded the skill."),
             appending(
                 Concept::Counter,
                 u"`rules`: at 0–1 work normally; at 2 make one change, hand off and stop; at 3 hard stop; a new file starts at 0"_s,
                 false)});
    }
}

} // namespace

void checkProtocol(RuleContext &context)
{
    checkSingleNextStep(context);
    checkMetadata(context);
    checkAuthorizations(context);
    checkCanonRecord(context);
    checkChain(context);
}

} // namespace capsule
