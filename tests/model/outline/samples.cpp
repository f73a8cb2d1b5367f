#include "tests/model/outline/samples.h"

namespace capsule::test {
namespace {

constexpr auto soundCapsule = R"(# Capsule: ferry

Current as of commit %1.

## Mission line

Sell ferry tickets from a kiosk that keeps working offline.

## Decision ledger

- Keep bookings in SQLite — the kiosk has no server to talk to.
- Print with ESC/POS because both printer models speak it.

## Open loops

- Refunds: the form works, the receipt is untested.

## Dead ends

- Polling the gate — the reader drops 4% of scans.

## Convention deltas

None.

## State facts

- The card reader is stubbed in `src/reader.ts`.

## Next actions

1. Add the receipt case to `tests/refund.test.ts`.
2. Ask the harbour office for the winter timetable.
)";

constexpr auto soundAgentHandoff = R"(# Agent Handoff

## Session Metadata

- **Date/Time**: 2026-03-04 09:15 UTC
- **Branch**: main
- **Last commit**: %1 - "Add refunds"
- **Test status**: 31 pass, 0 fail

---

## Current State

Booking works. Refunds are wired, and their receipt is untested.

## What Was Done This Session

- Added the refund form in `src/refund.ts`.

## Decision Log

Decision: Refund to the card only.
Alternatives: Cash; a voucher.
Reasoning: The kiosk holds no coins.

## Deferred Work

- Season tickets: deferred - the fares are not agreed.

## Authority Boundaries

- [authorization] Deploy to the test kiosk, granted by the operator.

## Open Questions

- Do bicycles need their own ticket?

## Known Blockers

None.

## The Next Step

Add the receipt case to `tests/refund.test.ts`.

## CLAUDE.md Changes This Session

None.
)";

constexpr auto soundContinuity = R"(# Session handoff

Current as of commit %1.

## The position pointer

- Refunds are half built; start with the receipt in `src/refund.ts`.

## In-flight subtleties

- Vouchers were conceded, and are not to be argued again.

## The softer layer

- The owner wants the verdict first and the detail after.
)";

constexpr auto soundTaskChain = R"(# Handoff: ferry

## Completed
- Part 1, the timetable.

## State at Handoff
- Git status: branch main, latest commit %1

## What's Left
1. Part 2, fares: the table is written, rounding is missing.

## Next Session Instructions
- **First: `skill_view("session-handoff")`.**
- Read the end of `kiosk.html`.

## Full Spec Reference
- `docs/spec.md`

## Context for Next Session
- The screen is 800 pixels wide.

## Discovery Queue
- `clock`: it shows UTC.

## Counter
turns_on_file: 1
- `rules`: 0–1 as usual | 2 = a last change | 3 = hard stop
)";

constexpr auto soundResumeAnchor = R"(# Compaction Resume Anchor

- Updated: 2026-03-04T09:15:00+01:00
- Repository: ferry
- Branch: main
- Commit: %1
- Working tree: clean
- Open PRs: none

## Current state
Booking is finished, and refunds stop at the receipt.

## Verified
- Booking: `npm test` exits 0.

## What's left
- The refund receipt is not written.

## Next action
Add the receipt case to `tests/refund.test.ts`.

## References
- `docs/spec.md`
)";

constexpr auto soundFreeform = R"(# Ferry handoff

**Last commit:** `%1`

## Where we are

Booking works, and refunds stop at the receipt.

## Harbour contacts

- The office answers on weekdays.

## Next steps

- [x] Build the refund form.
- [ ] Add the receipt case to `tests/refund.test.ts`.
)";

QString itemFaultIn(const Outline &outline, const Section &section)
{
    qsizetype covered = std::max(section.range.start, section.heading.end);
    for (const Item &item : section.items) {
        if (!section.range.contains(item.range) || !item.range.contains(item.body) || !item.body.contains(item.content)
            || item.content.length() < 0)
            return "an item lies outside its container";
        // Only the header may have items above its heading.
        if (item.range.end <= section.heading.start && section.level == 0)
            continue;
        if (item.range.start < covered)
            return "items overlap";
        QString gap = outline.textOf({covered, item.range.start}).toString();
        if (!gap.removeIf([](QChar c) { return c.isSpace() || QStringView(u"-*_=").contains(c); }).isEmpty())
            return "text is in no item: " + gap;
        covered = item.range.end;
    }
    const QStringView rest = outline.textOf({std::min(covered, section.range.end), section.range.end});
    return std::ranges::any_of(rest, [](QChar c) { return c.isLetterOrNumber(); }) ? "text follows the last item" : "";
}

} // namespace

QString soundSample(const QString &formatId, const QString &commit)
{
    static const QHash<QString, QString> samples{
        {"capsule", soundCapsule},      {"agent-handoff", soundAgentHandoff}, {"continuity", soundContinuity},
        {"task-chain", soundTaskChain}, {"resume-anchor", soundResumeAnchor}, {"freeform", soundFreeform}};
    return samples.value(formatId).arg(commit.left(7));
}

QString sketchOf(const Outline &outline)
{
    QStringList parts;
    for (const Section &section : outline.sections) {
        QStringList items;
        for (const Item &item : section.items)
            items += outline.textOf(item.content).toString().simplified();
        if (section.level > 0)
            parts += (section.isSuperseded ? "~" : "") + idOf(section.meaning) + u'{' + items.join(u'|') + u'}';
        else if (!items.isEmpty())
            parts += u'{' + items.join(u'|') + u'}';
    }
    return parts.join(u' ');
}

QString rangeFaultIn(const Outline &outline)
{
    qsizetype covered = 0;
    for (const Section &section : outline.sections) {
        if (section.range.start != covered || section.range.length() < 0 || !section.range.contains(section.heading))
            return "sections are out of order";
        if (QString fault = itemFaultIn(outline, section); !fault.isEmpty())
            return fault;
        covered = section.range.end;
    }
    return covered == outline.text.size() ? "" : "sections do not cover the text";
}

QString randomMarkdownPiece(QRandomGenerator &random)
{
    // clang-format off
    static const QStringList pieces{
        "# Handoff", "## Decisions", "## Open loops", "## Next steps", "### Dead ends", "## 2026-01-02", "## 2026-02-03",
        "##", "Goal: ship", "**State**", "Next steps:", "Reason: speed", "Done: most", "Branch: main", "HEAD: a9cf891",
        "- one — two", "* star (why)", "1. first", "2) second", "12. late", "-", "- [ ] open", "- [x]", "  - nested",
        "\t- tabbed", "    code", "• dot", "- [observation] seen", "plain words", "a sentence.", "None.", "```", "```sh",
        "~~~", "  ```", "---", "===", "***", "> quoted", "| a | b |", "|---|---|", "<!--", "-->", "<details>", "<pre>",
        "[link]: target", "`tick", "(blocked: keys)", "because so", "<<<<<<< ours", "=======", "下一步：测试", "😀",
        "\u00A0\u00A0- spaced", "\uFFFD", "", "", "", " "};
    // clang-format on
    return pieces[random.bounded(pieces.size())];
}

QString randomMarkdown(QRandomGenerator &random, int pieces)
{
    static const QStringList joints{"\n", "\n", "\n", "\n\n", "\n\n", " "};
    QString text;
    for (int i = 0; i < pieces; ++i)
        text += randomMarkdownPiece(random) + joints[random.bounded(joints.size())];
    return text;
}

} // namespace capsule::test
