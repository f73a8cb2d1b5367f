#include "model/lint/checklist.h"

#include "model/base/tr.h"

#include "model/project/filerole.h"
#include "model/verdict/verdict.h"

#include <algorithm>

namespace capsule {
namespace {

/// The section that must exist for a rule to have anything to judge.
std::optional<Concept> sectionJudgedBy(Rule rule)
{
    static const QMap<Rule, Concept> sections{{Rule::DecisionReason, Concept::Decisions},
                                              {Rule::DeferredReason, Concept::Deferred},
                                              {Rule::DeadEndEvidence, Concept::DeadEnds},
                                              {Rule::DeltaOverdue, Concept::Deltas},
                                              {Rule::VerifiedEvidence, Concept::Verified}};
    return sections.contains(rule) ? std::optional(sections.value(rule)) : std::nullopt;
}

/// "None." answers that nothing waits to be moved, but not that each entry is sound.
bool hasSomethingToJudge(Rule rule, const Outline &outline)
{
    const std::optional<Concept> meaning = sectionJudgedBy(rule);
    if (!meaning || rule == Rule::DeltaOverdue || !outline.entries(*meaning).isEmpty())
        return true;
    return std::ranges::any_of(outline.sections, [&](const Section &section) {
        return section.meaning == meaning && std::ranges::contains(section.items, Block::Kind::Table, &Item::kind);
    });
}

bool canJudge(Rule rule, const Outline &outline, const Surroundings *surroundings)
{
    const bool hasRepository = surroundings && surroundings->repo.problem.isEmpty();
    switch (rule) {
    case Rule::AnchorStale:
        return hasRepository && verdictOf(surroundings->repo).state != Verdict::State::Unverifiable;
    case Rule::Uncommitted:
    case Rule::CanonUnnoted:
        return hasRepository;
    case Rule::PathMissing:
        return hasRepository && surroundings->repo.statements.count(Judgement::State::Unknown) == 0;
    case Rule::DeltaOverdue:
        return hasRepository || outline.entries(Concept::Deltas).isEmpty();
    default:
        return hasSomethingToJudge(rule, outline);
    }
}

Answer answerOne(const Format::Question &question, const Outline &outline, const Project &project,
                 const QList<Finding> &findings, const Surroundings *surroundings)
{
    QList<Rule> rules;
    std::optional<Concept> needed = question.within;
    for (const QString &id : question.rules) {
        rules += ruleFromId(id).value();
        needed = needed ? needed : sectionJudgedBy(rules.last());
    }
    Answer answer{Tr::tr(question.text.toUtf8().constData())};
    for (qsizetype i = 0; i < findings.size(); ++i) {
        const Finding &finding = findings[i];
        const Concept about =
            finding.subject.value_or(outline.sections[outline.sectionAt(finding.range.start)].meaning);
        const bool fails = finding.rule == Rule::SectionMissing
            ? about == needed
            : rules.contains(finding.rule) && question.within.value_or(about) == about;
        if (fails && finding.severity > answer.severity)
            answer = {answer.question, Answer::State::Failed, finding.severity, i};
    }
    const bool isJudged = !rules.isEmpty()
        && severityOf(rules.first(), *outline.format, project.settings) != Severity::Off
        && (!needed || outline.findSection(*needed))
        && std::ranges::all_of(rules, [&](Rule rule) { return canJudge(rule, outline, surroundings); });
    if (answer.state != Answer::State::Failed && isJudged)
        answer.state = Answer::State::Passed;
    return answer;
}

} // namespace

QList<Answer> answerChecklist(const Outline &outline, const Project &project, const QList<Finding> &findings,
                              const Surroundings *surroundings)
{
    QList<Answer> answers;
    for (const Format::Question &question :
         isCheckedAsCapsule(outline.reading.path) ? outline.format->checklist : QList<Format::Question>())
        answers += answerOne(question, outline, project, findings, surroundings);
    return answers;
}

} // namespace capsule
