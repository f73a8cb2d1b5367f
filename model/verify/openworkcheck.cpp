#include "model/verify/inquiry.h"

#include "model/claims/names.h"
#include "model/claims/wordlists.h"
#include "model/text/pattern.h"
#include "model/verify/description.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

constexpr double enoughForWarning = 0.99;
constexpr double enoughForHint = 0.59;

/// To review, try or deploy something, or to set it up in a dashboard, leaves no trace in git, even though the thing
/// itself does.
bool leavesNoTrace(const Statement &statement)
{
    static const Pattern inspect(
        uR"(\A[\W\d_]*%1|%2[\s.。]*(?:する|한다)?[\s.。]*\z)"_s.arg(anyCue("inspect"), anyCue("inspectAtEnd")));
    static const Pattern setUpElsewhere(
        uR"(\A[\W\d_]*%1[^.;]{0,80}\b(?:in|on|via|en|no|na|dans|в)\s+(?:\S+\s+){0,3}%2)"_s.arg(anyCue("setUp"),
                                                                                               anyCue("controlPanel")));
    return (inspect.isIn(statement.wording) || setUpElsewhere.isIn(statement.wording))
        && !std::ranges::contains(statement.claims, Claim::Stance::ToBeMade, &Claim::stance);
}

/// Whether the statement names a file or code that is still nowhere to be found.
bool isStillMissing(const Inquiry &inquiry, const Claim &claim)
{
    const bool isToBeMade = claim.stance == Claim::Stance::ToBeMade;
    if (claim.kind == Claim::Kind::Path)
        return isToBeMade && looksLikeFileName(claim.subject) && placesNow(inquiry.sources, claim.subject).isEmpty();
    const bool isNeeded = isToBeMade || (claim.isExplicit && claim.stance == Claim::Stance::Exists);
    return claim.kind == Claim::Kind::Name && isNeeded
        && (isSpelledLikeCode(claim.subject) || claim.subject.startsWith(u'/'))
        && inquiry.sources.names.isNowhere(claim.subject);
}

/// "Add `a` and `b`" is not done while only `a` is there, whatever a commit says.
bool isPartlyDone(const Inquiry &inquiry)
{
    qsizetype found = 0;
    qsizetype missing = 0;
    for (const Claim &claim : inquiry.statement.claims) {
        if (std::ranges::any_of(inquiry.signs, [&](const Sign &sign) { return sign.doubt.subject == claim.subject; }))
            ++found;
        else if (isStillMissing(inquiry, claim))
            ++missing;
    }
    return missing > 0 && missing >= found;
}

/// The strongest sign in the code counts in full, and each further one a little.
double strengthInCode(const QList<Sign> &signs)
{
    QSet<QString> subjects;
    double total = 0;
    for (const Sign &sign : signs) {
        if (!subjects.contains(sign.doubt.subject))
            total += subjects.isEmpty() ? sign.strength : sign.strength / 2;
        subjects += sign.doubt.subject;
    }
    return std::min(total, 1.4);
}

} // namespace

void checkOpenWork(Inquiry &inquiry)
{
    const Changes::Log log = inquiry.changes().logSince(inquiry.origin.written);
    QList<Sign> &signs = inquiry.signs;
    std::ranges::stable_sort(signs, std::greater(), &Sign::strength);
    double total = strengthInCode(signs);
    const auto add = [&](const Sign &sign, double factor) {
        // Two weak signs from different commits are more likely two accidents.
        const auto isOfSameCommit = [&](const Sign &other) {
            return other.doubt.evidence.commit.id == sign.doubt.evidence.commit.id;
        };
        const double strength = sign.strength * factor;
        total = std::ranges::any_of(signs, isOfSameCommit) ? total + strength : std::max(total, strength);
        signs += sign;
    };
    if (const std::optional<Sign> described = bestDescription(inquiry, log.commits)) {
        // Where only its wording makes it open work, one line of a long message does not close it.
        const Evidence &evidence = described->doubt.evidence;
        const bool isWeak =
            inquiry.statement.role != Statement::Role::OpenWork && evidence.messageLine != evidence.commit.subject;
        add(*described, isWeak ? 0.75 : 1);
    }
    if (const std::optional<Sign> task = commitForTask(inquiry, log.commits))
        add(*task, 1);
    if (leavesNoTrace(inquiry.statement))
        total = std::min(total * 0.6, enoughForHint);

    if (!log.whyIncomplete.isEmpty() && total < enoughForWarning)
        inquiry.noteUnknown(log.whyIncomplete);
    if (total < enoughForHint)
        return;
    Doubt doubt = std::ranges::max(signs, {}, [](const Sign &sign) { return std::min(sign.strength, 1.0); }).doubt;
    doubt.isHint = total < enoughForWarning || isPartlyDone(inquiry);
    inquiry.report(doubt);
}

} // namespace capsule::verify
