#include "model/outline/nextaction.h"

#include "model/outline/fields.h"
#include "model/outline/progress.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

bool isNumbered(QStringView text)
{
    static const Pattern number(uR"(\A\W*(?:(?:step|task|priority|option|phase|pass?o|étape|schritt|шаг|p) ?)?\d)"_s);
    return number.isIn(text.left(20));
}

/// "### 1. Mend the gate" is the action, and what stands below it are details. "### High priority" only groups.
bool headingNamesAction(const Outline &outline, const Section &section)
{
    if (!section.inheritsMeaning || section.items.isEmpty() || wordsOf(section.title).size() < 3)
        return false;
    const Item &first = section.items.first();
    const QStringView content = outline.textOf(first.content);
    if (first.isChecked || asksForChange(content))
        return asksForChange(section.title) && first.isChecked != true;
    return asksForChange(section.title) || first.kind == Block::Kind::Paragraph || labelledValueOf(content.left(80))
        || (isNumbered(section.title) && !isNumbered(outline.textOf(first.range)));
}

Range titleRange(const Outline &outline, const Section &section)
{
    static const Pattern hashes(uR"(\s*#* *)"_s);
    const QStringView line = firstLine(outline.textOf(section.heading));
    return trimmed(outline.text,
                   Range{hashes.atStartOf(line).capturedLength(), line.size()}.shifted(section.heading.start));
}

/// A paragraph above a list of steps, which sets the scene for them.
bool introducesSteps(const Outline &outline, const Section &section, qsizetype index)
{
    const auto list = std::ranges::find_if(section.items, &Item::isListItem);
    if (list == section.items.end() || index >= list - section.items.begin()
        || asksForChange(outline.textOf(section.items[index].content)))
        return false;
    return list->isChecked.has_value() || isNumbered(outline.textOf(list->range))
        || asksForChange(outline.textOf(list->content));
}

/// The first cell that has words, which passes over a number, an id or a priority such as "High".
Range taskCellOf(const Outline &outline, Range row)
{
    static const Pattern cell(uR"((?:\\\||`[^`]*+`|[^|])++)"_s);
    static const Pattern phrase(uR"(\p{L}\S*\s+\W*\p{L}|\p{Lo}{3})"_s);
    QList<Range> cells;
    for (const QRegularExpressionMatch &match : cell.findAll(outline.textOf(row)))
        cells += trimmed(outline.text, rangeOf(match).shifted(row.start));
    const auto found = std::ranges::find_if(cells, [&](Range each) { return phrase.isIn(outline.textOf(each)); });
    return found == cells.end() ? row : *found;
}

std::optional<Range> firstOpenRow(const Outline &outline, const Item &table)
{
    const Lines rows(outline.textOf(table.range));
    for (qsizetype row = 2; row < rows.count(); ++row) {
        const Range range = rows.range(row).shifted(table.range.start);
        if (!isFinishedRow(outline.textOf(range)))
            return taskCellOf(outline, range);
    }
    return std::nullopt;
}

Range firstLineOfCode(const Outline &outline, const Item &block)
{
    static const Pattern line(uR"(^ *(?!```|~~~|#)(\S[^\n]*))"_s);
    const QRegularExpressionMatch match = line.find(outline.textOf(block.range));
    return match.hasMatch() ? rangeOf(match, 1).shifted(block.range.start) : Range();
}

/// "None. The roadmap is complete."
bool deniesWork(QStringView content)
{
    static const Pattern denial(
        uR"(\A\W*(?:(?:none|nothing)(?: \w+)?[*_]*(?:[.;,]| [—–-])|no (?:active|open|pending|remaining|further|outstanding) \w+))"_s);
    return denial.isIn(content.left(60));
}

/// The words of an item, unless it is finished or says nothing.
std::optional<Range> openWordsOf(const Outline &outline, const Item &item)
{
    if (item.kind == Block::Kind::Table)
        return firstOpenRow(outline, item);
    Range words = item.content;
    if (item.kind == Block::Kind::Quote)
        words = trimmed(outline.text, {trimmed(outline.text, words).start + 1, words.end});
    else if (item.kind == Block::Kind::Code)
        words = firstLineOfCode(outline, item);
    else if (!item.isProse())
        return std::nullopt;
    const QStringView content = outline.textOf(words);
    static const Pattern status(uR"([*_]*status[*_]*:[*_]* *\w+(?: \w+)?\W*\z)"_s); // Of a plan's phase.
    if (item.isChecked.value_or(isMarkedFinished(content)) || isFiller(content) || deniesWork(content)
        || status.starts(content))
        return std::nullopt;
    return words;
}

/// "In this order:", or "Goal: a working gate".
bool isPreamble(QStringView paragraph)
{
    static const Pattern label(uR"([:：][*_]*\z|\A\*\*[^*.]{1,30}\*\*\z)"_s);
    const std::optional<LabelledValue> labelled = labelledValueOf(paragraph.left(80));
    const Concept meaning = labelled ? meaningOfHeading(labelled->label.of(paragraph)).meaning : Concept::Other;
    return meaning == Concept::Mission || meaning == Concept::State || label.isIn(paragraph);
}

QList<NextAction> actionsIn(const Outline &outline, qsizetype index)
{
    const Section &section = outline.sections[index];
    const bool isLoop = section.meaning == Concept::OpenLoops;
    QList<NextAction> actions;
    QList<NextAction> asides;
    for (qsizetype i = 0; i < section.items.size(); ++i) {
        const Item &item = section.items[i];
        const std::optional<Range> words = openWordsOf(outline, item);
        if (!words || (!item.isListItem() && isPreamble(outline.textOf(*words))))
            continue;
        if (item.isListItem() || !introducesSteps(outline, section, i))
            (item.isProse() ? actions : asides).append({{index, i}, *words, isLoop});
    }
    actions += asides;
    if (headingNamesAction(outline, section)) {
        const ItemRef first = actions.isEmpty() ? ItemRef{index, 0} : actions.takeFirst().ref;
        actions.prepend({first, titleRange(outline, section), isLoop});
    }
    return actions;
}

/// "Next: deploy the gate", as a line or a sentence of its own in a section about something else.
QList<NextAction> labelledActionsIn(const Outline &outline, qsizetype index)
{
    static const Pattern label(
        uR"((?:^[^\p{L}\n`]{0,12}|(?<=[.;!] )[*_]*)(?:(?:(?:recommended|suggested|immediate|exact) )?next(?:[ _](?:up|steps?|actions?|task|session))?|)"
        uR"(up next|resume (?:with|at|by)|pr[oó]ximos? pass?os?(?: \w+)?|siguiente(?: paso)?|prochaine étape|nächster schritt|)"
        uR"(следующий шаг|дальше|下一步|次のステップ|次のアクション|다음(?: 단계| 작업)?)[*_]*[:：][*_]*\s*(?:(?:[-*]|\d\.) )?(\S[^\n]*)|)"
        uR"(^<next_action>\s*(\S[^\n]*))"_s);
    QList<NextAction> actions;
    const QList<Item> &items = outline.sections[index].items;
    for (qsizetype i = 0; i < items.size(); ++i) {
        const QStringView content = outline.textOf(items[i].content);
        if (items[i].kind == Block::Kind::Code || items[i].isChecked == true)
            continue;
        const QRegularExpressionMatch match = label.find(content);
        if (const int group = match.lastCapturedIndex(); match.hasMatch() && !isFiller(match.capturedView(group)))
            actions.append({{index, i}, rangeOf(match, group).shifted(items[i].content.start)});
    }
    return actions;
}

/// "Stopped at: the second task", where a file says no more of what comes next.
QList<NextAction> stoppingPlaceIn(const Outline &outline, qsizetype index)
{
    static const Pattern label(uR"(^[*_]*stopped at[*_]*:[*_]* *\S.*)"_s);
    const QList<Item> &items = outline.sections[index].items;
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (const QRegularExpressionMatch match = label.find(outline.textOf(items[i].content)); match.hasMatch())
            return {{{index, i}, rangeOf(match).shifted(items[i].content.start)}};
    }
    return {};
}

/// The list of a file whose own title is "Next steps" or the like.
QList<NextAction> listUnderTitle(const Outline &outline, qsizetype header)
{
    if (meaningOfHeading(outline.sections[header].title).meaning != Concept::Next)
        return {};
    QList<NextAction> actions = actionsIn(outline, header);
    actions.removeIf([&](const NextAction &action) {
        return !outline.item(action.ref).isListItem() || labelledValueOf(outline.textOf(action.words).left(80));
    });
    return actions;
}

QList<NextAction> untickedBoxesIn(const Outline &outline, qsizetype index)
{
    QList<NextAction> actions;
    const QList<Item> &items = outline.sections[index].items;
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (items[i].isChecked == false && !isFiller(outline.textOf(items[i].content)))
            actions.append({{index, i}, items[i].content, true});
    }
    return actions;
}

} // namespace

QList<NextAction> nextActions(const Outline &outline)
{
    using enum Concept;
    QList<NextAction> actions;
    QSet<qsizetype> itemsTaken;
    const auto take = [&](auto actionsOf, auto isWanted) {
        for (qsizetype s = 0; s < outline.sections.size(); ++s) {
            if (outline.sections[s].isSuperseded || !isWanted(outline.sections[s]))
                continue;
            for (const NextAction &action : actionsOf(outline, s)) {
                if (const qsizetype start = outline.item(action.ref).range.start; !itemsTaken.contains(start)) {
                    itemsTaken += start;
                    actions += action;
                }
            }
        }
    };
    const auto tellsOfNow = [](const Section &s) {
        return s.meaning == Other || s.meaning == State || s.meaning == Metadata || s.meaning == Mission
            || s.meaning == OpenLoops;
    };
    take(actionsIn, [](const Section &s) { return s.meaning == Next && !s.isGuessed; });
    take(actionsIn, [](const Section &s) { return s.meaning == Next && s.ownMeaning.meaning == Next; });
    take(labelledActionsIn, tellsOfNow);
    take(actionsIn, [](const Section &s) { return s.meaning == Next; });
    take(stoppingPlaceIn, tellsOfNow);
    take(listUnderTitle, [](const Section &s) { return s.level == 0; });
    take(actionsIn, [](const Section &s) { return s.meaning == OpenLoops && !s.isGuessed; });
    take(untickedBoxesIn,
         [](const Section &s) { return s.meaning == OpenLoops || s.meaning == State || s.level == 0; });
    take(actionsIn, [](const Section &s) { return s.meaning == OpenLoops; });
    return actions;
}

} // namespace capsule
