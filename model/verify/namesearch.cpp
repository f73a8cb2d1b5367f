#include "model/verify/namesearch.h"

#include "model/base/tr.h"
#include "model/verify/wordlists.h"

#include <algorithm>

namespace capsule::verify {
namespace {

constexpr qsizetype maxOldFilesSearched = 10'000;
constexpr qsizetype maxFilesSearched = 50'000;
constexpr qsizetype maxBytesSearched = qsizetype(200) * 1024 * 1024;
/// A name in more files than this is common, and the others are not recorded.
constexpr qsizetype maxSightings = 200;

QList<Sighting> definitionsFirst(QList<Sighting> sightings)
{
    std::ranges::stable_partition(sightings, &Sighting::isDefinition);
    return sightings;
}

/// The sightings in files where the name's lines have changed, or that define it.
QList<Sighting> touchedAmong(const QList<Sighting> &sightings, const QList<Sighting> &others)
{
    QList<Sighting> touched = sightings;
    touched.removeIf([&](const Sighting &each) {
        return !each.isDefinition && std::ranges::contains(others, each.digest, &Sighting::digest);
    });
    return touched;
}

} // namespace

NameSearch::NameSearch(Changes &changes, const QStringList &names)
    : m_changes(changes)
    , m_scanner(names)
{
}

void NameSearch::scanInto(Side &side, const QString &path, const QString &blob)
{
    if (!isCodeFile(path) || m_changes.isBookkeeping(path) || m_changes.isCancelled())
        return;
    auto scanned = m_scanned.constFind(blob + path);
    if (scanned == m_scanned.cend()) {
        const bool isTooMany = blob.isEmpty() ? ++m_filesRead > maxFilesSearched : ++m_blobsRead > maxOldFilesSearched;
        if (isTooMany || m_bytesRead > maxBytesSearched) {
            if (side.whyIncomplete.isEmpty())
                side.whyIncomplete =
                    m_changes.leaveUnchecked(Tr::tr("There is too much code to search all of it for names."));
            return;
        }
        const Result<QByteArray> source =
            blob.isEmpty() ? m_changes.contentNow(path) : sourceOf(m_changes.repository(), blob);
        if (!source) {
            side.whyIncomplete = source.error().message;
            return;
        }
        m_bytesRead += source->size();
        scanned = m_scanned.insert(blob + path, m_scanner.scan(*source, path));
    }
    for (const auto &[name, sighting] : scanned->asKeyValueRange()) {
        if (QList<Sighting> &sightings = side.byName[name]; sightings.size() < maxSightings)
            sightings += sighting;
    }
}

const NameSearch::Sides &NameSearch::changedFilesSince(const QString &commit)
{
    if (const auto known = m_sides.constFind(commit); known != m_sides.cend())
        return *known;
    Sides sides;
    const Result<Interval> interval = m_changes.since(commit);
    if (!interval)
        sides.before.whyIncomplete = interval.error().message;
    for (const git::FileChange &file : interval.value_or(Interval())) {
        if (!file.before.isEmpty())
            scanInto(sides.before, file.path, file.before);
        if (!file.after.isEmpty())
            scanInto(sides.after, file.path, {});
    }
    return *m_sides.insert(commit, sides);
}

const NameSearch::Side &NameSearch::wholeProject()
{
    if (m_whole)
        return *m_whole;
    Side &whole = m_whole.emplace();
    const Result<QStringList> &files = m_changes.now().files(m_changes.repository());
    if (!files)
        whole.whyIncomplete = files.error().message;
    for (const QString &path : files.value_or(QStringList()))
        scanInto(whole, path, {});
    return whole;
}

NameSearch::Fate NameSearch::fateOf(const QString &name, const QString &since, bool mayAppear)
{
    const Sides &sides = changedFilesSince(since);
    const QList<Sighting> before = sides.before.byName.value(name);
    const QList<Sighting> after = sides.after.byName.value(name);
    const QString &whyIncomplete =
        sides.before.whyIncomplete.isEmpty() ? sides.after.whyIncomplete : sides.before.whyIncomplete;
    if (!before.isEmpty() && after.isEmpty())
        return confirmed(name, since, {Fate::Kind::Gone, definitionsFirst(before)});
    if (before.isEmpty() && !whyIncomplete.isEmpty() && (mayAppear || after.isEmpty()))
        return {Fate::Kind::Unknown, {}, whyIncomplete};
    if (before.isEmpty() && !after.isEmpty() && mayAppear)
        return confirmed(name, since, {Fate::Kind::Appeared, definitionsFirst(after)});
    const QList<Sighting> touched = touchedAmong(after, before) + touchedAmong(before, after);
    if (touched.isEmpty() && !whyIncomplete.isEmpty())
        return {Fate::Kind::Unknown, {}, whyIncomplete};
    return {touched.isEmpty() ? Fate::Kind::Unchanged : Fate::Kind::Touched, definitionsFirst(touched)};
}

NameSearch::Fate NameSearch::confirmed(const QString &name, const QString &since, Fate fate)
{
    const Side &whole = wholeProject();
    const QList<Sighting> now = whole.byName.value(name);
    const Interval changed = m_changes.since(since).value_or(Interval());
    const auto isUnchanged = [&](const Sighting &sighting) { return !changed.contains(sighting.path); };
    const bool isElsewhere = fate.kind == Fate::Kind::Gone
        ? !now.isEmpty()
        : now.size() == maxSightings || std::ranges::any_of(now, isUnchanged);
    if (isElsewhere)
        fate.kind = Fate::Kind::Touched;
    else if (!whole.whyIncomplete.isEmpty())
        return {Fate::Kind::Unknown, {}, whole.whyIncomplete};
    return fate;
}

QList<Sighting> NameSearch::definitionsOf(const QString &name)
{
    QList<Sighting> sightings = wholeProject().byName.value(name);
    sightings.removeIf([](const Sighting &sighting) { return !sighting.isDefinition; });
    return sightings;
}

git::Commit NameSearch::commitOf(const QString &name, const QString &since, const Fate &fate)
{
    const NameScanner scanner({name});
    return m_changes.commitThatMade(since, fate.sightings.first().path, [&](const QByteArray &source) {
        return scanner.scan(source).isEmpty() == (fate.kind == Fate::Kind::Gone);
    });
}

} // namespace capsule::verify
