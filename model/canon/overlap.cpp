#include "model/canon/overlap.h"

#include "model/canon/placement.h"
#include "model/capsule/pairing.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Case, emphasis, backticks and a full stop do not make a new rule. Other marks do: "a < b" is not "a > b".
QString ruleKey(const QString &rule)
{
    QString key = contentKey(rule).toCaseFolded().remove("**"_L1).remove(u'`');
    if (key.endsWith(u'.') || key.endsWith(u'。'))
        key.chop(1);
    return key;
}

bool forbids(QStringView rule)
{
    static const Pattern negation(
        uR"(\b(?:never|not|no|avoid|forbidden|banned|stop|nunca|não|jamais|pas|nie|niemals|nicht|kein\w*|не|никогда|нельзя)\b|)"
        uR"(n['’]t\b|不要|禁止|不得|不能|ない|금지|않)"_s);
    return negation.isIn(withoutCode(rule, u' '));
}

} // namespace

CanonRules::CanonRules(const QList<CanonFile> &files)
{
    for (const CanonFile &file : files) {
        const Outline &outline = file.outline;
        const QList<Range> ranges = protectedRanges(outline);
        const bool isGenerated = generatedNotice(outline).has_value();
        const auto add = [&](ItemRef ref, Range range, bool isWhole) {
            const bool isManaged =
                isGenerated || std::ranges::any_of(ranges, [&](Range block) { return block.overlaps(range); });
            m_rules.append({Overlap::Kind::Close, file.path, ref, outline.lines.numberAt(range.start),
                            outline.textOf(range).toString(), isWhole && !isManaged});
            // A rule that holds only for some paths does not make a general one needless.
            if (file.scopes.isEmpty())
                m_byKey.insert(ruleKey(m_rules.last().text), m_rules.size() - 1);
        };
        for (const ItemRef ref : outline.entries()) {
            const Range content = outline.item(ref).content;
            add(ref, content, true);
            for (const Range line : Lines(outline.textOf(content))) {
                const qsizetype marker = listMarkerLength(line.of(outline.textOf(content)));
                if (line.start > 0 && marker > 0)
                    add(ref, Range{line.start + marker, line.end}.shifted(content.start), false);
            }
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
    if (forbids(rule) != forbids(overlap.text))
        overlap.kind = Overlap::Kind::Contradiction;
    return overlap;
}

} // namespace capsule
