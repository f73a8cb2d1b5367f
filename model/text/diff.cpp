#include "model/text/diff.h"

#include "model/base/libgit.h"
#include "model/text/lines.h"
#include "model/text/words.h"

#include <git2/diff.h>

namespace capsule {
namespace {

/// Diffs two lists of pieces by handing them to libgit2 as lines. The hunks count pieces.
template <typename Pieces>
QList<Hunk> diffPieces(QStringView before, const Pieces &beforePieces, QStringView after, const Pieces &afterPieces)
{
    const auto asLines = [](QStringView text, const Pieces &pieces) {
        QByteArray lines;
        for (const Range piece : pieces)
            lines += piece.of(text).toUtf8() + '\n';
        return lines;
    };
    const QByteArray old = asLines(before, beforePieces);
    const QByteArray fresh = asLines(after, afterPieces);
    if (old == fresh)
        return {};

    startLibgit();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT | GIT_DIFF_INDENT_HEURISTIC;
    options.context_lines = 0;
    const auto collect = [](const git_diff_delta *, const git_diff_hunk *hunk, void *hunks) {
        // An empty side names the line before it; any other counts from 1.
        const auto side = [](int start, int count) { return Range{0, count}.shifted(count == 0 ? start : start - 1); };
        static_cast<QList<Hunk> *>(hunks)->append(
            {side(hunk->old_start, hunk->old_lines), side(hunk->new_start, hunk->new_lines)});
        return 0;
    };
    QList<Hunk> hunks;
    if (git_diff_buffers(old.constData(), old.size(), nullptr, fresh.constData(), fresh.size(), nullptr, &options,
                         nullptr, nullptr, collect, nullptr, &hunks)
        != 0)
        return {{{0, old.count('\n')}, {0, fresh.count('\n')}}};
    return hunks;
}

Range offsetsOfTokens(const QList<Range> &tokens, Range run)
{
    if (!run.isEmpty())
        return {tokens[run.start].start, tokens[run.end - 1].end};
    const qsizetype at = run.start > 0 ? tokens[run.start - 1].end : 0;
    return {at, at};
}

} // namespace

QList<Hunk> diffLines(QStringView before, QStringView after)
{
    return diffPieces(before, Lines(before), after, Lines(after));
}

QList<Hunk> diffWords(QStringView before, QStringView after)
{
    const QList<Range> old = tokenize(before);
    const QList<Range> fresh = tokenize(after);
    QList<Hunk> runs;
    for (const Hunk &hunk : diffPieces(before, old, after, fresh)) {
        // One short word that happens to survive between two changes is noise.
        const bool joins = !runs.isEmpty() && hunk.before.start - runs.last().before.end == 1
            && old[runs.last().before.end].length() <= 2;
        if (joins)
            runs.last() = {{runs.last().before.start, hunk.before.end}, {runs.last().after.start, hunk.after.end}};
        else
            runs += hunk;
    }
    for (Hunk &run : runs)
        run = {offsetsOfTokens(old, run.before), offsetsOfTokens(fresh, run.after)};
    return runs;
}

TextDiff diffTexts(const QString &before, const QString &after)
{
    TextDiff diff{before, after, diffLines(before, after)};
    const Lines oldLines(before);
    const Lines freshLines(after);
    for (const Hunk &hunk : std::as_const(diff.lines)) {
        const Range old{oldLines.start(hunk.before.start), oldLines.start(hunk.before.end)};
        const Range fresh{freshLines.start(hunk.after.start), freshLines.start(hunk.after.end)};
        if (isBlank(old.of(before)) || isBlank(fresh.of(after)) || old.length() + fresh.length() > 100'000)
            continue;
        for (const Hunk &words : diffWords(old.of(before), fresh.of(after)))
            diff.words.append({words.before.shifted(old.start), words.after.shifted(fresh.start)});
    }
    return diff;
}

Edits editsBetween(QStringView before, QStringView after)
{
    // With a newline added to both, each line has one, and a missing final newline is a difference like any other.
    const QString old = before.toString() + u'\n';
    const QString fresh = after.toString() + u'\n';
    const Lines oldLines(old);
    const Lines freshLines(fresh);
    Edits edits;
    for (const Hunk &hunk : diffLines(old, fresh)) {
        Range out{oldLines.start(hunk.before.start), oldLines.start(hunk.before.end)};
        Range in{freshLines.start(hunk.after.start), freshLines.start(hunk.after.end)};
        if (out.end == old.size()) {
            const qsizetype back = out.start > 0 && in.start > 0 ? 1 : 0;
            out = {out.start - back, before.size()};
            in = {in.start - back, after.size()};
        }
        Edit edit = editBetween(out.of(before), in.of(after));
        edit.range = edit.range.shifted(out.start);
        edits += edit;
    }
    return edits;
}

QList<DiffLine> unifiedDiff(QStringView before, QStringView after, qsizetype context)
{
    const Lines old(before);
    const Lines fresh(after);
    QList<DiffLine> lines;
    const auto add = [&](DiffLine::Kind kind, Range run) {
        const bool added = kind == DiffLine::Kind::Added;
        for (qsizetype line = run.start; line < run.end; ++line)
            lines.append({kind, (added ? fresh.range(line).of(after) : old.range(line).of(before)).toString()});
    };
    const QList<Hunk> hunks = diffLines(before, after);
    qsizetype shown = 0;
    for (qsizetype i = 0; i < hunks.size(); ++i) {
        const Hunk &hunk = hunks[i];
        if (i > 0 && hunk.before.start - context > shown)
            lines.append({DiffLine::Kind::Gap, {}});
        add(DiffLine::Kind::Context, {std::max(shown, hunk.before.start - context), hunk.before.start});
        add(DiffLine::Kind::Removed, hunk.before);
        add(DiffLine::Kind::Added, hunk.after);
        shown = std::min(hunk.before.end + context, i + 1 < hunks.size() ? hunks[i + 1].before.start : old.count());
        add(DiffLine::Kind::Context, {hunk.before.end, shown});
    }
    return lines;
}

} // namespace capsule
