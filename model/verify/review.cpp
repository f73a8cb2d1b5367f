#include "model/verify/review.h"

#include "model/base/tr.h"
#include "model/outline/maskedoutline.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

ReviewEntry entryFor(const Statement &statement, const Judgement &judgement, const Masked<Outline> &shown,
                     const KnownSecrets &secrets)
{
    ReviewEntry entry{statement,
                      shown.map([&](const Outline &outline) { return outline.textOf(statement.content).toString(); }),
                      shown.map([&](const Outline &outline) { return outline.nameOf(statement.ref.section); })};
    for (const Doubt &doubt : judgement.doubts) {
        entry.reasons.append({doubt.title(), secrets.mask(doubt.summary()), maskedEvidence(doubt.evidence, secrets),
                              doubt.rangeIn(statement), doubt.replacement, doubt.kind()});
    }
    if (entry.reasons.isEmpty()) {
        entry.reasons.append(
            {Tr::tr("Read it again"),
             secrets.mask(Tr::tr("Changed since it was written: %1").arg(judgement.touchedPaths.join(", "_L1)))});
    }
    return entry;
}

bool isProbablyDone(const Judgement *judgement)
{
    return judgement && std::ranges::any_of(judgement->doubts, [](const Doubt &doubt) {
               return doubt.kind() == Doubt::Kind::ProbablyDone && !doubt.isHint;
           });
}

} // namespace

Review reviewOf(const Outline &outline, const Verification &verification, const KnownSecrets &secrets)
{
    const Masked<Outline> shown = maskedOutline(outline, secrets);
    Review review;
    QSet<QString> seen;
    for (const Statement &statement : statementsOf(outline)) {
        const Judgement *judgement = verification.find(statement);
        if (!judgement || seen.contains(statement.fingerprint))
            continue;
        seen += statement.fingerprint;
        switch (judgement->state) {
        case Judgement::State::OutOfDate:
            review.outOfDate += entryFor(statement, *judgement, shown, secrets);
            break;
        case Judgement::State::Touched:
            review.touched += entryFor(statement, *judgement, shown, secrets);
            break;
        case Judgement::State::Unchanged:
            ++review.unchanged;
            break;
        case Judgement::State::NothingToCheck:
            ++review.beyondGit;
            break;
        case Judgement::State::Unknown:
            ++review.unknown;
            break;
        }
    }
    return review;
}

Masked<Evidence> maskedEvidence(const Evidence &evidence, const KnownSecrets &secrets)
{
    return secrets.mask(evidence.lineText).map([&](const QString &lineText) {
        return Evidence{.commit = {.id = evidence.commit.id,
                                   .subject = secrets.mask(evidence.commit.subject),
                                   .date = evidence.commit.date},
                        .path = secrets.mask(evidence.path),
                        .line = evidence.line,
                        .lineText = lineText,
                        .isLineRemoved = evidence.isLineRemoved,
                        .messageLine = secrets.mask(evidence.messageLine)};
    });
}

std::optional<NextAction> nextOpenAction(const Outline &outline, const Verification &verification)
{
    const QList<Statement> statements = statementsOf(outline);
    for (const NextAction &action : nextActions(outline)) {
        const auto own = std::ranges::find_if(
            statements, [&](const Statement &statement) { return statement.content.overlaps(action.words); });
        if (own == statements.end() || !isProbablyDone(verification.find(*own)))
            return action;
    }
    return std::nullopt;
}

QStringList namedPlaces(const Project &project, const Outline &outline)
{
    const QString &path = outline.reading.path;
    const QStringList folders{project.root, workingFolderOf(path), resolvedPath(QFileInfo(path).absolutePath())};
    QStringList places;
    for (const Statement &statement : statementsOf(outline)) {
        for (const Claim &claim : statement.claims) {
            if (claim.kind != Claim::Kind::Path)
                continue;
            for (const QString &folder : folders)
                places += QDir::cleanPath(folder + u'/' + claim.subject);
        }
    }
    places.removeDuplicates();
    places.removeIf([&](const QString &place) { return !place.startsWith(project.root + u'/'); });
    return places;
}

} // namespace capsule
