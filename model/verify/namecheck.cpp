#include "model/verify/inquiry.h"

#include "model/claims/names.h"
#include "model/claims/wordlists.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

using Fate = NameSearch::Fate;

bool isRouteOrOption(const Claim &claim)
{
    return claim.subject.startsWith(u'/') || claim.subject.startsWith(u'-');
}

Evidence evidenceOf(const Inquiry &inquiry, const Claim &claim, const QString &since, const Fate &fate)
{
    const auto rankOf = [&](const Sighting &each) {
        return std::tuple(inquiry.namedFiles.contains(each.path), !isTestFile(each.path), each.isDefinition);
    };
    const Sighting &best = *std::ranges::max_element(fate.sightings, {}, rankOf);
    const bool isGone = fate.kind == Fate::Kind::Gone;
    const NameScanner scanner({claim.subject});
    const git::Commit commit = inquiry.changes().commitThatMade(
        since, best.path, [&](const QByteArray &source) { return scanner.scan(source).isEmpty() == isGone; });
    return {commit, best.path, best.line, best.text, isGone};
}

/// How surely a name's appearance finishes the work that mentions it.
double strengthOfAppearance(const Inquiry &inquiry, const Claim &claim, const Fate &fate)
{
    const auto onlyRefers = [](const Sighting &sighting) {
        return sighting.path.startsWith(".github/"_L1) || fileNameOf(sighting.path).startsWith(".env"_L1);
    };
    if (std::ranges::all_of(fate.sightings, onlyRefers))
        return 0.3;
    const bool isAboutTests = inquiry.statement.wording.contains("test"_L1, Qt::CaseInsensitive);
    if (!isAboutTests && std::ranges::all_of(fate.sightings, isTestFile, &Sighting::path))
        return 0.4;
    if (claim.stance == Claim::Stance::ToBeMade)
        return 1;
    // Far into a long note, a name is a detail.
    if (claim.range.start - inquiry.statement.content.start > 200)
        return 0.5;
    const bool isDefined = fate.sightings.first().isDefinition;
    if (!isSpelledLikeCode(claim.subject) && !isRouteOrOption(claim))
        return isDefined ? 0.6 : 0.4;
    // In prose, "GitHub" is spelled as a class is.
    return claim.isExplicit || isDefined || claim.subject.contains(u'_') || isRouteOrOption(claim) ? 1 : 0.5;
}

void noteAppeared(Inquiry &inquiry, const Claim &claim, const QString &since, const Fate &fate)
{
    const Evidence evidence = evidenceOf(inquiry, claim, since, fate);
    // Work in progress is what a handoff describes, so it finishes only a plain order to make the name.
    const bool isUncommitted = evidence.commit.id.isEmpty() && inquiry.changes().now().dirty().contains(evidence.path);
    if (!isUncommitted || claim.stance == Claim::Stance::ToBeMade)
        inquiry.signs.append(
            {strengthOfAppearance(inquiry, claim, fate), inquiry.doubtAbout(claim, Doubt::Reason::Appeared, evidence)});
}

/// A file is often committed long after it was written, when what it asks for is there already.
void noteIfDefined(Inquiry &inquiry, const Claim &claim)
{
    if (claim.stance != Claim::Stance::ToBeMade || inquiry.origin.isConfirmed || !isSpelledLikeCode(claim.subject))
        return;
    const auto isFile = [](const Claim &other) {
        return other.kind == Claim::Kind::Path && looksLikeFileName(other.subject);
    };
    const bool namesFile = std::ranges::any_of(inquiry.statement.claims, isFile);
    for (const Sighting &definition : inquiry.sources.names.definitionsOf(claim.subject)) {
        if (namesFile ? inquiry.namedFiles.contains(definition.path) : !isTestFile(definition.path)) {
            const Evidence evidence{{}, definition.path, definition.line, definition.text};
            inquiry.signs.append({1, inquiry.doubtAbout(claim, Doubt::Reason::AlreadyThere, evidence)});
            return;
        }
    }
}

void noteNameGone(Inquiry &inquiry, const Claim &claim, const QString &since, const Fate &fate)
{
    const auto doubtFor = [&](Doubt::Reason reason) {
        return inquiry.doubtAbout(claim, reason, evidenceOf(inquiry, claim, since, fate));
    };
    const bool isCodeName = isSpelledLikeCode(claim.subject) || fate.sightings.first().isDefinition;
    if (claim.stance == Claim::Stance::ToBeRemoved) {
        inquiry.signs.append({1, doubtFor(Doubt::Reason::RemovedAsPlanned)});
    } else if (claim.stance == Claim::Stance::Exists && (claim.isExplicit || fate.sightings.first().isDefinition)) {
        // A route or an option is often put together from parts, and a plain word may be anything.
        Doubt doubt = doubtFor(Doubt::Reason::NameGone);
        const bool isOnlyUsedByTests =
            !fate.sightings.first().isDefinition && std::ranges::all_of(fate.sightings, isTestFile, &Sighting::path);
        const bool isDetail = claim.range.start - inquiry.statement.content.start > 600;
        doubt.isHint = !isCodeName || isOnlyUsedByTests || isDetail;
        inquiry.report(doubt);
    } else if (claim.stance == Claim::Stance::Mentioned && inquiry.statement.isOpenWork() && isCodeName) {
        inquiry.signs.append({0.5, doubtFor(Doubt::Reason::RemovedAsPlanned)});
    }
}

/// Some frameworks make a route of each folder: app/api/export/route.ts.
void noteIfRouteFileIsNew(Inquiry &inquiry, const Claim &claim)
{
    const QStringList folders = inquiry.changes().now().endingIn(inquiry.repository(), claim.subject.sliced(1) + u'/');
    if (folders.size() != 1 || inquiry.repository().entryAt(inquiry.origin.written, folders.first().chopped(1)))
        return;
    const QString folder = folders.first().chopped(1);
    const git::Commit commit = inquiry.changes().commitThatAddedOrDeleted(inquiry.origin.written, folder);
    if (!commit.id.isEmpty())
        inquiry.signs.append({claim.stance == Claim::Stance::ToBeMade ? 1 : 0.6,
                              inquiry.doubtAbout(claim, Doubt::Reason::Appeared, {commit, folder})});
}

} // namespace

void checkName(Inquiry &inquiry, const Claim &claim)
{
    const bool isOpen = inquiry.statement.isOpenWork();
    NameSearch &names = inquiry.sources.names;
    QString since = claim.stance == Claim::Stance::ToBeMade ? inquiry.origin.then : inquiry.origin.written;
    Fate fate = names.fateOf(claim.subject, since, isOpen);
    if (fate.kind == Fate::Kind::Unchanged && since != inquiry.origin.then) {
        if (Fate earlier = names.fateOf(claim.subject, inquiry.origin.then, false); earlier.kind == Fate::Kind::Gone) {
            fate = std::move(earlier);
            since = inquiry.origin.then;
        }
    }

    // In prose, a word that is spelled like code may be a product's name, which says nothing about the project.
    const bool isSurelyCode = claim.isExplicit || claim.subject.contains(u'_') || fate.sightings.value(0).isDefinition;
    if (fate.kind == Fate::Kind::Unknown)
        inquiry.noteUnknown(fate.whyUnknown);
    else if (isSurelyCode && fate.kind == Fate::Kind::Unchanged)
        inquiry.noteUnchanged();
    else if (isSurelyCode)
        inquiry.noteTouched(fate.sightings.first().path);

    if (fate.kind == Fate::Kind::Appeared)
        noteAppeared(inquiry, claim, since, fate);
    else if (fate.kind == Fate::Kind::Gone)
        noteNameGone(inquiry, claim, since, fate);
    else if (isOpen && claim.subject.startsWith(u'/'))
        noteIfRouteFileIsNew(inquiry, claim);
    else
        noteIfDefined(inquiry, claim);
}

} // namespace capsule::verify
