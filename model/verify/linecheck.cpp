#include "model/verify/inquiry.h"

#include "model/text/diff.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

/// A reader finds a line that is this near.
constexpr qsizetype lineTolerance = 3;

QString plainTextOf(const QByteArray &source)
{
    return QString::fromUtf8(source).remove(u'\r');
}

bool holdsNear(const QString &text, qsizetype line, QStringView wanted)
{
    const Lines lines(text);
    for (qsizetype i = std::max<qsizetype>(0, line - lineTolerance); i <= line + lineTolerance && i < lines.count();
         ++i) {
        if (lines.range(i).of(text).trimmed() == wanted)
            return true;
    }
    return false;
}

/// Where a line is now, unless it was itself changed.
std::optional<qsizetype> followLine(const QList<Hunk> &hunks, qsizetype line)
{
    qsizetype shift = 0;
    for (const Hunk &hunk : hunks) {
        if (hunk.before.contains(line))
            return std::nullopt;
        if (hunk.before.end <= line)
            shift += hunk.after.length() - hunk.before.length();
    }
    return line + shift;
}

/// "44" or "44-56", in the claim's own spelling. Empty unless each end can be followed.
QString movedLinesOf(const QString &value, const QList<Hunk> &hunks)
{
    static const QRegularExpression number(uR"(\d+)"_s);
    QString moved;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : number.globalMatch(value)) {
        const std::optional<qsizetype> line = followLine(hunks, match.captured().toInt() - 1);
        if (!line)
            return {};
        moved += value.sliced(copied, match.capturedStart() - copied) + QString::number(*line + 1);
        copied = match.capturedEnd();
    }
    return moved;
}

} // namespace

void checkLine(Inquiry &inquiry, const Claim &claim)
{
    const QString &then = inquiry.origin.written;
    const QStringList places = placesNow(inquiry.sources, claim.subject);
    if (claim.stance != Claim::Stance::Exists || places.size() != 1
        || !inquiry.changes().since(then).value_or(Interval()).contains(places.first()))
        return;
    const QString &path = places.first();
    const Result<QString> before = inquiry.changes().contentAt(then, path).transform(plainTextOf);
    const Result<QString> now = inquiry.changes().contentNow(path).transform(plainTextOf);
    if (!before || !now) {
        inquiry.noteUnknown((before ? now : before).error().message);
        return;
    }
    // An uncommitted statement may count the lines of uncommitted code.
    if (inquiry.origin.committedIn.isEmpty() && then == inquiry.changes().now().head())
        return;

    const Lines lines(*before);
    const auto textOf = [&](qsizetype line) { return lines.range(line).of(*before).trimmed(); };
    const qsizetype named = claim.value.section(QRegularExpression(uR"(\D)"_s), 0, 0).toInt() - 1;
    qsizetype line = named;
    // A blank line or a lone bracket is found anywhere.
    while (line >= 0 && line < lines.count() && textOf(line).size() < 4)
        ++line;
    if (line < 0 || line >= lines.count() || line > named + lineTolerance || holdsNear(*now, line, textOf(line)))
        return;

    const QList<Hunk> hunks = diffLines(*before, *now);
    const std::optional<qsizetype> moved = followLine(hunks, line);
    const git::Commit commit = inquiry.changes().commitThatMade(
        then, path, [&](const QByteArray &source) { return !holdsNear(plainTextOf(source), line, textOf(line)); });
    Doubt doubt = inquiry.doubtAbout(claim, moved ? Doubt::Reason::LineMoved : Doubt::Reason::LineRewritten,
                                     {commit, path, moved.value_or(line) + 1, textOf(line).toString(), !moved});
    doubt.subject = claim.subject + u':' + claim.value;
    doubt.replacement = moved ? movedLinesOf(claim.value, hunks) : QString();
    inquiry.report(doubt);
}

} // namespace capsule::verify
