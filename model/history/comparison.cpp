#include "model/history/comparison.h"
#include <algorithm>

#include "model/base/tr.h"
#include "model/compare/rowdiff.h"
#include "model/formats/formats.h"
#include "model/outline/headings.h"
#include "model/secrets/redaction.h"

namespace capsule {

Comparison compareItems(const QString &before, const QString &after, const Reading &reading,
                        const Fingerprints &dismissed, const Canon &canon)
{
    Comparison comparison{.before = parseOutline(before, reading),
                          .after = parseOutline(after, reading),
                          .secrets = KnownSecrets(dismissed, {before, after})};
    comparison.shownBefore = maskedOutline(comparison.before, comparison.secrets);
    comparison.shownAfter = maskedOutline(comparison.after, comparison.secrets);
    comparison.changes = diffItems(comparison.before, comparison.after);

    std::optional<CanonRules> rules;
    for (const ItemChange &change : std::as_const(comparison.changes)) {
        if (change.kind != ItemChange::Kind::Removed || change.meaning != Concept::Deltas)
            continue;
        if (!rules)
            rules.emplace(canon.inForce());
        const QString rule = comparison.before.contentOf(*change.before).toString();
        const QList<CanonRule> copies = rules->copiesOf(rule);
        const std::optional<Overlap> overlap =
            copies.isEmpty() ? rules->nearestTo(gistOf(rule)) : Overlap{copies.first()};
        if (overlap && overlap->kind != Overlap::Kind::Contradiction)
            comparison.landed.insert(*change.before, canon.nameOf(overlap->path));
    }
    return comparison;
}

Comparison compare(const QString &before, const QString &after, const Reading &reading, const Fingerprints &dismissed,
                   const Canon &canon)
{
    Comparison comparison = compareItems(before, after, reading, dismissed, canon);
    comparison.lines = comparison.secrets.maskedDiff(before, after);
    return comparison;
}

ChangeCount countChanges(const QString &before, const QString &after, const Reading &reading)
{
    ChangeCount count;
    const Outline older = parseOutline(before, reading);
    const Outline newer = parseOutline(after, reading);
    for (const ItemChange &change : diffItems(older, newer)) {
        if (change.meaning == Concept::DeadEnds || change.meaning == Concept::Decisions) {
            const QList<RowChange> rows = diffRows(older, newer, change);
            (change.meaning == Concept::DeadEnds ? count.droppedDeadEnds : count.droppedDecisions) += rows.isEmpty()
                ? int(change.kind == ItemChange::Kind::Removed)
                : int(std::ranges::count(rows, ItemChange::Kind::Removed, &RowChange::kind));
        }
        count.added += change.kind == ItemChange::Kind::Added ? 1 : 0;
        count.removed += change.kind == ItemChange::Kind::Removed ? 1 : 0;
        count.changed += change.before && change.after ? 1 : 0;
    }
    return count;
}

QStringList phrasesFor(const ChangeCount &count)
{
    QStringList phrases;
    if (count.droppedDeadEnds > 0)
        phrases += Tr::tr("%n dead end(s) dropped", nullptr, count.droppedDeadEnds);
    if (count.droppedDecisions > 0)
        phrases += Tr::tr("%n decision(s) dropped", nullptr, count.droppedDecisions);
    if (const int others = count.removed - count.droppedDeadEnds - count.droppedDecisions; others > 0)
        phrases += Tr::tr("%n item(s) removed", nullptr, others);
    if (count.added > 0)
        phrases += Tr::tr("%n item(s) added", nullptr, count.added);
    if (count.changed > 0)
        phrases += Tr::tr("%n item(s) edited", nullptr, count.changed);
    return phrases;
}

} // namespace capsule
