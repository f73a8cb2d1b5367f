#include "model/verify/inquiry.h"

#include "model/claims/wordlists.h"

#include <algorithm>

namespace capsule::verify {
namespace {

/// The commits of work since the statement's then, and the one that committed the statement itself.
CommitNotes workFromWriting(Inquiry &inquiry)
{
    const Origin &origin = inquiry.origin;
    CommitNotes commits = inquiry.changes().logSince(origin.written).commits;
    if (origin.committedIn == origin.written) {
        const auto isBookkeeping = [&](const QString &path) { return inquiry.changes().isBookkeeping(path); };
        for (const git::LoggedCommit &logged :
             inquiry.repository().log({origin.written}).value_or(QList<git::LoggedCommit>()))
            commits.prepend(std::make_shared<const CommitNote>(noteOf(logged, isBookkeeping)));
    }
    commits.removeIf([](const auto &note) { return !note->isWork || note->commit.parents.isEmpty(); });
    return commits;
}

void checkUncommitted(Inquiry &inquiry, const Claim &claim)
{
    const auto isMeant = [&](const QString &path) {
        if (inquiry.namedFiles.isEmpty())
            return !inquiry.changes().isBookkeeping(path);
        return std::ranges::any_of(
            inquiry.namedFiles, [&](const QString &named) { return path == named || path.startsWith(named + u'/'); });
    };
    const WorkTree &now = inquiry.changes().now();
    const auto isMissingFile = [&](const Claim &other) {
        return other.kind == Claim::Kind::Path && looksLikeFileName(other.subject)
            && placesNow(inquiry.sources, other.subject).isEmpty();
    };
    // A file that is not here may be one that is never committed, or on another machine.
    if (std::ranges::any_of(inquiry.statement.claims, isMissingFile) || !now.problem().isEmpty()
        || std::ranges::any_of(now.dirty().keys(), isMeant))
        return;
    for (const auto &note : workFromWriting(inquiry)) {
        if (std::ranges::any_of(note->files, isMeant, &git::FileChange::path)) {
            inquiry.report(inquiry.doubtAbout(claim, Doubt::Reason::Committed, {note->commit}));
            return;
        }
    }
}

void checkUnpushed(Inquiry &inquiry, const Claim &claim)
{
    const Result<git::Commit> written = inquiry.repository().commitByRevision(inquiry.origin.committedIn);
    if (written && inquiry.repository().isPushed(written->id))
        inquiry.report(inquiry.doubtAbout(claim, Doubt::Reason::Pushed, {*written}));
}

void checkUnmerged(Inquiry &inquiry, const Claim &claim)
{
    const git::Repository &repository = inquiry.repository();
    const QString current = repository.head().branch;
    if (current.isEmpty() || current == claim.subject || !repository.hasBranch(claim.subject))
        return;
    const Result<git::Commit> tip = repository.commitByRevision(claim.subject).or_else([&](const Error &) {
        return repository.commitByRevision(QStringLiteral("origin/") + claim.subject);
    });
    // A branch that was merely started from it holds it too.
    const bool isTrunk = QStringList{"main", "master", "trunk", "develop"}.contains(current);
    if (tip && isTrunk && !inquiry.origin.isConfirmed && inquiry.origin.written != repository.head().id
        && repository.isInHistory(tip->id).value_or(false))
        inquiry.report(inquiry.doubtAbout(claim, Doubt::Reason::Merged, {*tip}));
}

void checkLatestCommit(Inquiry &inquiry, const Claim &claim)
{
    // The anchor has rules of its own.
    if (claim.range.overlaps(inquiry.sources.anchorRange) || !inquiry.repository().commitByHash(claim.subject))
        return;
    const CommitNotes commits = inquiry.changes().logSince(inquiry.origin.written).commits;
    for (const auto &note : commits | std::views::reverse) {
        if (note->isWork && !note->commit.id.startsWith(claim.subject, Qt::CaseInsensitive)) {
            inquiry.report(inquiry.doubtAbout(claim, Doubt::Reason::NewerCommit, {note->commit}));
            return;
        }
    }
}

} // namespace

void checkStatus(Inquiry &inquiry, const Claim &claim)
{
    if (claim.stance != Claim::Stance::Exists)
        return;
    if (claim.kind == Claim::Kind::Uncommitted)
        checkUncommitted(inquiry, claim);
    else if (claim.kind == Claim::Kind::Unpushed)
        checkUnpushed(inquiry, claim);
    else if (claim.kind == Claim::Kind::Unmerged)
        checkUnmerged(inquiry, claim);
    else
        checkLatestCommit(inquiry, claim);
}

} // namespace capsule::verify
