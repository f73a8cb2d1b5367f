#include "model/base/tr.h"
#include "model/lint/rulecontext.h"
#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

// Phrases that tell the next agent nothing. All are English, so other languages never match.

namespace capsule {
namespace {

/// Looking no further back keeps a huge item cheap.
constexpr qsizetype longestQuotingReach = 2000;

/// A phrase in quotes, or after "never", is being talked about rather than used.
bool isQuoted(QStringView prose, qsizetype offset)
{
    static const Pattern forbidding(
        uR"(\b(?:never|not|don't|avoid|if|when|until|once|whether|sure|verify|confirm|check)\b[^.;:\n]{0,30}\z)"_s);
    const QStringView before = prose.first(offset).right(longestQuotingReach);
    return before.count(u'"') % 2 == 1 || before.count(u'“') > before.count(u'”') || forbidding.isIn(before.right(60));
}

std::optional<Range> findPhrase(const RuleContext &context, ItemRef ref, const Pattern &phrase)
{
    if (!phrase.isIn(context.outline.contentOf(ref)))
        return std::nullopt;
    const QString prose = withoutCode(context.outline.contentOf(ref));
    for (const QRegularExpressionMatch &match : phrase.findAll(prose)) {
        if (!isQuoted(prose, match.capturedStart()))
            return rangeOf(match).shifted(context.outline.item(ref).content.start);
    }
    return std::nullopt;
}

void checkPhrases(RuleContext &context, ItemRef ref)
{
    static const Pattern redirect(
        uR"(\b(?:(?:see|check|refer to|read|look at|details (?:are )?in|as (?:we )?(?:discussed|agreed|described|explained) (?:in|on)|per)\s+)"
        uR"((?:(?:the|our|my|previous|earlier|last|prior|above|yesterday's)\s+)*(?:chat(?:\s(?:logs?|history))?|conversation(?:\shistory)?|slack(?:\s(?:thread|channel))?|discord|)"
        uR"((?:e-?mail|teams)\sthread|(?<=previous\s|last\s|earlier\s)(?:session|discussion|messages?))(?=\s*(?:$|[.,;:)!]|for\b|above\b|about\b|from\b|with\b|on\b))|)"
        uR"(as (?:we )?discussed(?: (?:earlier|before|above|previously|yesterday)\b|(?=\s*(?:$|[.,;)])))))"_s);
    static const Pattern falseStatus(
        uR"(\b(?:everything(?: is|'s| seems| looks)? (?:fine|ok(?:ay)?|good|working|works)(?!\s(?:except|but|apart))|all (?:is )?(?:good|fine|well)(?=\s*(?:$|[.!,]))|)"
        uR"((?:some|a few|several|a couple of) (?:of the )?tests (?:are |still )*(?:fail(?:ing|ed)?|broken|red)|(?:should|seems to|mostly) works?(?: now| fine)?(?=\s*(?:$|[.!])))\b)"_s);
    static const Pattern narrative(
        uR"((?:^|(?<=[.;]\s))(?:(?:first|then|next|later|finally|afterwards|after that|today|yesterday|earlier|(?:in )?this session),? (?:I|we) (?:\w+ed|spent|went|ran|found|began|wrote|took|did)|)"
        uR"((?:I|we) (?:then \w+|spent|started (?:by|off|the session)|began by))\b)"_s);
    static const Pattern apology(
        uR"(\b(?:sorry|apologi[sz]e|apologies|my (?:mistake|bad|fault)|I should(?: not|n't)? have|I regret)\b)"_s);

    const Concept meaning = context.outline.sections[ref.section].meaning;
    const QStringView content = context.outline.contentOf(ref);
    const auto find = [&](Rule rule, const Pattern &phrase) {
        return context.isOn(rule) ? findPhrase(context, ref, phrase) : std::nullopt;
    };
    if (const auto range = find(Rule::Redirect, redirect); range && !content.contains(u"://"))
        context.report({Rule::Redirect, *range, Tr::tr("Points to what no agent can open"),
                        Tr::tr("The next agent cannot see that. Write the point here, or name a file.")});
    if (const auto range = find(Rule::FalseStatus, falseStatus);
        range && !isConcrete(context.outline.textOf({range->end, context.outline.item(ref).content.end})))
        context.report({Rule::FalseStatus, *range, Tr::tr("Status says nothing"),
                        Tr::tr("Name what was run, what passes and what fails.")});
    if (const auto range = context.isOn(Rule::Narrative) && meaning != Concept::Done
            ? findPhrase(context, ref, narrative)
            : std::nullopt)
        context.report({Rule::Narrative,
                        *range,
                        Tr::tr("History, not state"),
                        Tr::tr("Write what is true now; git holds what happened."),
                        {removalFix(ref)}});
    if (const auto range = find(Rule::Apology, apology))
        context.report({Rule::Apology,
                        *range,
                        Tr::tr("An apology"),
                        Tr::tr("Write the rule that prevents it, and leave the regret out."),
                        {removalFix(ref)}});
}

void checkRawLogs(RuleContext &context)
{
    static const Pattern output(
        uR"(^\h*(?:\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d|\[?\d\d:\d\d:\d\d|\[?(?-i:INFO|WARN|WARNING|ERROR|DEBUG|FAIL|FAILED|PASS|PASSED)\b|at \S.*:\d+|)"
        uR"(File ".*", line \d|Traceback |npm (?:ERR|WARN)|\w*(?:Error|Exception):|\S+:\d+:\d+:|#\d+\h+0x|[✓✗✕] ))"_s);
    const Outline &outline = context.outline;
    for (qsizetype s = 0; s < outline.sections.size() && context.isOn(Rule::RawLog); ++s) {
        for (qsizetype i = 0; i < outline.sections[s].items.size() && !outline.sections[s].isSuperseded; ++i) {
            const QStringView content = outline.contentOf({s, i});
            if (content.count(u'\n') < 3)
                continue;
            qsizetype logLines = 0;
            for (auto it = output.findAll(content); it.hasNext(); it.next())
                ++logLines;
            const bool isLongFence = outline.item({s, i}).kind == Block::Kind::Code && content.count(u'\n') > 20
                && outline.sections[s].meaning != Concept::Commands
                && outline.sections[s].meaning != Concept::References;
            if (logLines >= 4 || isLongFence) {
                context.report({Rule::RawLog,
                                context.headOf({s, i}),
                                Tr::tr("Pasted output"),
                                Tr::tr("Keep the one line that matters, and the command that gives the rest."),
                                {removalFix({s, i})}});
            }
        }
    }
}

} // namespace

void checkWording(RuleContext &context)
{
    for (const ItemRef ref : context.entries)
        checkPhrases(context, ref);
    checkRawLogs(context);
}

} // namespace capsule
