#include "model/verify/namesearch.h"

#include "model/base/tr.h"
#include "model/claims/wordlists.h"

#include <QFileInfo>

#include <algorithm>

namespace capsule::verify {
namespace {

/// In files read from disk. A version that must be unpacked from git counts as several.
constexpr qsizetype maxEffort = 50'000;
constexpr qsizetype effortOfOldFile = 5;
constexpr qsizetype maxEffortForChanges = 24'000;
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

bool NameSearch::Side::mayHide(const Sighting &like) const
{
    return isCutShort || unreadableKinds.contains(QFileInfo(like.path).suffix());
}

void NameSearch::giveUp(Side &side)
{
    side.isCutShort = true;
    side.whyIncomplete = m_changes.leaveUnchecked(Tr::tr("There is too much code to search all of it for names."));
}

void NameSearch::scanInto(Side &side, const QString &path, const QString &blob)
{
    if (!isCodeFile(path) || m_changes.isBookkeeping(path) || m_changes.isCancelled())
        return;
    auto scanned = m_scanned.constFind(blob + path);
    if (scanned == m_scanned.cend()) {
        if (m_bytesRead > maxBytesSearched) {
            giveUp(side);
            return;
        }
        m_effort += blob.isEmpty() ? 1 : effortOfOldFile;
        const Result<QByteArray> source =
            blob.isEmpty() ? m_changes.contentNow(path) : sourceOf(m_changes.repository(), blob);
        if (!source) {
            side.whyIncomplete = source.error().message;
            side.unreadableKinds += QFileInfo(path).suffix();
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
        sides.before = {.whyIncomplete = interval.error().message, .isCutShort = true};
    const Interval files = interval.value_or(Interval());
    for (const git::FileChange &file : files) {
        if (m_effortForChanges > maxEffortForChanges && isCodeFile(file.path)) {
            giveUp(sides.before);
            break;
        }
        const qsizetype spent = m_effort;
        if (!file.before.isEmpty())
            scanInto(sides.before, file.path, file.before);
        if (!file.after.isEmpty())
            scanInto(sides.after, file.path, {});
        m_effortForChanges += m_effort - spent;
    }
    return *m_sides.insert(commit, sides);
}

const NameSearch::Side &NameSearch::wholeProject()
{
    if (m_whole)
        return *m_whole;
    Side &whole = m_whole.emplace(Side{});
    const Result<QStringList> &files = m_changes.now().files(m_changes.repository());
    if (!files)
        whole = {.whyIncomplete = files.error().message, .isCutShort = true};
    QStringList paths = files.value_or(QStringList());
    if (m_effort + paths.size() > maxEffort)
        paths.removeIf(std::not_fn(isCodeFile));
    // Half a search proves nothing.
    if (m_effort + paths.size() > maxEffort) {
        giveUp(whole);
        return whole;
    }
    for (const QString &path : std::as_const(paths))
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
    if (before.isEmpty() && !after.isEmpty() && mayAppear) {
        const Fate appeared{Fate::Kind::Appeared, definitionsFirst(after)};
        if (sides.before.mayHide(appeared.sightings.first()))
            return {Fate::Kind::Unknown, {}, whyIncomplete};
        return confirmed(name, since, appeared);
    }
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
    else if (whole.mayHide(fate.sightings.first()))
        return {Fate::Kind::Unknown, {}, whole.whyIncomplete};
    return fate;
}

QList<Sighting> NameSearch::definitionsOf(const QString &name)
{
    QList<Sighting> sightings = wholeProject().byName.value(name);
    sightings.removeIf([](const Sighting &sighting) { return !sighting.isDefinition; });
    return sightings;
}

bool NameSearch::isNowhere(const QString &name)
{
    return wholeProject().whyIncomplete.isEmpty() && !wholeProject().byName.contains(name);
}

} // namespace capsule::verify
