#include "model/history/ages.h"

#include "model/formats/anchor.h"
#include "model/formats/formats.h"

namespace capsule {
namespace {

/// Stricter than the diff: calling a new rule old would make it overdue.
constexpr double smallRewording = 0.6;

/// Each item's age, from the ages of the version before. An item that changed its section starts anew.
QList<Age> agesAfter(const ItemList &before, const QList<Age> &beforeAges, const ItemList &after, int step,
                     const Age &fresh)
{
    QList<Age> ages(after.refs.size(), fresh);
    for (const Pairing &pair : pairItems(before.pairables, after.pairables, smallRewording)) {
        const QString &group = after.pairables[pair.after].group;
        if (before.pairables[pair.before].group != group && !group.startsWith(u'#'))
            continue;
        Age &age = ages[pair.after] = beforeAges[pair.before];
        age.versions += step;
        age.unchanged = pair.isSame ? age.unchanged + step : 1;
    }
    return ages;
}

} // namespace

Lineage::Lineage(QList<Entry> entries, bool isComplete)
    : m_entries(std::move(entries))
{
    for (qsizetype i = m_entries.size() - 1; i >= 0; --i) {
        const ItemList items(m_entries[i].outline);
        const Age fresh{.since = std::make_shared<const Version>(m_entries[i].version),
                        .isAtLeast = !isComplete && i == m_entries.size() - 1};
        m_ages = agesAfter(m_newest, m_ages, items, 1, fresh);
        m_newest = items;
    }
    if (!m_entries.isEmpty())
        m_anchor = findAnchor(m_entries.first().outline).value_or(Anchor()).value;
}

bool Lineage::isFurtherVersion(const Outline &present) const
{
    if (m_entries.isEmpty() || m_entries.first().version.source == Version::Source::SeriesFile)
        return true;
    const QString anchor = findAnchor(present).value_or(Anchor()).value;
    return git::shortId(anchor) != git::shortId(m_anchor) || (anchor != m_anchor && anchor.size() == m_anchor.size());
}

Ages Lineage::agesIn(const Outline &present) const
{
    const ItemList items(present);
    const QList<Age> ages = agesAfter(m_newest, m_ages, items, isFurtherVersion(present) ? 1 : 0, {});
    Ages byRef;
    for (qsizetype i = 0; i < ages.size(); ++i)
        byRef.insert(byRef.cend(), items.refs[i], ages[i]);
    return byRef;
}

Lineage readLineage(const VersionStore &store, const Reading &reading, int depth, const git::Cancelled &cancelled)
{
    QList<Lineage::Entry> entries;
    bool isComplete = true;
    qsizetype budget = 2'000'000;
    const auto visit = [&](const Version &version) {
        const Result<QString> text = store.textOf(version);
        isComplete = text.has_value();
        if (!text || version.isDeletion())
            return false;
        // A rename with no change of text is no new version.
        if (version.kind == git::FileRevision::Kind::Renamed && version.blob == version.previousBlob)
            return true;
        entries.append({version, parseOutline(*text, reading)});
        budget -= text->size();
        if (version.kind == git::FileRevision::Kind::Added)
            return false;
        isComplete = entries.size() < depth && (budget > 0 || entries.size() < 2);
        return isComplete;
    };
    const bool isWalked = store.walk(visit, cancelled).has_value();
    return {entries, isComplete && isWalked && store.limitation().isEmpty()};
}

} // namespace capsule
