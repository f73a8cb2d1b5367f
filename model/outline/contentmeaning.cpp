#include "model/outline/contentmeaning.h"

#include "model/outline/progress.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// The first items of a section tell its kind, and the bound keeps a huge one cheap.
constexpr qsizetype mostItemsSampled = 40;

bool statesRule(QStringView content)
{
    static const Pattern rule(
        uR"(\A[^\p{L}`]{0,12}(?:(?:always|never|do not|don['’]t|must|avoid|prefer|nunca|siempre|sempre|jamais|toujours|)"
        uR"(niemals|immer|никогда|всегда)\b|不要|禁止|必须|必須))"_s);
    return rule.isIn(content.left(40));
}

bool isQuestion(QStringView content)
{
    static const Pattern question(uR"([?？][*_]*\z)"_s);
    return question.isIn(content.right(4));
}

bool startsWithPlace(QStringView content)
{
    static const Pattern place(
        uR"(\A[*_]*(?:[^:`\n]{1,30}:[*_]* )?(?:`[\w.~@/\[\]-]*(?:/[\w.@\[\]-]*|\.[a-z]{1,5})`|\[[^\]\n]+\]\(|<?https?://))"_s);
    return place.isIn(content.left(200));
}

bool isFinishedTable(QStringView table)
{
    const QList<QStringView> rows = table.split(u'\n').mid(2, mostItemsSampled);
    return !rows.isEmpty() && std::ranges::all_of(rows, isFinishedRow);
}

bool isShellBlock(QStringView block)
{
    static const Pattern fence(uR"(\A\s*(?:```|~~~)+ *(?:bash|sh|shell|zsh|powershell|pwsh|ps1|cmd|bat|console)\b)"_s);
    return fence.isIn(block.left(40));
}

/// A list that is gone through again and again, or by whoever wants to do some thing, is no list of work.
bool namesProcedure(QStringView title)
{
    static const Pattern procedure(
        uR"(\b(?:how|when|whenever|if|each|every|workflow|process|procedure|protocol|routine|recipe|guide|examples?|)"
        uR"(template|acceptance|criteria|adding|creating|before (?:you|commit\w*|push\w*|merg\w+|start\w*)|pre-commit)\b|)"
        uR"(\A\W*["“]|方法|流程|手順|방법)"_s);
    return procedure.isIn(title);
}

bool namesPlan(QStringView title)
{
    static const Pattern plan(
        uR"(\b(?:plan|plano|phases|steps|tasks?|priority|priorities|recommendations|tareas|tarefas|tâches|aufgaben|план|)"
        uR"(задачи)\b|计划|計劃|計画|任务|任務|タスク|계획)"_s);
    return plan.isIn(title);
}

/// The items of one section, counted by kind.
class Sample {
public:
    Sample(const Outline &outline, const Section &section)
    {
        for (const Item &item : section.items.mid(0, mostItemsSampled)) {
            const QStringView content = outline.textOf(item.content);
            if (item.isListItem()) {
                m_listed += content;
                m_ticked += item.isChecked == true ? 1 : 0;
                m_finished += item.isChecked.value_or(isMarkedFinished(content)) ? 1 : 0;
                m_open += item.isChecked == false || (!item.isChecked && isMarkedOpen(content)) ? 1 : 0;
            } else if (item.kind == Block::Kind::Table && isFinishedTable(content)) {
                ++m_finished;
            } else if (item.kind == Block::Kind::Code && isShellBlock(content)) {
                ++m_shellBlocks;
            } else if (!content.endsWith(u':')) {
                ++m_others;
            }
        }
    }

    bool isOpenChecklist() const { return m_open > 0 && isMost(m_open + m_ticked); }
    bool isFinishedChecklist() const { return m_open == 0 && m_finished > 0 && isMost(m_finished); }
    bool isAllFinished() const { return m_finished > 0 && m_finished >= m_listed.size() + m_others; }
    bool isCommands() const { return m_shellBlocks > 0 && m_shellBlocks * 2 >= m_others + m_listed.size(); }
    bool isListOf(bool (*isOfKind)(QStringView)) const { return m_listed.size() > 1 && isMost(count(isOfKind)); }
    /// Under a heading that announces a plan, fewer verbs will do.
    bool isPlan() const { return count(asksForChange) > 0 && count(asksForChange) * 3 >= m_listed.size(); }

private:
    qsizetype count(bool (*isOfKind)(QStringView)) const { return std::ranges::count_if(m_listed, isOfKind); }
    bool isMost(qsizetype part) const { return part * 5 >= m_listed.size() * 3 && part * 2 >= m_others; }

    QList<QStringView> m_listed;
    qsizetype m_ticked = 0;
    qsizetype m_finished = 0; ///< Ticked, or marked in some other way.
    qsizetype m_open = 0;
    qsizetype m_shellBlocks = 0;
    qsizetype m_others = 0;
};

/// Verbs alone are a weak sign: a list of commits has them too, and so has a plan that was carried out. They count
/// only in a file that has no list of next actions, and has not ticked all its boxes.
bool lacksNextActions(const Outline &outline)
{
    bool hasTicked = false;
    bool hasUnticked = false;
    for (const Section &section : outline.sections) {
        if (section.isSuperseded)
            continue;
        if (section.meaning == Concept::Next && !section.items.isEmpty())
            return false;
        hasTicked = hasTicked || std::ranges::contains(section.items, true, &Item::isChecked);
        hasUnticked = hasUnticked || std::ranges::contains(section.items, false, &Item::isChecked);
    }
    return hasUnticked || !hasTicked;
}

bool isProcedure(const Outline &outline, const Section &section)
{
    return namesProcedure(section.title)
        || (section.parent > 0 && namesProcedure(outline.sections[section.parent].title));
}

Concept meaningOfContent(const Outline &outline, const Section &section, bool mayBeNext)
{
    const Sample sample(outline, section);
    if (sample.isListOf(statesRule))
        return Concept::Rules;
    if (sample.isOpenChecklist()) {
        if (isProcedure(outline, section))
            return Concept::Other;
        return mayBeNext && namesPlan(section.title) ? Concept::Next : Concept::OpenLoops;
    }
    if (sample.isFinishedChecklist() || sample.isListOf(reportsChange))
        return Concept::Done;
    if (sample.isCommands())
        return Concept::Commands;
    if (progressOfHeading(section.title) == Progress::Ticked)
        return Concept::Done;
    const bool isTasks = sample.isListOf(asksForChange) || (sample.isPlan() && namesPlan(section.title));
    if (mayBeNext && isTasks && !section.isDatedBlock && !isProcedure(outline, section))
        return Concept::Next;
    if (sample.isListOf(isQuestion) && !isProcedure(outline, section))
        return Concept::Questions;
    return sample.isListOf(startsWithPlace) ? Concept::References : Concept::Other;
}

} // namespace

void guessMeaningsFromContent(Outline &outline)
{
    const bool mayBeNext = lacksNextActions(outline);
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        Section &section = outline.sections[s];
        if (section.items.isEmpty() || outline.reading.headings.contains(section.key))
            continue;
        Concept guess = Concept::Other;
        if (section.meaning == Concept::Other) {
            guess = meaningOfContent(outline, section, mayBeNext);
        } else if (isOpenWork(section.meaning) && section.isGuessed) {
            guess = Sample(outline, section).isAllFinished() ? Concept::Done : Concept::Other;
        } else if (section.meaning == Concept::Done || (section.meaning == Concept::State && section.isGuessed)) {
            // "Progress" is finished work only once its boxes are ticked.
            guess = Sample(outline, section).isOpenChecklist() ? Concept::OpenLoops : Concept::Other;
        }
        if (guess != Concept::Other) {
            section.meaning = guess;
            section.isGuessed = true;
            section.inheritsMeaning = false;
        }
    }
}

} // namespace capsule
