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

/// Case, emphasis, backticks and a full stop do not make a new rule. Other marks do: "a < b" is not "a > b".
QString ruleKey(const QString &rule)
{
    static const Pattern mark(uR"(\A[\[(]?(?:observation|instruction|authori[sz]ation)[\]):]:?)"_s);
    QString key = mark.replacedIn(contentKey(rule).toCaseFolded().remove("**"_L1).remove(u'`'), {});
    if (key.endsWith(u'.') || key.endsWith(u'。'))
        key.chop(1);
    return key;
}

/// The first line of each sub-bullet of an item, without its marker.
QList<Range> subBulletsOf(const Outline &outline, Range content)
{
    const QString text = withoutFences(outline.textOf(content));
    QList<Range> ranges;
    for (const Range line : Lines(text)) {
        if (const qsizetype marker = listMarkerLength(line.of(text)); line.start > 0 && marker > 0)
            ranges += Range{line.start + marker, line.end}.shifted(content.start);
    }
    return ranges;
}

bool isListOfBans(const Outline &outline, ItemRef ref)
{
    const Section &section = outline.sections[ref.section];
    // The header also holds what comes before the title.
    const bool isUnderHeading = section.heading.start < outline.item(ref).range.start;
    return (isUnderHeading && introducesBans(section.title)) || introducesBans(leadInOf(outline, ref));
}

} // namespace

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
    const auto add = [&](ItemRef ref, Range range, bool isWhole, bool isUnderBans) {
        const bool isManaged =
            isGenerated || std::ranges::any_of(ranges, [&](Range block) { return block.overlaps(range); });
        const QString text = outline.textOf(range).toString();
        const bool saysBan = forbids(text);
        // "Use npm" under "Never:" is neither that rule, nor a place for one.
        const bool isInverted = isUnderBans && !saysBan;
        m_rules.append({Overlap::Kind::Close, file.path, ref, outline.lines.numberAt(range.start), text,
                        isWhole && !isManaged && !isInverted, range, saysBan || isUnderBans});
        // A rule that holds only for some paths does not make a general one needless.
        if (file.scopes.isEmpty() && !isInverted)
            m_byKey.insert(ruleKey(text), m_rules.size() - 1);
    };
    // Not entries(): an agent reads the old blocks of a dated log too.
    for (qsizetype s = 0; s < outline.sections.size(); ++s) {
        const Section &section = outline.sections[s];
        bool isUnderBans = false;
        for (qsizetype i = 0; i < section.items.size(); ++i) {
            const Item &item = section.items[i];
            if (i == 0 || !section.items[i - 1].isListItem() || !item.isListItem())
                isUnderBans = isListOfBans(outline, {s, i});
            if (!item.isProse() || isFiller(outline.textOf(item.content)))
                continue;
            add({s, i}, item.content, true, isUnderBans);
            for (const Range bullet : subBulletsOf(outline, item.content))
                add({s, i}, bullet, false, isUnderBans || introducesBans(firstLine(outline.textOf(item.content))));
        }
    }
}

std::optional<Overlap> CanonRules::duplicateOf(const QString &rule) const
{
    const auto found = m_byKey.constFind(ruleKey(rule));
    if (found == m_byKey.cend())
        return std::nullopt;
    Overlap overlap = m_rules.at(*found);
    overlap.kind = Overlap::Kind::Duplicate;
    return overlap;
}

std::optional<Overlap> CanonRules::overlapOf(const QString &rule) const
{
    if (std::optional<Overlap> duplicate = duplicateOf(rule))
        return duplicate;
    QList<Pairable> known;
    for (const Overlap &other : m_rules)
        known.append({other.text, {}});
    const QList<Pairing> pairs = pairItems(known, {{rule, {}}}, 0.55);
    if (pairs.isEmpty())
        return std::nullopt;
    Overlap overlap = m_rules.at(pairs.first().before);
    if (forbids(rule) != overlap.isBan)
        overlap.kind = Overlap::Kind::Contradiction;
    return overlap;
}

} // namespace capsule
