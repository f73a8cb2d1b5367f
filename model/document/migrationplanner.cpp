#include "model/document/migrationplanner.h"

#include "model/editing/itemedits.h"

#include <algorithm>

namespace capsule {

MigrationPlanner::MigrationPlanner(const Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
}

QList<ItemRef> MigrationPlanner::candidates(const Ages &ages, const QStringList &offered) const
{
    const Outline &outline = m_document.outline();
    QList<ItemRef> refs = outline.entries(Concept::Deltas);
    std::ranges::stable_sort(refs, std::greater(), [&](ItemRef ref) { return ages.value(ref).versions; });
    // Any item can be sent here, also one in an old dated block.
    for (const ItemRef ref : offered.isEmpty() ? QList<ItemRef>() : ItemList(outline).refs) {
        if (offered.contains(looseItem(outline, ref).text) && !refs.contains(ref))
            refs += ref;
    }
    QList<ItemRef> rules = outline.entries(Concept::Rules);
    rules.removeIf([&](ItemRef ref) { return !offered.isEmpty() && offered.contains(looseItem(outline, ref).text); });
    return refs + rules;
}

void MigrationPlanner::plan(const QList<Move> &moves)
{
    m_planning.start(
        [source = m_document.migrationSource(), moves](const Job::Ticket &) {
            const Canon canon = loadCanon(source.project, source.disk.path);
            return MigrationPreview{planMigration(source, canon, moves), canon, possibleTargets(source.outline, canon)};
        },
        [this](const MigrationPreview &preview) { emit planned(preview); });
}

} // namespace capsule
