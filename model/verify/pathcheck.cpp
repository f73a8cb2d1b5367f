#include "model/verify/inquiry.h"

#include "model/claims/wordlists.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

/// A named path, found in one commit.
struct Place {
    QString commit;
    QString path; ///< From the root.
    QDir base; ///< The folder that the name counts from.
};

QString placeFrom(const Sources &sources, const QDir &folder, const QString &name)
{
    return sources.root.relativeFilePath(QDir::cleanPath(folder.path() + u'/' + name));
}

QStringList exactPlacesNow(Sources &sources, const QString &name)
{
    for (const QDir &folder : std::as_const(sources.folders)) {
        const QString place = placeFrom(sources, folder, name);
        if (!place.startsWith(".."_L1) && sources.changes.now().holds(sources.changes.repository(), place))
            return {place};
    }
    return {};
}

std::optional<Place> exactPlaceAt(const Inquiry &inquiry, const QString &commit, const QString &name)
{
    for (const QDir &folder : std::as_const(inquiry.sources.folders)) {
        if (const QString path = placeFrom(inquiry.sources, folder, name); inquiry.repository().entryAt(commit, path))
            return Place{commit, path, folder};
    }
    return std::nullopt;
}

/// Rewording an item or anchoring the file anew must not hide that its path is gone.
std::optional<Place> lastExactPlace(const Inquiry &inquiry, const QString &name)
{
    QStringList commits = inquiry.baselines();
    if (!inquiry.origin.isConfirmed)
        commits += inquiry.sources.anchor;
    for (const QString &commit : std::as_const(commits)) {
        if (const std::optional<Place> place = exactPlaceAt(inquiry, commit, name))
            return place;
    }
    return std::nullopt;
}

/// For "retry.ts" or "billing/", which name a path by its end.
std::optional<Place> deletedPlaceEndingIn(const Inquiry &inquiry, const Interval &changed, const QString &name)
{
    const QString ending = u'/' + name;
    for (const git::FileChange &file : changed) {
        const qsizetype at = file.after.isEmpty() ? file.path.lastIndexOf(ending) : -1;
        if (at >= 0 && (name.endsWith(u'/') || file.path.endsWith(ending))) {
            return Place{inquiry.origin.written, QDir::cleanPath(file.path.first(at + ending.size())),
                         QDir(inquiry.sources.root.filePath(file.path.first(at)))};
        }
    }
    return std::nullopt;
}

QString newPathOf(const Inquiry &inquiry, const Place &place)
{
    QString committed = inquiry.repository().renamesSince(place.commit, {place.path}).value(place.path);
    if (!committed.isEmpty())
        return committed;
    const Result<QByteArray> content = inquiry.changes().contentAt(place.commit, place.path);
    if (!content || content->isEmpty())
        return {};
    for (const QString &path : inquiry.changes().now().dirty().keys().mid(0, 200)) {
        if (!inquiry.repository().entryAt(place.commit, path)
            && inquiry.changes().contentNow(path).value_or(QByteArray()) == *content)
            return path;
    }
    return {};
}

/// The path was gone when the statement was written, and the writer seems to have known.
bool wasKnownToBeGone(const Inquiry &inquiry, const Place &place, const git::Commit &removal)
{
    static const Pattern absent(anyCue("absent"));
    const QString &written = inquiry.origin.committedIn;
    return !written.isEmpty() && !inquiry.repository().entryAt(written, place.path)
        && (removal.id == written || absent.isIn(inquiry.statement.wording));
}

void noteGone(Inquiry &inquiry, const Claim &claim, const Place &place)
{
    const Evidence evidence{inquiry.changes().commitThatAddedOrDeleted(place.commit, place.path), place.path};
    if (claim.stance == Claim::Stance::ToBeRemoved) {
        inquiry.signs.append({1, inquiry.doubtAbout(claim, Doubt::Reason::RemovedAsPlanned, evidence)});
    } else if (claim.stance == Claim::Stance::Exists) {
        Doubt doubt = inquiry.doubtAbout(claim, Doubt::Reason::PathDeleted, evidence);
        if (const QString path = newPathOf(inquiry, place); !path.isEmpty()) {
            // The new name counts from the folder that the old one did, so that a link still leads there.
            const QString relative = place.base.relativeFilePath(inquiry.sources.root.filePath(path));
            const bool isUsable = !relative.startsWith(".."_L1) || inquiry.sources.folders.contains(place.base);
            doubt.reason = Doubt::Reason::PathRenamed;
            doubt.replacement = (isUsable ? relative : path) + (claim.subject.endsWith(u'/') ? "/"_L1 : ""_L1);
            doubt.evidence.path = path;
        }
        // What git was told to ignore may well be on the writer's machine.
        doubt.isHint = doubt.replacement.isEmpty()
            && (inquiry.repository().ignores(claim.subject.endsWith(u'/') ? place.path + u'/' : place.path)
                || wasKnownToBeGone(inquiry, place, evidence.commit));
        inquiry.report(doubt);
    }
}

void noteNeverSeen(Inquiry &inquiry, const Claim &claim)
{
    if (claim.stance != Claim::Stance::Exists || inquiry.statement.isOpenWork() || inquiry.origin.isConfirmed
        || !inquiry.origin.whyUnsure.isEmpty() || !claim.subject.contains(u'/') || claim.subject.contains(u' ')
        || !looksLikeFileName(claim.subject))
        return;
    static const Pattern sample(uR"(\b(?:foo|bar|baz|example|sample|x{3,}|y{4}|n{3,}|name)\b|/(?:my|your)[-_])"_s);
    if (sample.isIn(claim.subject))
        return;
    const QStringList folder = exactPlacesNow(inquiry.sources, claim.subject.section(u'/', 0, -2));
    const QString path = QDir::cleanPath(folder.value(0) + u'/' + fileNameOf(claim.subject));
    if (folder.isEmpty() || inquiry.repository().ignores(path))
        return;
    Doubt doubt = inquiry.doubtAbout(claim, Doubt::Reason::PathNeverSeen, {.path = path});
    doubt.isHint = true;
    inquiry.report(doubt);
}

void noteIfNew(Inquiry &inquiry, const Claim &claim, const QStringList &places)
{
    const bool isToBeMade = claim.stance == Claim::Stance::ToBeMade;
    const QString &since = isToBeMade ? inquiry.origin.then : inquiry.origin.written;
    const auto existed = [&](const QString &place) { return inquiry.repository().entryAt(since, place).has_value(); };
    if (std::ranges::any_of(places, existed) || inquiry.repository().ignores(places.first()))
        return;
    // A file that has only moved is not new.
    const Interval changed = inquiry.changes().since(since).value_or(Interval());
    if (deletedPlaceEndingIn(inquiry, changed, claim.subject) || exactPlaceAt(inquiry, since, claim.subject))
        return;
    const bool isCommitted = inquiry.repository().entryAt(inquiry.changes().now().head(), places.first()).has_value();
    if (!isToBeMade && (!isCommitted || inquiry.changes().isBookkeeping(places.first())))
        return;
    const Evidence evidence{inquiry.changes().commitThatAddedOrDeleted(since, places.first()), places.first()};
    const bool isPlain = isToBeMade || (claim.stance == Claim::Stance::Exists && isCodeFile(places.first()));
    inquiry.signs.append({isPlain ? 1 : 0.6, inquiry.doubtAbout(claim, Doubt::Reason::Appeared, evidence)});
}

void noteExisting(Inquiry &inquiry, const Claim &claim, const QStringList &places, const Interval &changed)
{
    inquiry.namedFiles += places;
    inquiry.noteUnchanged();
    for (const QString &place : places) {
        const QString folder = place + u'/';
        if (changed.contains(place))
            inquiry.noteTouched(place);
        else if (const auto inside = changed.lowerBound(folder);
                 inside != changed.end() && inside.key().startsWith(folder))
            inquiry.noteTouched(inside.key());
    }
    if (inquiry.statement.isOpenWork())
        noteIfNew(inquiry, claim, places);
}

} // namespace

QStringList placesNow(Sources &sources, const QString &name)
{
    QStringList places = exactPlacesNow(sources, name);
    if (places.isEmpty())
        places =
            sources.changes.now().endingIn(sources.changes.repository(), name.sliced(name.startsWith("./"_L1) ? 2 : 0));
    for (QString &place : places)
        place = QDir::cleanPath(place);
    return places;
}

void checkPath(Inquiry &inquiry, const Claim &claim)
{
    const QString &name = claim.subject;
    const Result<Interval> changed = inquiry.changes().since(inquiry.origin.written);
    if (!changed) {
        inquiry.noteUnknown(changed.error().message);
        return;
    }
    std::optional<Place> gone;
    if (exactPlacesNow(inquiry.sources, name).isEmpty())
        gone = lastExactPlace(inquiry, name);
    if (const QStringList places = gone ? QStringList() : placesNow(inquiry.sources, name); !places.isEmpty()) {
        noteExisting(inquiry, claim, places, *changed);
        return;
    }
    if (!gone)
        gone = deletedPlaceEndingIn(inquiry, *changed, name);
    if (!gone && !inquiry.origin.isConfirmed && claim.stance == Claim::Stance::Exists
        && (claim.isExplicit || looksLikeFileName(name)))
        gone = exactPlaceAt(inquiry, inquiry.changes().firstMentionOf(name), name);
    if (gone)
        noteGone(inquiry, claim, *gone);
    else
        noteNeverSeen(inquiry, claim);
}

} // namespace capsule::verify
