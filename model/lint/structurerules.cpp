#include "model/base/tr.h"
#include "model/editing/itemedits.h"
#include "model/lint/rulecontext.h"
#include "model/project/screen.h"

#include <algorithm>

using namespace Qt::StringLiterals;

// The file's sections and its size.

namespace capsule {
namespace {

Range headingLine(const Outline &outline, const Section &section)
{
    return Range{0, firstLine(outline.textOf(section.heading)).size()}.shifted(section.heading.start);
}

void checkMissingSections(RuleContext &context)
{
    for (const Format::Slot *slot : context.outline.missingSlots()) {
        const auto add = [slot](const Outline &outline) { return Edits{addSection(outline, slot->title)}; };
        context.report(
            {.rule = Rule::SectionMissing,
             .range = context.top(),
             .title = Tr::tr("%1 is missing").arg(slot->title),
             .message = Tr::tr("Add a “%1” section; “None.” will do if there is nothing to say.").arg(slot->title),
             .fixes = {{.label = Tr::tr("Add the section"), .edits = add}},
             .subject = slot->meaning});
    }
}

Edits mergeSections(const Outline &outline, qsizetype first, qsizetype second)
{
    const Range gone{outline.sections[second].range.start, outline.sections[outline.endOfFamily(second) - 1].range.end};
    const QStringView body = outline.textOf({outline.sections[second].heading.end, gone.end}).trimmed();
    const QList<Item> &kept = outline.sections[first].items;
    if (kept.size() == 1 && isFiller(outline.textOf(kept.first().content)) && !isFiller(body))
        return {{kept.first().range, body.toString()}, {gone, {}}};
    const qsizetype end = trimmed(outline.text, outline.sections[first].range).end;
    return {{{end, end}, isFiller(body) ? QString() : "\n\n"_L1 + body.toString()}, {gone, {}}};
}

bool isEmptySection(const Outline &outline, qsizetype index)
{
    for (qsizetype s = index; s < outline.endOfFamily(index); ++s) {
        const auto says = [&](const Item &item) {
            return !item.content.isEmpty() && !outline.textOf(item.content).startsWith(u"<!--");
        };
        if (s > index || std::ranges::any_of(outline.sections[s].items, says))
            return false;
    }
    return true;
}

void checkSlots(RuleContext &context)
{
    const Outline &outline = context.outline;
    QHash<const Format::Slot *, qsizetype> firsts;
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        const Section &section = outline.sections[s];
        if (!section.slot || section.isSuperseded)
            continue;
        if (const qsizetype first = firsts.value(section.slot, s); first != s) {
            // A sub-heading may well share its name with a section.
            if (section.parent != outline.sections[first].parent && section.level != outline.sections[first].level)
                continue;
            const auto merge = [first, s](const Outline &now) { return mergeSections(now, first, s); };
            context.report({Rule::SectionDuplicate,
                            headingLine(outline, section),
                            Tr::tr("%1 is there twice").arg(section.slot->title),
                            Tr::tr("Keep one “%1” section, with all its items.").arg(section.slot->title),
                            {{.label = Tr::tr("Merge into the first"), .edits = merge}}});
            continue;
        }
        firsts.insert(section.slot, s);
        if (!isEmptySection(outline, s))
            continue;
        const bool needsWords = section.meaning == Concept::Mission || section.meaning == Concept::Next;
        const auto writeNone = [s](const Outline &now) {
            return Edits{openingAt(now, endOfSection(now, s), Block::Kind::Paragraph).filledWith(u"None."_s)};
        };
        context.report(
            {Rule::SectionEmpty, headingLine(outline, section), Tr::tr("%1 is empty").arg(section.slot->title),
             needsWords ? Tr::tr("Fill this in; an agent starts from it.")
                        : Tr::tr("Fill this in, or write “None.” to show that it was considered."),
             needsWords ? QList<Fix>() : QList<Fix>{{.label = Tr::tr("Write “None.”"), .edits = writeNone}}});
    }
}

void checkPlaceholders(RuleContext &context)
{
    const Outline &outline = context.outline;
    for (const Section &section : outline.sections) {
        if (section.isSuperseded)
            continue;
        for (const Item &item : section.items) {
            Range range = item.content;
            if (item.kind == Block::Kind::Quote)
                range = trimmed(outline.text, {trimmed(outline.text, range).start + 1, range.end});
            else if (const auto labelled =
                         section.meaning == Concept::Metadata ? labelledValueOf(outline.textOf(range)) : std::nullopt)
                range = labelled->value.shifted(range.start);
            if (item.kind == Block::Kind::Code)
                continue;
            if (isElision(outline.textOf(range)))
                context.report(
                    {Rule::Placeholder, range, Tr::tr("Text is left out"),
                     Tr::tr("The next agent sees only this version. Write out what these words stand for.")});
            else if (isPlaceholder(outline.textOf(range)))
                context.report({Rule::Placeholder, range, Tr::tr("Template text is left in"),
                                Tr::tr("Replace the template text with the real thing.")});
        }
    }
}

void checkLength(RuleContext &context)
{
    const Fill fill = fillOf(context.outline, context.project.settings.screen);
    if (!fill.overflow)
        return;
    const QString size = fill.lines > fill.maxLines
        ? Tr::tr("The file takes %1 lines, and the limit is %2.").arg(fill.lines).arg(fill.maxLines)
        : Tr::tr("The file takes %1 bytes, and the limit is %2.").arg(fill.bytes).arg(fill.maxBytes);
    context.report({Rule::TooLong,
                    context.top(),
                    context.outline.format->fitsOneScreen ? Tr::tr("Longer than one screen") : Tr::tr("Too long"),
                    size + u' ' + Tr::tr("Migrate rules, delete history, and cut the rest."),
                    {{Tr::tr("Trim…"), Fix::Action::Triage}}});
}

Edits dropOldBlocks(const Outline &outline)
{
    Edits edits;
    for (const Section &section : outline.sections) {
        if (section.isSuperseded)
            edits.append({section.range, {}});
    }
    return edits;
}

void checkAppendedLog(RuleContext &context)
{
    const QList<Section> &sections = context.outline.sections;
    const auto isOldBlock = [](const Section &section) { return section.isDatedBlock && section.isSuperseded; };
    if (const auto old = std::ranges::find_if(sections, isOldBlock); old != sections.end()) {
        context.report({Rule::AppendedLog,
                        headingLine(context.outline, *old),
                        Tr::tr("Old entries pile up"),
                        Tr::tr("The file keeps %n older dated block(s). Overwrite it instead; git holds the history.",
                               nullptr, std::ranges::count_if(sections, isOldBlock)),
                        {{.label = Tr::tr("Keep the newest"), .edits = dropOldBlocks}}});
        return;
    }
    const QList<Anchor> anchors = anchorStatements(context.outline);
    const auto other =
        std::ranges::find_if(anchors, [&](const Anchor &anchor) { return anchor.value != anchors.first().value; });
    if (other == anchors.end())
        return;
    // The text does not say which of two hashes is newer. The first is the one that the verdict goes by.
    const Range line = lineAround(context.outline.text, other->range.start);
    context.report({Rule::AppendedLog,
                    other->range,
                    Tr::tr("More than one anchor"),
                    Tr::tr("Keep one anchor: the commit that the file is true of now."),
                    {replacementFix(Tr::tr("Remove this line"), {{line.start - 1, line.end}, {}})}});
}

} // namespace

void checkStructure(RuleContext &context)
{
    checkMissingSections(context);
    checkSlots(context);
    checkPlaceholders(context);
    checkLength(context);
    checkAppendedLog(context);
}

} // namespace capsule
