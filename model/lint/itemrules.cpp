#include "model/base/tr.h"
#include "model/lint/rulecontext.h"
#include "model/outline/table.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>
#include <functional>

using namespace Qt::StringLiterals;

// Whether each item says what its kind of item must say. They judge the whole item, not only its fields.

namespace capsule {
namespace {

/// What is judged for an item: under a sub-heading, everything there, once.
struct Subject {
    ItemRef ref;
    QStringView text;
    bool isCompound = false;
};

/// An item that ends in a colon goes on in the block below it.
QStringView withWhatItIntroduces(const Outline &outline, ItemRef ref)
{
    const QList<Item> &items = outline.sections[ref.section].items;
    const bool introduces = outline.contentOf(ref).endsWith(u':') && ref.item + 1 < items.size()
        && splitFields(outline.contentOf(ref), outline.sections[ref.section].meaning).size() == 1;
    return outline.textOf({items[ref.item].content.start, items[ref.item + (introduces ? 1 : 0)].content.end});
}

QList<Subject> subjectsOf(const RuleContext &context, Concept meaning)
{
    QList<Subject> subjects;
    for (const ItemRef ref : context.entries) {
        const Section &section = context.outline.sections[ref.section];
        if (section.meaning != meaning || section.isGuessed)
            continue;
        // In a file of no format, a sub-heading names the decision and its bullets are the details.
        const bool isOneEntry = section.inheritsMeaning
            && (!section.items.first().isListItem()
                || labelledValueOf(context.outline.contentOf({ref.section, 0}).left(80))
                || (meaning == Concept::Decisions && context.outline.format->isFreeform()));
        // Above a list of steps, the paragraph is often the action itself.
        if (!isOneEntry && meaning != Concept::Next && introducesList(context.outline, ref))
            continue;
        if (!isOneEntry)
            subjects.append({ref, withWhatItIntroduces(context.outline, ref)});
        else if (subjects.isEmpty() || subjects.last().ref.section != ref.section)
            subjects.append({ref, context.outline.textOf(section.range), true});
    }
    return subjects;
}

/// Whether a second clause or sentence follows the claim.
bool goesOn(QStringView text)
{
    static const Pattern clause(uR"(\w\W{0,3}[:;：；]\s*\S+\s+\S|[—–→]\W*\w)"_s);
    return countSentences(text) > 1 || clause.isIn(withoutCode(text));
}

bool hasReason(const Subject &subject, Concept meaning)
{
    static const Pattern causal(
        uR"(\b(?:because|since|so|as (?:it|they|the|we|this)|due to|owing to|given|otherwise|reason|rationale|thanks to|which|until|unless|)"
        uR"(in order to|to (?:avoid|keep|prevent|reduce|allow|make|ensure|save|get|stay|support|match|cut|stop|let|meet|simplify|enable)|)"
        uR"(for (?:speed|safety|\w+(?:ity|[ae]nc[ey]))|)"
        uR"(avoids?|prevents?|keeps|lets|allows|depends on|blocked|waiting|out of scope|needs|requires|low priority)\b)"_s);
    const QList<Field> fields = splitFields(subject.text, meaning);
    const bool isGiven = std::ranges::any_of(fields, [&](const Field &field) {
        const QStringView value = field.value.of(subject.text).trimmed();
        return field.role == FieldRole::Reason ? !isFiller(value) : causal.isIn(value);
    });
    return isGiven || (fields.size() == 1 && goesOn(subject.text));
}

bool hasEvidence(const Subject &subject)
{
    static const Pattern outcome(
        uR"(\b(?:because|since|due to|errors?|times? out|timed out|timeouts?|crash\w*|deadlock\w*|lock(?:s|ed)|leak\w*|hangs?|hung|)"
        uR"(returns?|returned|throws?|threw|rejects|refus\w+|too \w+|slower|broke|breaks|corrupt\w*|lost|loses|drop(?:s|ped)|lacks?|)"
        uR"(cannot|can't|unsupported|fail(?:s|ed) (?:with|on|at|when|under|in|to))\b|\d\s?(?:%|ms|s|x|[kmg]b)\b|\b[45]\d\d\b)"_s);
    static const Pattern shrug(
        uR"(\A\W*(?:(?:it|that|this|but) )*(?:did ?n.t|does ?n.t|won.t|will not) (?:really )?(?:work|help)(?: out| well)?\W*\z|\A\W*(?:failed|no good|no luck|bad idea|abandoned)\W*\z)"_s);
    if (const QStringView evidence = fieldValue(subject.text, Concept::DeadEnds, FieldRole::Evidence);
        !evidence.isEmpty())
        return !shrug.isIn(evidence) && !isPlaceholder(evidence);
    const qsizetype lastClause =
        std::max({subject.text.lastIndexOf(u':'), subject.text.lastIndexOf(u';'), subject.text.lastIndexOf(u". ")});
    return outcome.isIn(subject.text) || (goesOn(subject.text) && !shrug.isIn(subject.text.sliced(lastClause + 1)));
}

bool isVagueLoop(QStringView text)
{
    static const Pattern state(
        uR"((?<!needs |more |some )\b(?:works|done|finished|complete[d]?|implemented|written|wired|merged|pass(?:es|ing)?|fail(?:s|ing|ed)?|broken|)"
        uR"(un(?:tested|written|wired|merged|pushed|committed)|not (?:yet|\w+ed)|missing|remain(?:s|ing)|left|stub(?:bed|s)?|blocked|awaiting|waiting|drafted|except|but|only)\b)"_s);
    static const Pattern vague(
        uR"(\b(?:work(?:ing)? on|in progress|wip|ongoing|continu\w+|look(?:ing)? (?:into|at)|stuff|things|various|some|misc|still|needs? (?:more )?work|almost|partially|tbd)\b)"_s);
    static const Pattern nearlyDone(
        uR"(\b(?:almost|mostly|nearly|partly|partially|half) (?:done|finished|complete)\W*\z)"_s);
    const QList<Field> fields = splitFields(text, Concept::OpenLoops);
    if (std::ranges::any_of(fields.sliced(1), [](const Field &field) { return !field.value.isEmpty(); }))
        return false;
    const qsizetype words = wordsOf(text.left(400)).size();
    if (nearlyDone.isIn(text))
        return words < 8 && !isConcrete(text);
    if (state.isIn(text))
        return false;
    return vague.isIn(text) ? words < 10 && !goesOn(text) && !text.contains(u'`') : words < 4 && !isConcrete(text);
}

bool isVagueAction(QStringView text)
{
    static const Pattern blocked(uR"(\b(?:blocked|blocker|waiting (?:on|for)|awaiting)\b)"_s);
    static const Pattern idle(
        uR"(\A(?:a|an|the|and|or|to|of|on|in|at|with|for|up|out|off|it|this|that|we|our|where|what|from|then|if|as|be|is|some|any|more|all|)"
        uR"(other|next|rest|remaining|left|things?|stuff|work(?:ing)?|tasks?|items?|issues?|bugs?|problems?|code|tests?|testing|features?|project|app|)"
        uR"(implementation|development|everything|needed|continue|keep|going|finish|fix|run|do|make|improve|clean|cleanup|polish|look|into|figure|)"
        uR"(pick|resume|start|proceed|carry|check|review|update|refactor(?:ing)?|investigate|think|about|maybe|better|wrap|move|forward|see|try|again)\z)"_s);
    static const Pattern aimless(
        uR"(\A\W*(?:continue|keep|carry on|resume|work on|finish|improve|polish|clean up|look into|figure out|think about|maybe)\b)"_s);
    if (blocked.isIn(text))
        return false;
    if (withoutCode(firstLine(text)).trimmed().endsWith(u'?'))
        return true;
    if (isConcrete(text))
        return false;
    const auto targets =
        std::ranges::count_if(wordsOf(text.left(400)), [](const QString &word) { return !idle.isIn(word); });
    return targets < (aimless.isIn(text) ? 3 : 2);
}

/// Whether an item only adds to the paragraph above it, which names what to do.
bool isDetail(const Outline &outline, ItemRef ref)
{
    const ItemRef above{ref.section, ref.item - 1};
    return ref.item > 0 && outline.item(above).kind == Block::Kind::Paragraph && isConcrete(outline.contentOf(above));
}

/// A table of decisions or dead ends has a column for the reason. Without one, the row is judged as a sentence.
QList<Range> rowsWithoutReason(const Outline &outline, const Table &table, bool (*givesReason)(const Subject &))
{
    static const Pattern reasonTitle(
        uR"(\b(?:why|reasons?|reasoning|rationale|because|justification|evidence|result|outcome|proof)\b)"_s);
    const QStringList titles = cellsOf(outline.text, table.rows.first());
    const auto title = std::ranges::find_if(titles, [](const QString &words) { return reasonTitle.isIn(words); });
    QList<Range> rows;
    for (const Table::Row &row : table.rows.sliced(1)) {
        QStringList cells = cellsOf(outline.text, row);
        const QString reason = cells.value(title - titles.begin());
        cells.removeIf([](const QString &cell) { return wordsOf(cell).isEmpty() || isFiller(cell); });
        const QString sentence = cells.join(u" — "_s);
        const bool isGiven = title == titles.end() ? givesReason({{}, sentence}) : cells.contains(reason);
        if (!cells.isEmpty() && !isGiven)
            rows += trimmed(outline.text, row.line);
    }
    return rows;
}

void checkRows(RuleContext &context, Concept meaning, bool (*givesReason)(const Subject &), Finding finding)
{
    finding.field.reset();
    for (const Section &section : context.outline.sections) {
        // Under a sub-heading, a table is a detail of one entry.
        if (section.meaning != meaning || section.isGuessed || section.isSuperseded || section.inheritsMeaning)
            continue;
        for (const Item &item : section.items) {
            const auto table =
                item.kind == Block::Kind::Table ? tableIn(context.outline.text, item.range) : std::nullopt;
            if (!table || !context.isEnglish(context.outline.textOf(item.range)))
                continue;
            for (const Range row : rowsWithoutReason(context.outline, *table, givesReason)) {
                finding.range = row;
                context.report(finding);
            }
        }
    }
}

void checkMission(RuleContext &context)
{
    qsizetype sentences = 0;
    for (const ItemRef ref : context.outline.entries(Concept::Mission)) {
        if (context.outline.sections[ref.section].isGuessed)
            continue;
        const QStringView content = context.outline.contentOf(ref);
        const bool isAnchorLine = context.anchor && context.outline.item(ref).range.contains(context.anchor->range);
        sentences += isAnchorLine ? countSentences(content) - 1 : countSentences(content);
        if (sentences > 1) {
            context.report({Rule::MissionSentence, context.outline.item(ref).content,
                            Tr::tr("Mission is more than a sentence"),
                            Tr::tr("Say it in one sentence, and move the rest to the other sections.")});
            return;
        }
    }
}

void checkVerified(RuleContext &context)
{
    static const Pattern admitted(
        uR"(\b(?:not|never) (?:yet )?(?:been )?(?:verified|tested|run|re-run|checked|performed)\b|\bun(?:verified|tested)\b|\bn/a\b|\breviewed\b|\bexit\b)"_s);
    for (const Subject &subject : subjectsOf(context, Concept::Verified)) {
        const QList<Item> &items = context.outline.sections[subject.ref.section].items;
        const bool showsOutput = subject.ref.item + 1 < items.size() && !items[subject.ref.item + 1].isProse();
        if (showsOutput || isConcrete(subject.text) || admitted.isIn(subject.text)
            || !fieldValue(subject.text, Concept::Verified, FieldRole::Evidence).isEmpty()
            || !context.isEnglish(subject.text))
            continue;
        context.report({Rule::VerifiedEvidence,
                        context.headOf(subject.ref),
                        Tr::tr("Claim has no evidence"),
                        Tr::tr("Name the command, result or artifact that shows it, or say “not verified”."),
                        {replacementFix(Tr::tr("Mark as not verified"),
                                        {Range{0, 0}.shifted(context.headOf(subject.ref).end), u" (not verified)"_s})},
                        FieldRole::Evidence});
    }
}

} // namespace

void checkItems(RuleContext &context)
{
    const auto check = [&](Concept meaning, auto isFaulty, const Finding &finding) {
        if (!context.isOn(finding.rule))
            return;
        for (const Subject &subject : subjectsOf(context, meaning)) {
            if (context.outline.item(subject.ref).isChecked != true && isFaulty(subject)
                && context.isEnglish(subject.text)) {
                Finding found = finding;
                found.range = context.headOf(subject.ref);
                context.report(found);
            }
        }
    };
    const auto checkReasons = [&](Concept meaning, bool (*givesReason)(const Subject &), const Finding &finding) {
        check(meaning, std::not_fn(givesReason), finding);
        checkRows(context, meaning, givesReason, finding);
    };
    checkReasons(Concept::Decisions, [](const Subject &s) { return hasReason(s, Concept::Decisions); },
                 {.rule = Rule::DecisionReason,
                  .title = Tr::tr("Decision has no reason"),
                  .message = Tr::tr("Add the reason, or this will be debated again."),
                  .field = FieldRole::Reason});
    check(Concept::Decisions, [](const Subject &s) { return !s.isCompound && countSentences(s.text) > 3; },
          {.rule = Rule::DecisionLength,
           .title = Tr::tr("Decision is long"),
           .message = Tr::tr("Keep it to three sentences: the choice, the alternatives, the reason.")});
    checkReasons(Concept::Deferred, [](const Subject &s) { return hasReason(s, Concept::Deferred); },
                 {.rule = Rule::DeferredReason,
                  .title = Tr::tr("Deferred with no reason"),
                  .message = Tr::tr("Say why it was put off, or it will be redone or dropped."),
                  .field = FieldRole::Reason});
    check(Concept::OpenLoops, [](const Subject &s) { return isVagueLoop(s.text); },
          {.rule = Rule::LoopVague,
           .title = Tr::tr("Open work does not say where it stands"),
           .message = Tr::tr("Say what is done, what is not, and where the work stops."),
           .field = FieldRole::Done});
    checkReasons(Concept::DeadEnds, hasEvidence,
                 {.rule = Rule::DeadEndEvidence,
                  .title = Tr::tr("Dead end has no evidence"),
                  .message = Tr::tr("Add what ruled it out, or it will be tried again."),
                  .field = FieldRole::Evidence});

    const QList<Subject> actions = subjectsOf(context, Concept::Next);
    const auto first =
        std::ranges::find_if(actions, [&](const Subject &s) { return context.outline.item(s.ref).isChecked != true; });
    check(Concept::Next,
          [&](const Subject &s) {
              return s.ref == first->ref && isVagueAction(s.text) && !isDetail(context.outline, s.ref);
          },
          {.rule = Rule::NextVague,
           .title = Tr::tr("First action is vague"),
           .message = Tr::tr("Name the file, command or target to start with, or what blocks it.")});
    checkMission(context);
    checkVerified(context);
}

} // namespace capsule
