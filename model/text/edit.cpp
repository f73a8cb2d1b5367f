#include "model/text/edit.h"

#include <algorithm>
#include <ranges>

#include "model/text/lines.h"

namespace capsule {

Edits sorted(Edits edits)
{
    std::ranges::stable_sort(edits, {}, &Edit::range);
    return edits;
}

QString applied(QStringView text, const Edits &edits)
{
    QString result;
    qsizetype size = text.size();
    for (const Edit &edit : edits)
        size += edit.growth();
    result.reserve(size);
    qsizetype copied = 0;
    for (const Edit &edit : sorted(edits)) {
        Q_ASSERT(copied <= edit.range.start && edit.range.end <= text.size());
        result += text.sliced(copied, edit.range.start - copied);
        result += edit.replacement;
        copied = edit.range.end;
    }
    result += text.sliced(copied);
    return result;
}

Edit editBetween(QStringView before, QStringView after)
{
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    if (head > 0 && before[head - 1].isHighSurrogate())
        --head;
    before = before.sliced(head);
    after = after.sliced(head);
    const auto backwards = before | std::views::reverse;
    qsizetype tail = std::ranges::mismatch(backwards, after | std::views::reverse).in1 - backwards.begin();
    if (tail > 0 && before[before.size() - tail].isLowSurrogate())
        --tail;
    return {{head, head + before.size() - tail}, after.chopped(tail).toString()};
}

qsizetype offsetAfter(qsizetype offset, const Edits &edits)
{
    qsizetype moved = offset;
    for (const Edit &edit : edits) {
        if (edit.range.end <= offset)
            moved += edit.growth();
        else if (edit.range.start < offset)
            moved += edit.range.start + edit.replacement.size() - offset;
    }
    return moved;
}

Edit editBetween(QStringView before, QStringView after, qsizetype preferred)
{
    Edit edit = editBetween(before, after);
    if (preferred < 0 || preferred >= edit.range.start || before[preferred].isLowSurrogate())
        return edit;
    const Edit slid{edit.range.shifted(preferred - edit.range.start),
                    after.mid(preferred, edit.replacement.size()).toString()};
    return before.sliced(slid.range.end) == after.sliced(preferred + slid.replacement.size()) ? slid : edit;
}

qsizetype startOfInsertion(const Edits &edits)
{
    const Edit &last = edits.last();
    return offsetAfter(last.range.start, edits.first(edits.size() - 1))
        + trimmed(last.replacement, {0, last.replacement.size()}).start;
}

} // namespace capsule
