#include "model/canon/overlap.h"

#include "model/canon/managedblocks.h"
#include "model/canon/topics.h"
#include "model/compare/pairing.h"
#include "model/outline/blocks.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Below this, two rules are about different things.
constexpr double leastCloseness = 0.55;
/// A word in more rules than this finds none of them, which keeps the work linear.
constexpr qsizetype mostRulesPerTerm = 100;

/// The first line of each sub-bullet of an item, without its marker.
QList<Range> subBulletsOf(const Outline &outline, Range content)
{
    if (!outline.textOf(content).contains(u'\n'))
        return {};
    const QString text = withoutFences(outline.textOf(content));
    QList<Range> ranges;
    for (const Range line : Lines(text)) {
        if (const qsizetype marker = listMarkerLength(line.of(text)); line.start > 0 && marker > 0)
            ranges += Range{line.start + marker, line.end}.shifted(content.start);
    }
    return ranges;
}

} // namespace

QString ruleKey(const QString &rule)
{
    static const Pattern mark(uR"(\A[\[(]?(?:observation|instruction|authori[sz]ation)[\]):]:?)"_s);
    QString key = contentKey(rule).toCaseFolded().remove("**"_L1).remove(u'`');
    key.remove(0, mark.find(key).capturedLength());
    if (key.endsWith(u'.') || key.endsWith(u'。'))
        key.chop(1);
    return key;
}

QString placeOfCopy(const QString &rule, const CanonRules &rules, const Canon &canon)
{
    const std::optional<Overlap> copy = rules.duplicateOf(rule, canon.inUse);
    return copy ? u"%1:%2"_s.arg(canon.nameOf(copy->path), QString::number(copy->line)) : QString();
}

CanonRules::CanonRules(const QList<CanonFile> &files)
{
    for (const CanonFile &file : files)
        addFile(file);
}

void CanonRules::addFile(const CanonFile &file)
{
    const Outline &outline = file.outline;
    const QList<Range> ranges = protectedRanges(outline);
    const bool isGenerated = generatedNotice(outline).has_value();
    const auto add = [&](ItemRef ref, Range range, bool standsAlone, bool isUnderBans) {
        const bool isManaged =
            isGenerated || std::ranges::any_of(ranges, [&](Range block) { return block.overlaps(range); });
        const QString text = outline.textOf(range).toString();
        // "Use npm" under "Never:" is neither that rule, nor a place for one.
        const bool isInverted = isUnderBans && !forbids(text);
        addRule({{file.path, ref, outline.lines.numberAt(range.start), text, range,
                  standsAlone && !isManaged && !isInverted},
                 gistOf(text, isInverted),
                 isInverted ? QString() : ruleKey(text),
                 file.loadedBy(range.end),
                 file.loadedAtStartBy(range.end)});
    };
    // Not entries(): an agent reads the old blocks of a dated log too.
    for (qsizetype s = 0; s < outline.sections.size(); ++s) {
        const Section &section = outline.sections[s];
        bool isUnderBans = false;
        for (qsizetype i = 0; i < section.items.size(); ++i) {
            const Item &item = section.items[i];
            if (i == 0 || !section.items[i - 1].isListItem() || !item.isListItem())
                isUnderBans = isInListOfBans(outline, {s, i});
            if (!item.isProse() || isFiller(outline.textOf(item.content)))
                continue;
            const bool leadsBans = introducesBans(firstLine(outline.textOf(item.content)));
            add({s, i}, item.content, !leadsBans, isUnderBans);
            for (const Range bullet : subBulletsOf(outline, item.content))
                add({s, i}, bullet, false, isUnderBans || leadsBans);
        }
    }
}

void CanonRules::addRule(const CanonRule &rule)
{
    if (!rule.key.isEmpty())
        m_byKey[rule.key] += m_rules.size();
    for (const size_t term : rule.gist.terms)
        m_byTerm[term] += m_rules.size();
    m_rules += rule;
}

void CanonRules::forget(const RulePlace &place)
{
    for (qsizetype i = 0; i < m_rules.size(); ++i) {
        if (m_rules[i].path == place.path && place.range.overlaps(m_rules[i].range)) {
            m_byKey[m_rules[i].key].removeAll(i);
            m_rules[i].gist = {};
        }
    }
}

QList<CanonRule> CanonRules::copiesOf(const QString &rule) const
{
    QList<CanonRule> copies;
    for (const qsizetype index : m_byKey.value(ruleKey(rule)))
        copies += m_rules[index];
    return copies;
}

std::optional<Overlap> CanonRules::duplicateOf(const QString &rule, const QStringList &agents) const
{
    QStringList missing = agents;
    for (const CanonRule &copy : copiesOf(rule)) {
        missing = agentsMissingFrom(copy.loadedAtStartBy, missing);
        if (missing.isEmpty())
            return Overlap{copy, Overlap::Kind::Duplicate};
    }
    return std::nullopt;
}

QList<qsizetype> CanonRules::relatedTo(const Gist &gist) const
{
    QList<qsizetype> related;
    for (const size_t term : gist.terms) {
        if (const QList<qsizetype> holders = m_byTerm.value(term); holders.size() <= mostRulesPerTerm)
            related += holders;
    }
    std::ranges::sort(related);
    related.erase(std::ranges::unique(related).begin(), related.end());
    return related;
}

std::optional<Overlap> CanonRules::nearestTo(const Gist &gist,
                                             const std::function<bool(const CanonRule &)> &counts) const
{
    const CanonRule *nearest = nullptr;
    double best = 0;
    for (const qsizetype index : relatedTo(gist)) {
        const CanonRule &rule = m_rules[index];
        double score = likeness(gist, rule.gist);
        if (score > 0.3 && score < leastCloseness && contradict(gist, rule.gist))
            score = leastCloseness;
        if (score >= leastCloseness && score > best && (!counts || counts(rule))) {
            best = score;
            nearest = &rule;
        }
    }
    if (!nearest)
        return std::nullopt;
    const bool isOpposed = leanApart(gist, nearest->gist) || contradict(gist, nearest->gist);
    return Overlap{*nearest, isOpposed ? Overlap::Kind::Contradiction : Overlap::Kind::Close};
}

} // namespace capsule
