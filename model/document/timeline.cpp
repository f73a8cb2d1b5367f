#include "model/document/timeline.h"

#include "model/base/tr.h"
#include "model/secrets/redaction.h"
#include "model/storage/keptcopies.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace capsule {
namespace {

constexpr qsizetype mostLifePoints = 120;
constexpr qsizetype firstScreenOfRows = 50;

QList<Version> localVersions(const Document &document)
{
    using enum Version::Source;
    QList<Version> versions;
    if (document.isModified())
        versions.append({.source = Unsaved,
                         .commit = {.subject = Tr::tr("Unsaved edits"), .date = QDateTime::currentDateTime()},
                         .text = document.text()});
    if (document.disk().exists()) {
        versions.append(
            {.source = Disk,
             .commit = {.subject = Tr::tr("File on disk"), .date = QFileInfo(document.path()).lastModified()},
             .text = document.disk().file.text()});
    }
    for (const KeptCopy &copy : overwrittenVersions(document.path())) {
        if (copy.text != document.disk().file.text())
            versions.append({.source = Overwritten,
                             .commit = {.subject = Tr::tr("Overwritten, never committed"), .date = copy.time},
                             .text = copy.text});
    }
    return versions;
}

} // namespace

Timeline::Timeline(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
}

void Timeline::refresh(const QString &head)
{
    const QString state = head + m_document.path();
    const bool reloads = std::exchange(m_loadedAt, state) != state;
    QList<Version> local = localVersions(m_document);
    if (m_lastSeen)
        local += *m_lastSeen;
    m_versions = local + (reloads ? QList<Version>() : m_versions.sliced(m_localCount));
    m_localCount = local.size();
    m_counts.clear();
    m_wanted.clear();
    for (Job *job : {&m_counting, &m_comparing, &m_searching, &m_measuring})
        job->cancel();
    if (reloads)
        loadCommitted();
    emit rowsChanged(true);
    if (!isLoading())
        emit finished();
}

void Timeline::loadCommitted()
{
    m_limitation.clear();
    const auto append = [this](const QList<Version> &batch) {
        // The uncommitted rows must be counted again, now that there is a commit to compare them with.
        if (m_versions.size() == m_localCount) {
            m_counting.cancel();
            m_counts.clear();
            m_wanted.clear();
        }
        m_versions += batch;
        emit rowsChanged(false);
    };
    m_loading.start(
        [append, project = m_document.project(), path = m_document.path()](const Job::Ticket &ticket) {
            const VersionStore store(project, path);
            QList<Version> batch;
            qsizetype count = 0;
            QElapsedTimer sinceBatch;
            sinceBatch.start();
            const auto flush = [&] {
                ticket.deliver([append, rows = std::exchange(batch, {})] { append(rows); });
                sinceBatch.restart();
            };
            const Result<> walked = store.walk(
                [&](Version version) {
                    version.commit.subject = masked(version.commit.subject, project.settings.dismissed);
                    version.commit.author = masked(version.commit.author, project.settings.dismissed);
                    batch += version;
                    if (++count <= firstScreenOfRows || sinceBatch.hasExpired(50))
                        flush();
                    return true;
                },
                ticket);
            flush();
            return walked ? store.limitation() : walked.error().message;
        },
        [this](const QString &limitation) {
            m_limitation = limitation;
            emit finished();
        });
}

void Timeline::cancel()
{
    if (!isLoading())
        return;
    m_loading.cancel();
    m_loadedAt.reset();
    m_limitation = Tr::tr("Stopped. Older versions were not read.");
    emit finished();
}

Version Timeline::versionBefore(qsizetype row) const
{
    if (m_versions[row].source == Version::Source::Commit)
        return {.blob = m_versions[row].previousBlob};
    const auto before = std::ranges::find_if(m_versions.begin() + row + 1, m_versions.end(),
                                             [](const Version &version) { return !version.isAside(); });
    return before == m_versions.end() ? Version() : *before;
}

std::optional<ChangeCount> Timeline::countOf(qsizetype row)
{
    const bool awaitsBefore =
        row + 1 >= m_versions.size() && m_versions[row].source != Version::Source::Commit && isLoading();
    if (!m_counts.contains(row) && !awaitsBefore) {
        m_counts.insert(row, std::nullopt);
        m_wanted += row;
        countWanted();
    }
    return m_counts.value(row);
}

void Timeline::countWanted()
{
    if (m_counting.isRunning() || m_wanted.isEmpty())
        return;
    // Count the visible rows first. Those that were scrolled past will ask again.
    while (m_wanted.size() > 30)
        m_counts.remove(m_wanted.takeFirst());
    QMap<qsizetype, std::pair<Version, Version>> pairs;
    for (const qsizetype row : std::exchange(m_wanted, {}))
        pairs.insert(row,
                     m_versions[row].source == Version::Source::LastSeen
                         ? std::pair(m_versions[row], m_versions.first())
                         : std::pair(versionBefore(row), m_versions[row]));
    m_counting.start(
        [pairs, project = m_document.project(), reading = m_document.reading()](const Job::Ticket &cancelled) {
            const VersionStore store(project, reading.path);
            QHash<qsizetype, std::optional<ChangeCount>> counts;
            for (const auto &[row, pair] : pairs.asKeyValueRange()) {
                const Result<QString> before = store.textOf(pair.first);
                const Result<QString> after = store.textOf(pair.second);
                if (before && after && !cancelled())
                    counts.insert(row, countChanges(*before, *after, reading));
            }
            return counts;
        },
        [this](const QHash<qsizetype, std::optional<ChangeCount>> &counts) {
            m_counts.insert(counts);
            countWanted();
            emit counted();
        });
}

void Timeline::compare(qsizetype row, std::optional<qsizetype> other, const Canon &canon)
{
    compareVersions(other ? m_versions[std::max(row, *other)] : versionBefore(row),
                    m_versions[std::min(row, other.value_or(row))], canon);
}

void Timeline::compareWith(qsizetype row, const Version &other, const Canon &canon)
{
    compareVersions(other, m_versions[row], canon);
}

void Timeline::compareVersions(const Version &older, const Version &newer, const Canon &canon)
{
    m_comparing.start(
        [older, newer, canon, project = m_document.project(),
         reading = m_document.reading()](const Job::Ticket &) -> Result<Comparison> {
            const VersionStore store(project, reading.path);
            const Result<QString> before = store.textOf(older);
            const Result<QString> after = store.textOf(newer);
            if (!before || !after)
                return std::unexpected(before ? after.error() : before.error());
            return capsule::compare(*before, *after, reading, project.settings.dismissed, canon);
        },
        [this](const Result<Comparison> &comparison) {
            if (comparison)
                emit compared(*comparison);
            else
                emit comparisonFailed(comparison.error().message);
        });
}

QList<qsizetype> Timeline::lineOfDescent() const
{
    QList<qsizetype> rows;
    for (qsizetype row = 0; row < m_versions.size(); ++row) {
        if (!m_versions[row].isAside())
            rows += row;
    }
    return rows;
}

QList<Version> Timeline::versionsAt(const QList<qsizetype> &rows) const
{
    QList<Version> versions;
    for (const qsizetype row : rows)
        versions += m_versions[row];
    return versions;
}

void Timeline::lookElsewhere()
{
    m_lookingElsewhere.start(
        [project = m_document.project(), path = m_document.path()](const Job::Ticket &) {
            QList<Version> versions = VersionStore(project, path).elsewhere();
            for (Version &version : versions)
                version.commit.subject = masked(version.commit.subject, project.settings.dismissed);
            return versions;
        },
        [this](const QList<Version> &versions) { emit foundElsewhere(versions); });
}

void Timeline::findDropped(const CanonRules &canon)
{
    m_findingDropped.start(
        [canon, versions = m_versions, project = m_document.project(),
         reading = m_document.reading()](const Job::Ticket &cancelled) {
            return droppedItems(VersionStore(project, reading.path), versions, project, reading, canon, cancelled);
        },
        [this](const QList<DroppedItem> &items) { emit foundDropped(items); });
}

void Timeline::search(const QString &query)
{
    const QList<qsizetype> rows = lineOfDescent();
    m_searching.start(
        [query, rows, all = m_versions, line = versionsAt(rows), project = m_document.project(),
         reading = m_document.reading()](const Job::Ticket &cancelled) {
            const VersionStore store(project, reading.path);
            QList<SearchHit> hits = searchVersions(store, line, project, reading, query, cancelled);
            for (SearchHit &hit : hits)
                hit = {hit.text, hit.section, rows[hit.came], rows[hit.last],
                       hit.went.transform([&](qsizetype went) { return rows[went]; })};
            // An item that only an overwritten version holds is a hit for that version alone.
            for (qsizetype row = 0; row < all.size(); ++row) {
                for (const SearchHit &hit : std::ranges::binary_search(rows, row)
                         ? QList<SearchHit>()
                         : searchVersions(store, {all[row]}, project, reading, query, cancelled)) {
                    if (std::ranges::find(hits, hit.text, &SearchHit::text) == hits.end())
                        hits.append({hit.text, hit.section, row, row, 0});
                }
            }
            return hits;
        },
        [this](const QList<SearchHit> &hits) { emit found(hits); });
}

void Timeline::measure()
{
    const QList<qsizetype> rows = lineOfDescent();
    m_measuring.start(
        [rows, line = versionsAt(rows), project = m_document.project(),
         reading = m_document.reading()](const Job::Ticket &cancelled) {
            QList<LifePoint> points =
                measureVersions(VersionStore(project, reading.path), line, project, reading, mostLifePoints, cancelled);
            for (LifePoint &point : points)
                point.version = rows[point.version];
            return points;
        },
        [this](const QList<LifePoint> &points) { emit measured(points); });
}

} // namespace capsule
