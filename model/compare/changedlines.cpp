#include "model/compare/changedlines.h"

#include "model/text/diff.h"
#include "model/text/lines.h"

#include <QMap>

namespace capsule {
namespace {

QList<Range> newLinesIn(const QString &before, const QString &after)
{
    QList<Range> ranges;
    if (before == after)
        return ranges;
    const Lines lines(after);
    for (const Hunk &hunk : diffLines(before, after)) {
        for (qsizetype line = hunk.after.start; line < hunk.after.end; ++line) {
            if (!isBlank(lines.range(line).of(after)))
                ranges += lines.range(line);
        }
    }
    return ranges;
}

} // namespace

QSet<QString> linesWrittenBetween(const QString &before, const QString &after)
{
    QSet<QString> written;
    for (const Range line : newLinesIn(before, after))
        written += line.of(after).toString();
    // A line that was there before, such as the edge of a fence, would be marked wherever it stands.
    for (const Range line : Lines(before))
        written -= line.of(before).toString();
    return written;
}

QList<ChangedLine> changedLinesOf(const QString &text, const std::optional<QString> &committed,
                                  const QSet<QString> &writtenOutside)
{
    QMap<qsizetype, ChangedLine> changes;
    for (const Range line : newLinesIn(committed.value_or(text), text))
        changes.insert(line.start, {line, ChangedLine::Cause::Uncommitted});
    if (writtenOutside.isEmpty())
        return changes.values();
    for (const Range line : Lines(text)) {
        if (writtenOutside.contains(line.of(text).toString()))
            changes.insert(line.start, {line, ChangedLine::Cause::Outside});
    }
    return changes.values();
}

} // namespace capsule
