#include "model/compare/itemdiff.h"

#include "model/formats/anchor.h"
#include "model/formats/formats.h"

#include <QMap>
#include <QSet>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

using ChangeKind = ItemChange::Kind;

/// Makes one edit of the first removed and the first added item that `picks` holds for.
template <typename Picks>
void pairAnyway(QList<ItemChange> &changes, Picks picks)
{
    const auto first = [&](ChangeKind kind) {
        return std::ranges::find_if(changes, [&](const ItemChange &c) { return c.kind == kind && picks(c); });
    };
    const auto removed = first(ChangeKind::Removed);
    const auto added = first(ChangeKind::Added);
    if (removed == changes.end() || added == changes.end() || removed->meaning != added->meaning)
        return;
    added->kind = ChangeKind::Edited;
    added->before = removed->before;
    changes.erase(removed);
}

/// However they were rewritten, the mission is still the mission, and the anchor's line still that.
void pairFixtures(QList<ItemChange> &changes, const Outline &before, const Outline &after)
{
    const auto itemWithAnchor = [](const Outline &outline) {
        return findAnchor(outline).and_then([&](const Anchor &anchor) { return outline.itemAt(anchor.range.start); });
    };
    pairAnyway(changes, [](const ItemChange &c) { return c.meaning == Concept::Mission; });
    pairAnyway(changes, [old = itemWithAnchor(before), fresh = itemWithAnchor(after)](const ItemChange &c) {
        return c.before ? c.before == old : c.after == fresh;
    });
}

void noteNewFirstAction(QList<ItemChange> &changes, const Outline &before, const Outline &after,
                        const QMap<ItemRef, ItemRef> &origins)
{
    const QList<ItemRef> old = before.entries(Concept::Next);
    const QList<ItemRef> fresh = after.entries(Concept::Next);
    if (old.isEmpty() || fresh.isEmpty() || !origins.contains(fresh.first()))
        return;
    // Where the old first action is gone or the new one is added, that change already tells.
    const ItemRef origin = origins.value(fresh.first());
    const bool oldFirstRemains = std::ranges::any_of(
        fresh, [&](ItemRef ref) { return origins.contains(ref) && origins.value(ref) == old.first(); });
    if (origin != old.first() && old.contains(origin) && oldFirstRemains)
        changes.append({ChangeKind::Moved, Concept::Next, old.first(), fresh.first(), true});
}

void sortByWeight(QList<ItemChange> &changes, const Outline &before, const Outline &after)
{
    const auto identity = [&](const ItemChange &c) {
        return c.after ? identityOf(after, c.after->section) : identityOf(before, c.before->section);
    };
    QHash<QString, qsizetype> ranks;
    for (const Outline *outline : {&after, &before}) {
        for (qsizetype s = 1; s <= outline->sections.size(); ++s) {
            // The header mostly holds the anchor, which changes every time and says least.
            const QString key = identityOf(*outline, s % outline->sections.size());
            ranks.insert(key, ranks.value(key, ranks.size()));
        }
    }
    ranks[idOf(Concept::Mission)] = -3;
    for (const ItemChange &change : std::as_const(changes)) {
        if (change.kind == ChangeKind::Removed
            && (change.meaning == Concept::DeadEnds || change.meaning == Concept::Decisions))
            ranks[identity(change)] = change.meaning == Concept::DeadEnds ? -2 : -1;
    }
    const auto ranksOf = [&](const Outline &outline) {
        QList<qsizetype> bySection;
        for (qsizetype s = 0; s < outline.sections.size(); ++s)
            bySection += ranks.value(identityOf(outline, s));
        return bySection;
    };
    const QList<qsizetype> oldRanks = ranksOf(before);
    const QList<qsizetype> freshRanks = ranksOf(after);
    std::ranges::stable_sort(changes, {}, [&](const ItemChange &c) {
        return std::pair(c.after ? freshRanks[c.after->section] : oldRanks[c.before->section], c.kind);
    });
}

} // namespace

ItemList::ItemList(const Outline &outline)
{
    for (qsizetype s = 0; s < outline.sections.size(); ++s) {
        const QString group = identityOf(outline, s);
        for (qsizetype i = 0; i < outline.sections[s].items.size(); ++i) {
            const QStringView content = outline.contentOf({s, i});
            if (content.isEmpty() || saysNone(content))
                continue;
            refs.append({s, i});
            pairables.append({outline.textOf(outline.item({s, i}).body).toString(), group});
        }
    }
}

QString identityOf(const Outline &outline, qsizetype section)
{
    const Section &which = outline.sections.at(section);
    if (section == 0)
        return u"^"_s;
    // A guessed meaning can change with any edit, so such a section is known by its heading.
    return which.meaning == Concept::Other || which.isGuessed ? u'#' + which.key : idOf(which.meaning);
}

QString idOf(ItemChange::Kind kind)
{
    static const QStringList ids{u"removed"_s, u"added"_s, u"edited"_s, u"moved"_s};
    return ids.at(int(kind));
}

QList<ItemChange> diffItems(const Outline &before, const Outline &after)
{
    const ItemList old(before);
    const ItemList fresh(after);
    const auto groupsOf = [](const ItemList &list) {
        QSet<QString> groups;
        for (const Pairable &item : list.pairables)
            groups += item.group;
        return groups;
    };
    const QSet<QString> oldGroups = groupsOf(old);
    const QSet<QString> freshGroups = groupsOf(fresh);

    QList<ItemChange> changes;
    QMap<ItemRef, ItemRef> origins;
    QList<bool> survives(old.refs.size());
    for (const Pairing &pair : pairItems(old.pairables, fresh.pairables)) {
        const ItemRef ref = fresh.refs[pair.after];
        origins.insert(ref, old.refs[pair.before]);
        survives[pair.before] = true;
        const QString &from = old.pairables[pair.before].group;
        const QString &to = fresh.pairables[pair.after].group;
        // Items do not move just because a heading of no known meaning was reworded.
        const bool isRenamed =
            from.startsWith(u'#') && to.startsWith(u'#') && !freshGroups.contains(from) && !oldGroups.contains(to);
        // Nor because a sub-heading took on another meaning from a new heading above it.
        const bool isSameTitle =
            before.sections[old.refs[pair.before].section].title == after.sections[ref.section].title;
        const bool isMoved = from != to && !isRenamed && !isSameTitle;
        if (isMoved || !pair.isSame)
            changes.append({isMoved ? ChangeKind::Moved : ChangeKind::Edited, after.sections[ref.section].meaning,
                            old.refs[pair.before], ref});
    }
    for (qsizetype i = 0; i < old.refs.size(); ++i) {
        if (!survives[i])
            changes.append({ChangeKind::Removed, before.sections[old.refs[i].section].meaning, old.refs[i], {}});
    }
    for (const ItemRef ref : fresh.refs) {
        if (!origins.contains(ref))
            changes.append({ChangeKind::Added, after.sections[ref.section].meaning, {}, ref});
    }
    pairFixtures(changes, before, after);
    noteNewFirstAction(changes, before, after, origins);
    sortByWeight(changes, before, after);
    return changes;
}

bool removesOtherItems(const Outline &outline, const Edits &edits, qsizetype offset)
{
    const QList<ItemChange> changes = diffItems(outline, parseOutline(applied(outline.text, edits), outline.reading));
    return std::ranges::any_of(changes, [&](const ItemChange &change) {
        return change.kind == ItemChange::Kind::Removed && change.before != outline.itemAt(offset);
    });
}

} // namespace capsule
