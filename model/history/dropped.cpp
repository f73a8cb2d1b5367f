#include "model/history/dropped.h"

#include "model/compare/restoring.h"
#include "model/compare/rowdiff.h"
#include "model/formats/formats.h"
#include "model/migration/suggestions.h"
#include "model/outline/maskedoutline.h"
#include "model/outline/table.h"
#include "model/secrets/redaction.h"

#include <QSet>

#include <set>

namespace capsule {
namespace {

/// An item, or one row of a table.
struct Entry {
    ItemRef ref;
    std::optional<Range> row;
    QString words;
};

QString wordsOfEntry(const Outline &outline, ItemRef ref, std::optional<Range> row)
{
    return row ? wordsOfRow(outline, *row) : outline.contentOf(ref).toString();
}

QList<Entry> entriesAndRowsOf(const Outline &outline)
{
    QList<Entry> entries;
    for (const ItemRef ref : ItemList(outline).refs) {
        if (const std::optional<Table> table = tableOf(outline, ref)) {
            for (const Table::Row &row : table->rows.sliced(1))
                entries.append({ref, row.line, cellsOf(outline.text, row).join(u' ')});
        } else if (outline.item(ref).isProse() && !introducesList(outline, ref)) {
            entries.append({ref, {}, outline.contentOf(ref).toString()});
        }
    }
    entries.removeIf([](const Entry &entry) { return isFiller(QStringView(entry.words).trimmed()); });
    return entries;
}

/// A gotcha leaves when it is mended, which is no loss.
bool isMeantToLast(Concept meaning)
{
    return isLasting(meaning) && meaning != Concept::Gotchas;
}

/// The items that Migrate would suggest, whichever section they stand in.
std::set<ItemRef> rulesIn(const Outline &outline)
{
    std::set<ItemRef> rules;
    for (const Suggestion &suggestion : suggestRules(outline, [](ItemRef) { return 1; })) {
        if (outline.item(suggestion.passage.item).isProse())
            rules.insert(suggestion.passage.item);
    }
    return rules;
}

/// Those of `entries` that have no heir, even a reworded one, among `others`.
QList<Entry> withoutHeirs(const QList<Entry> &entries, const QList<Entry> &others)
{
    const auto pairablesOf = [](const QList<Entry> &some) {
        QList<Pairable> pairables;
        for (const Entry &entry : some)
            pairables.append({entry.words, {}});
        return pairables;
    };
    QSet<qsizetype> paired;
    for (const Pairing &pair : pairItems(pairablesOf(entries), pairablesOf(others)))
        paired += pair.before;
    QList<Entry> left;
    for (qsizetype i = 0; i < entries.size(); ++i) {
        if (!paired.contains(i))
            left += entries[i];
    }
    return left;
}

bool isInCanon(const QString &rule, const CanonRules &canon)
{
    const std::optional<Overlap> nearest = canon.nearestTo(gistOf(rule));
    return !canon.copiesOf(rule).isEmpty() || (nearest && nearest->kind != Overlap::Kind::Contradiction);
}

} // namespace

Edits DroppedItem::restoredTo(const Outline &present, const Fingerprints &dismissed) const
{
    return redacted(row ? restoreRow(present, old, *row) : restoreItem(present, old, ref),
                    KnownSecrets(dismissed, {old.text}));
}

bool DroppedItem::isHeldBy(const Outline &present) const
{
    return row ? holdsRow(present, old, *row) : holdsItem(present, old, ref);
}

QList<DroppedItem> droppedItems(const VersionStore &store, const QList<Version> &versions, const Project &project,
                                const Reading &reading, const CanonRules &canon, const git::Cancelled &cancelled)
{
    QList<DroppedItem> dropped;
    QList<Entry> newer;
    QList<Entry> presentOrListed;
    QSet<QString> seen;
    Version successor;
    for (qsizetype v = 0; v < versions.size() && !git::isCancelled(cancelled); ++v) {
        const Result<QString> text = store.textOf(versions[v]);
        if (!text)
            continue;
        const Outline outline = parseOutline(*text, reading);
        const QList<Entry> entries = entriesAndRowsOf(outline);
        const std::set<ItemRef> rules = rulesIn(outline);
        const auto meaningOf = [&](const Entry &entry) {
            const Concept meaning = outline.sections[entry.ref.section].meaning;
            return !isMeantToLast(meaning) && rules.contains(entry.ref) ? Concept::Rules : meaning;
        };
        QList<Entry> lasting;
        for (const Entry &entry : entries) {
            if (isMeantToLast(meaningOf(entry)) && !seen.contains(contentKey(entry.words))) {
                lasting += entry;
                seen += contentKey(entry.words);
            }
        }
        if (v == 0)
            presentOrListed = entries;
        const Version droppedBy = successor;
        if (!versions[v].isAside())
            successor = versions[v];
        QList<Entry> gone = withoutHeirs(withoutHeirs(lasting, std::exchange(newer, entries)), presentOrListed);
        gone.removeIf([&](const Entry &entry) { return v == 0 || isInCanon(entry.words, canon); });
        if (gone.isEmpty())
            continue;
        presentOrListed += gone;
        const Masked<Outline> shown = maskedOutline(outline, KnownSecrets(project.settings.dismissed));
        for (const Entry &entry : std::as_const(gone)) {
            const MaskedText words =
                shown.map([&](const Outline &safe) { return wordsOfEntry(safe, entry.ref, entry.row); });
            dropped.append({outline, entry.ref, entry.row, words, meaningOf(entry), droppedBy});
        }
    }
    return dropped;
}

} // namespace capsule
