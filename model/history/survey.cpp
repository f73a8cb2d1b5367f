#include "model/history/survey.h"

#include "model/formats/formats.h"
#include "model/history/comparison.h"
#include "model/project/screen.h"

#include <algorithm>

namespace capsule {
namespace {

bool holdsAll(const QString &text, const QStringList &words)
{
    return std::ranges::all_of(words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

QString missionKey(const Outline &outline)
{
    const QList<ItemRef> missions = outline.entries(Concept::Mission);
    return missions.isEmpty() ? QString() : contentKey(outline.contentOf(missions.first()));
}

} // namespace

QList<SearchHit> searchVersions(const VersionStore &store, const QList<Version> &versions, const Project &project,
                                const Reading &reading, const QString &query, const git::Cancelled &cancelled)
{
    const QStringList words = query.simplified().split(u' ', Qt::SkipEmptyParts);
    QList<SearchHit> hits;
    QList<Pairable> open; // The matching items of the version before, each with its hit in `openHits`.
    QList<qsizetype> openHits;
    for (qsizetype v = versions.size() - 1; v >= 0 && !words.isEmpty() && !git::isCancelled(cancelled); --v) {
        const Result<QString> text = store.textOf(versions[v]);
        if (!text)
            continue;
        // The masked text is searched, so that a search cannot be used to read a secret.
        const Outline outline = maskedOutline(parseOutline(holdsAll(*text, words) ? *text : QString(), reading),
                                              KnownSecrets(project.settings.dismissed));
        const ItemList items(outline);
        QList<Pairable> matching;
        QStringList sections;
        for (qsizetype i = 0; i < items.refs.size(); ++i) {
            if (holdsAll(items.pairables[i].text, words)) {
                matching += items.pairables[i];
                sections += outline.nameOf(items.refs[i].section);
            }
        }
        QList<qsizetype> matchingHits(matching.size(), -1);
        for (const Pairing &pair : pairItems(open, matching))
            matchingHits[pair.after] = openHits[pair.before];
        for (qsizetype i = 0; i < matching.size(); ++i) {
            if (matchingHits[i] < 0) {
                matchingHits[i] = hits.size();
                hits.append({.came = v});
            }
            SearchHit &hit = hits[matchingHits[i]];
            hit = {matching[i].text, sections[i], hit.came, v, v > 0 ? std::optional(v - 1) : std::nullopt};
        }
        open = matching;
        openHits = matchingHits;
    }
    std::ranges::stable_sort(hits, {}, &SearchHit::last);
    return hits;
}

QList<LifePoint> measureVersions(const VersionStore &store, const QList<Version> &versions, const Project &project,
                                 const Reading &reading, qsizetype mostPoints, const git::Cancelled &cancelled)
{
    const qsizetype count = std::min(versions.size(), mostPoints);
    QList<LifePoint> points;
    QString mission;
    for (qsizetype step = count - 1; step >= 0 && !git::isCancelled(cancelled); --step) {
        LifePoint point{.version = count == 1 ? 0 : step * (versions.size() - 1) / (count - 1)};
        const Outline outline = parseOutline(store.textOf(versions[point.version]).value_or(QString()), reading);
        for (const Section &section : outline.sections)
            point.heights[section.meaning] += heightOf(outline, section.range, project.settings.screen);
        point.maxLines = fillOf(outline, project.settings.screen).maxLines;
        if (const QString key = missionKey(outline); !key.isEmpty())
            point.changesMission = std::exchange(mission, key) != key && !points.isEmpty();
        points += point;
    }
    return points;
}

QHash<QString, QString> commitsHolding(const VersionStore &store, const QHash<QString, QString> &valuesByFingerprint,
                                       const git::Cancelled &cancelled)
{
    QHash<QString, QString> commits;
    const auto visit = [&](const git::FileRevision &version) {
        const QString text = store.textOf({.blob = version.blob}).value_or(QString());
        for (const auto &[fingerprint, value] : valuesByFingerprint.asKeyValueRange()) {
            if (text.contains(value))
                commits.insert(fingerprint, version.commit.id);
        }
        return true;
    };
    // Where the walk fails half way, the commits that it did find still hold the secret.
    if (store.repository() && !valuesByFingerprint.isEmpty())
        std::ignore = store.repository()->walkVersions(store.relativePath(), visit, cancelled);
    return commits;
}

} // namespace capsule
