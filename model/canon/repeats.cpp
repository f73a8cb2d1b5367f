#include "model/canon/repeats.h"

#include "model/canon/topics.h"
#include "model/canon/wording.h"

#include <algorithm>

namespace capsule {
namespace {

/// Stricter than for a migration, where the operator looks at each pair anyway.
constexpr double leastRewording = 0.65;

/// A rule, with what stands above it.
struct PlacedRule {
    const CanonRule &rule;
    const CanonFile &file;

    const Section &section() const { return file.outline.sections[rule.item.section]; }
    bool isSubBullet() const { return file.outline.item(rule.item).content != rule.range; }
    bool isInstruction() const
    {
        if (rule.text.endsWith(u':') || rule.text.endsWith(u":**") || rule.gist.terms.size() < 2
            || section().meaning == Concept::Done)
            return false;
        return isWordedAsRule() || section().meaning == Concept::Rules;
    }
    bool isWordedAsRule() const { return rule.key.isEmpty() || firmnessOf(rule.text) != Firmness::None; }
    /// The steps of two procedures, or the points about two modules, are alike for a reason.
    bool isStep() const
    {
        const Range line = lineAround(file.outline.text, rule.range.start);
        return isSubBullet()
            || (file.outline.textOf(line).trimmed().front().isDigit() && section().meaning != Concept::Rules);
    }
    bool isFirm() const { return rule.key.isEmpty() || firmnessOf(rule.text) == Firmness::Firm; }
    bool isGeneral() const { return rule.item.section == 0 || subjectWordsOf(section().title).isEmpty(); }
};

/// Under "Frontend" and "Backend", the same words are two rules.
bool haveOneSubject(const PlacedRule &first, const PlacedRule &second)
{
    const bool isSameList = &first.section() == &second.section()
        && leadInRefOf(first.file.outline, first.rule.item) == leadInRefOf(second.file.outline, second.rule.item);
    return isSameList || first.isGeneral() || second.isGeneral()
        || (&first.file != &second.file && first.section().key == second.section().key);
}

/// Where each says something that the other does not, they may be two rules of one pattern.
bool isRewording(const PlacedRule &later, const PlacedRule &earlier)
{
    constexpr qsizetype manyTerms = 6;
    const Gist::Terms &terms = later.rule.gist.terms;
    const Gist::Terms &others = earlier.rule.gist.terms;
    const qsizetype shared = sharedTerms(terms, others);
    const qsizetype unshared = std::min(terms.size(), others.size()) - shared;
    if (terms != others && !later.isWordedAsRule() && !earlier.isWordedAsRule())
        return false;
    if (unshared == 0)
        return shared >= 3 || terms == others;
    return unshared == 1
        && (shared >= manyTerms
            || (shared >= 4 && later.isFirm() && earlier.isFirm() && haveOneSubject(later, earlier)));
}

/// `readers` are the agents in use that read the later rule.
bool isConflict(const PlacedRule &later, const PlacedRule &earlier, const QStringList &readers)
{
    // A rule for some paths may well be an exception to a general one.
    return later.file.scopes == earlier.file.scopes && agentsMissingFrom(earlier.rule.loadedBy, readers) != readers
        && haveOneSubject(later, earlier) && !later.isStep() && !earlier.isStep();
}

bool isNeedless(const PlacedRule &later, const PlacedRule &earlier, const QStringList &readers)
{
    // A copy that one agent gets nowhere else is needed.
    const QStringList &served =
        later.file.scopes == earlier.file.scopes ? earlier.rule.loadedBy : earlier.rule.loadedAtStartBy;
    if (&later.file != &earlier.file && !agentsMissingFrom(served, readers).isEmpty())
        return false;
    if (later.isFirm() && earlier.isFirm())
        return true;
    return !later.isStep() && !earlier.isStep()
        && (haveOneSubject(later, earlier) || later.rule.gist.terms.size() >= 5);
}

std::optional<Overlap::Kind> kindOfRepeat(const PlacedRule &later, const PlacedRule &earlier, const Canon &canon)
{
    const Gist &gist = later.rule.gist;
    const Gist &other = earlier.rule.gist;
    const bool isOpposed = contradict(gist, other);
    if (!isOpposed
        && (likeness(gist, other) < leastRewording || leanApart(gist, other) || nameOtherThings(gist, other)))
        return std::nullopt;
    const bool isSameItem = &later.file == &earlier.file && later.rule.item == earlier.rule.item;
    if (isSameItem || !later.isInstruction() || !earlier.isInstruction())
        return std::nullopt;
    const QStringList readers = canon.inUseAmong(later.rule.loadedBy);
    if (isOpposed)
        return isConflict(later, earlier, readers) ? std::optional(Overlap::Kind::Contradiction) : std::nullopt;
    if (!isNeedless(later, earlier, readers))
        return std::nullopt;
    if (!later.rule.key.isEmpty() && later.rule.key == earlier.rule.key)
        return Overlap::Kind::Duplicate;
    return isRewording(later, earlier) ? std::optional(Overlap::Kind::Close) : std::nullopt;
}

} // namespace

QList<Repeat> findRepeats(const CanonFile &file, const Canon &canon, const CanonRules &others)
{
    const CanonRules own({file});
    QHash<QString, const CanonFile *> filesBefore;
    for (qsizetype i = 0; i < canon.files.size() && canon.files[i].resolved != file.resolved; ++i)
        filesBefore.insert(canon.files[i].path, &canon.files[i]);

    const auto repeatedBy = [&](const CanonRule &rule, const CanonRules &rules) -> std::optional<Overlap> {
        for (const qsizetype index : rules.relatedTo(rule.gist)) {
            const CanonRule &other = rules.all()[index];
            const CanonFile *holder = &rules == &own ? &file : filesBefore.value(other.path);
            if (!holder || (holder == &file && other.range.start >= rule.range.start))
                continue;
            if (const std::optional<Overlap::Kind> kind = kindOfRepeat({rule, file}, {other, *holder}, canon))
                return Overlap{other, *kind};
        }
        return std::nullopt;
    };
    QList<Repeat> repeats;
    for (const CanonRule &rule : own.all()) {
        // One finding speaks for an item and its sub-bullets.
        if (!repeats.isEmpty() && repeats.last().rule.range.contains(rule.range))
            continue;
        if (const std::optional<Overlap> earlier =
                repeatedBy(rule, others).or_else([&] { return repeatedBy(rule, own); }))
            repeats.append({rule, *earlier});
    }
    return repeats;
}

} // namespace capsule
