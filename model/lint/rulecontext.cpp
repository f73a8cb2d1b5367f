#include "model/lint/rulecontext.h"

#include "model/base/tr.h"
#include "model/editing/itemedits.h"
#include "model/project/layouts.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

using namespace Qt::StringLiterals;

namespace capsule {

RuleContext::RuleContext(const Outline &outline, const Project &project, const Surroundings *surroundings,
                         std::optional<Ages> ages)
    : outline(outline)
    , project(project)
    , surroundings(surroundings)
    , anchor(findAnchor(outline))
    , entries(outline.entries())
    , m_isForeign(isForeign(withoutCode(QStringView(outline.text).left(3000), u' ')))
    , m_ages(std::move(ages))
{
    ProjectSettings settings = project.settings;
    if (outline.format->isFreeform()) {
        for (const QString &id : layoutOf(outline.reading.path).rulesOff)
            settings.severities.insert(id, settings.severities.value(id, Severity::Off));
    }
    for (const Rule rule : allRules())
        m_severities += severityOf(rule, *outline.format, settings);
}

void RuleContext::report(Finding finding, Severity most)
{
    finding.severity = std::min(most, m_severities.at(int(finding.rule)));
    if (finding.severity != Severity::Off)
        findings += std::move(finding);
}

const RepoFacts *RuleContext::factsForAnchor() const
{
    const bool isAnswered = surroundings && surroundings->repo.query.anchor == anchor.value_or(Anchor()).value;
    return isAnswered && surroundings->repo.problem.isEmpty() ? &surroundings->repo : nullptr;
}

bool RuleContext::isEnglish(QStringView content) const
{
    static const Pattern english(uR"(\b(?:the|and|with|of|is|on|to|for)\b)"_s);
    const QString prose = withoutCode(content.left(1000), u' ');
    return !isForeign(prose) && (!m_isForeign || english.isIn(prose));
}

const Ages &RuleContext::ages()
{
    if (!m_ages)
        m_ages = surroundings ? surroundings->repo.lineage.agesIn(outline) : Ages();
    return *m_ages;
}

Range RuleContext::headOf(ItemRef ref) const
{
    return trimmed(outline.text,
                   Range{0, firstLine(outline.contentOf(ref)).size()}.shifted(outline.item(ref).content.start));
}

Range RuleContext::top() const
{
    const Range title = outline.sections.first().heading;
    const qsizetype start = title.isEmpty() ? trimmed(outline.text, {0, outline.text.size()}).start : title.start;
    return {start, start};
}

Fix replacementFix(const QString &label, const Edit &edit)
{
    return {.label = label, .edits = [edit](const Outline &) { return Edits{edit}; }};
}

Fix removalFix(ItemRef ref)
{
    return {.label = Tr::tr("Remove it"),
            .edits = [ref](const Outline &outline) { return removeItems(outline, {ref}); }};
}

bool isConcrete(QStringView content)
{
    static const Pattern concrete(
        uR"(`[^`]+`|\]\(|\w/\w|\w\.[a-z]{1,5}\b|\d|\w_\w|\w\(\)|\s--?[a-z]|["“][^"”]{3,}["”]|(?-i:[a-z][A-Z]|\b[A-Z]{4,}\b)|)"
        uR"(\b(?:npm|pnpm|yarn|pytest|cargo|cmake|ctest|git|docker|kubectl|mvn|gradle|tsc|curl|pip|(?:make|go) (?:test|build|check|lint))\b)"_s);
    return concrete.isIn(content);
}

qsizetype countSentences(QStringView content)
{
    static const Pattern end(
        uR"((?<!\b[a-z]|\bvs|\betc|\bcf|\binc|\bno|\bapprox|\bdr|\bmr|\bst|\.\.)[.!?][*_"”')]*\s+[*_"“(]*(?-i:[\p{Lu}\d])|[。！？]\s*\w)"_s);
    const QString prose = withoutCode(content, u'X');
    qsizetype count = isBlank(content) ? 0 : 1;
    for (QRegularExpressionMatchIterator it = end.findAll(prose); it.hasNext(); it.next())
        ++count;
    return count;
}

} // namespace capsule
