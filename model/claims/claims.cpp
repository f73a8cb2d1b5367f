#include "model/claims/claims.h"

#include "model/claims/clauses.h"
#include "model/claims/names.h"
#include "model/claims/wordlists.h"
#include "model/outline/progress.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

/// A longer statement is a pasted log or the like, and only its start is read.
constexpr qsizetype maxStatementLength = 20'000;

QList<Claim> versionsIn(const QString &text, const Clauses &clauses, bool isOpenWork)
{
    static const Pattern version(
        uR"((?:(?<![\w@/.-])([a-z@][\w@/.-]{0,40}+)[`*]*(?:\s++|@|==)[`*(]*)?(?<![\w.-])[v^~]?(\d{1,3}(?:\.\d{1,3}){0,2})(?![\w%+/-]|[.,:]\d))"_s);
    static const Pattern dates(uR"(%1\W*(?:\w+\W+)?v?\z)"_s.arg(anyCue("pastVersion")));
    static const Pattern atLeast(uR"(\s*(?:or|and)\s+(?:later|newer|higher|above|up)\b|\s*(?:→|->))"_s);
    static const Pattern current(anyCue("currentVersion"));
    QList<Claim> claims;
    for (const QRegularExpressionMatch &match : version.findAll(text)) {
        Claim claim{Claim::Kind::Version, match.captured(1), match.captured(2), rangeOf(match, 2)};
        const bool isRelease = claim.value.count(u'.') == 2;
        if ((claim.subject.isEmpty() && !isRelease) || claim.value == u'0')
            continue;
        const QStringView before = clauses.before(claim.range);
        if (dates.isIn(before.right(30)) || atLeast.starts(clauses.after(claim.range))
            || clauses.stanceOn(claim.range, false) != Claim::Stance::Exists || isOpenWork)
            claim.stance = Claim::Stance::Mentioned;
        // Only a release that is called the present one can be the project's own.
        claim.isExplicit = isRelease && current.isIn(before.right(60));
        claims += claim;
    }
    return claims;
}

QList<Claim> statusesIn(const QString &text, const Clauses &clauses)
{
    static const Pattern status(u"(%1)|(%2)|(%3)"_s.arg(anyCue("uncommitted"), anyCue("unpushed"), anyCue("unmerged")));
    static const Pattern deniedBefore(u"%1|%2|%3"_s.arg(anyCue("none"), anyCue("rule"), anyCue("handlingChanges")));
    static const Pattern condition(uR"(\A\W*(?:if|when|unless)\b)"_s);
    static const Pattern deniedAfter(uR"([^:：]{0,30}[:：]\W*%1|\s*\w*\s*(?:なし|없음))"_s.arg(anyCue("none")));
    static const Pattern onPurpose(
        uR"(\b(?:ignored|gitignore\w*|intentional\w*|deliberate\w*|on purpose|by design|secrets?|was|were)\b)"_s);
    static const Pattern branch(uR"(`(\w[\w.-]*/[\w./+-]+)`|\bbranch\W+`(\w[\w./+-]*)`)"_s);
    static const Pattern latest(uR"(%1[\s*:：`(]*(?:is\s+`?)?([0-9a-f]{7,40})\b)"_s.arg(anyCue("latestCommit")));
    QList<Claim> claims;
    for (const QRegularExpressionMatch &match : status.findAll(clauses.text())) {
        const Range range = rangeOf(match);
        if (deniedBefore.isIn(clauses.before(range))
            || deniedAfter.starts(QStringView(clauses.text()).sliced(range.end)) || onPurpose.isIn(text)
            || condition.isIn(text))
            continue;
        if (!match.hasCaptured(3))
            claims.append({match.hasCaptured(1) ? Claim::Kind::Uncommitted : Claim::Kind::Unpushed, {}, {}, range});
        else if (const QRegularExpressionMatch named = branch.find(text); named.hasMatch())
            claims.append({Claim::Kind::Unmerged, named.captured(named.lastCapturedIndex()), {}, range});
    }
    if (const QRegularExpressionMatch match = latest.find(text); match.hasMatch())
        claims.append({Claim::Kind::LatestCommit, match.captured(1), {}, rangeOf(match, 1)});
    return claims;
}

/// "line 40 of `a.py`", in a statement that names one file.
QList<Claim> spelledOutLinesIn(const Clauses &clauses, const QList<Claim> &names)
{
    static const Pattern line(
        uR"(\b(?:lines?|zeilen?|líneas?|linhas?|lignes?|строк[аеи])\s+(\d{1,6}(?:[-–]\d{1,6})?)\b)"_s);
    const auto isFile = [](const Claim &claim) {
        return claim.kind == Claim::Kind::Path && looksLikeFileName(claim.subject);
    };
    QList<Claim> claims;
    if (std::ranges::count_if(names, isFile) == 1) {
        const Claim &file = *std::ranges::find_if(names, isFile);
        for (const QRegularExpressionMatch &match : line.findAll(clauses.text()))
            claims.append({Claim::Kind::Line, file.subject, match.captured(1), rangeOf(match, 1), file.stance});
    }
    return claims;
}

/// "Previously: …", or a report that opens with "Import DONE" or "closed 2025-03-01".
bool tellsHistory(const QString &text)
{
    static const Pattern label(uR"([\s*_>]*%1[\s*_]*[:：])"_s.arg(anyCue("pastLabel")));
    static const Pattern report(
        uR"((?-i:\b(?:DONE|SHIPPED|CLOSED|RETIRED)\b)|%1[\s*(]+(?:on\s+)?\d{4}-\d\d)"_s.arg(anyCue("finishedLabel")));
    return label.starts(text) || report.isIn(QStringView(text).left(100));
}

QList<Claim> claimsOfProse(QString text, bool isOpenWork)
{
    QString prose = withoutCode(text, Clauses::blank).replace(u'\n', u' ');
    // What a fence within an item holds is a sample.
    text = withoutFences(text, u' ').replace(u'\n', u' ');
    QList<Claim> claims = namesIn(text, prose);
    const Clauses clauses(std::move(prose), claims);
    std::ranges::stable_sort(claims, {}, [](const Claim &claim) { return claim.range.start; });
    for (Claim &claim : claims) {
        claim.stance = clauses.stanceOn(claim.range, isOpenWork);
        if (claim.stance != Claim::Stance::ToBeMade && claim.stance != Claim::Stance::ToBeRemoved)
            continue;
        // "Add `Cart(Model)`" makes only the first.
        const QStringView lead = QStringView(text).first(claim.range.start);
        const bool isInnerName = claim.kind == Claim::Kind::Name && claim.isExplicit && lead.count(u'`') % 2 == 1
            && holdsAnyOf(lead.sliced(lead.lastIndexOf(u'`')), u"(<=,");
        if (isInnerName)
            claim.stance = Claim::Stance::Mentioned;
    }
    claims += spelledOutLinesIn(clauses, claims);
    claims += versionsIn(text, clauses, isOpenWork);
    claims += statusesIn(text, clauses);
    if (isOpenWork)
        claims += tasksIn(text);

    // "Added `parse()` to `a.py`" stays true whatever becomes of the function. The reader still needs the file.
    if (reportsChange(text) || (!isOpenWork && tellsHistory(text))) {
        for (Claim &claim : claims) {
            if (claim.kind != Claim::Kind::Path && claim.kind != Claim::Kind::Uncommitted)
                claim.stance = Claim::Stance::Mentioned;
        }
    }
    return claims;
}

} // namespace

QList<Claim> claimsOf(const QString &text, const Statement &statement)
{
    const QString content = statement.content.of(text).left(maxStatementLength).toString();
    QList<Claim> claims = statement.kind == Statement::Kind::Fence
        ? commandsIn(content, QString(content.size(), Clauses::blank))
        : claimsOfProse(content, statement.isOpenWork());
    std::ranges::stable_sort(claims, {}, [](const Claim &claim) { return claim.range.start; });
    for (Claim &claim : claims)
        claim.range = claim.range.shifted(statement.content.start);
    return claims;
}

QList<Claim> tasksIn(QStringView text)
{
    static const Pattern task(
        uR"((?<![\w/.#-])(?:(?-i:([A-Z]{2,10}-|[A-Z]{1,2}))|(#)|(%1)(?::\h+|[\s-]*))(\d{1,6}(?:[.-]\d{1,3})?(?-i:[a-z])?)(?![\w/]|\.\d))"_s
            .arg(anyCue("taskNoun")));
    static const Pattern standard(uR"(%1-?\z)"_s.arg(anyCue("notTask")));
    QList<Claim> claims;
    for (const QRegularExpressionMatch &match : task.findAll(text)) {
        if (standard.starts(match.capturedView(1)))
            continue;
        const QString prefix = match.hasCaptured(3) ? match.captured(3) + u' ' : match.captured(1) + match.captured(2);
        QString number = match.captured(4);
        if (match.hasCaptured(3) && number.size() > 1 && number.front() == u'0' && number[1].isDigit())
            number.remove(0, 1);
        claims.append({Claim::Kind::Task, match.captured().simplified(), (prefix + number).toLower(), rangeOf(match)});
    }
    return claims;
}

} // namespace capsule::verify
