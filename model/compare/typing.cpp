#include "model/compare/typing.h"

#include <algorithm>

namespace capsule {
namespace {

/// The filled fields of an input as one text, in which a place can be followed when the item is split differently.
struct JoinedFields {
    explicit JoinedFields(const ItemInput &input)
    {
        for (const FieldRole role : input.roles()) {
            const QString value = input.value(role);
            if (isBlank(value))
                continue;
            text += QString(text.isEmpty() ? 0 : 1, u' ');
            starts.append({role, text.size()});
            text += value.first(trimmed(value, {0, value.size()}).end);
        }
    }

    qsizetype offsetOf(FieldRole role, qsizetype position) const
    {
        const auto field = std::ranges::find(starts, role, &std::pair<FieldRole, qsizetype>::first);
        return field == starts.end() ? text.size() : field->second + position;
    }

    std::pair<FieldRole, qsizetype> placeOf(qsizetype offset) const
    {
        std::pair<FieldRole, qsizetype> place{FieldRole::Lead, 0};
        for (const auto &[role, start] : starts) {
            if (start <= offset)
                place = {role, offset - start};
        }
        return place;
    }

    QString text;
    QList<std::pair<FieldRole, qsizetype>> starts;
};

/// Finds the cursor's place in `fresh`, and puts the white space that was typed there but not yet written back.
FieldCursor carryCursor(const ItemInput &old, FieldCursor cursor, bool isTypedIn, ItemInput &fresh)
{
    const QString value = old.value(cursor.role);
    const bool hasField = fresh.roles().contains(cursor.role);
    if (hasField && isTypedIn && !fresh.isRaw() && fresh.value(cursor.role) == value.trimmed())
        fresh.showUnwritten(cursor.role, value);
    if (hasField && fresh.value(cursor.role) == value)
        return cursor;

    const JoinedFields before(old);
    const JoinedFields after(fresh);
    const qsizetype end = isBlank(value) ? 0 : trimmed(value, {0, value.size()}).end;
    const auto follow = [&](qsizetype position) {
        const qsizetype offset = before.offsetOf(cursor.role, std::min(position, end));
        return after.placeOf(offsetInRewrite(before.text, offset, after.text));
    };
    const auto [role, position] = follow(cursor.position);
    const auto [anchorRole, anchor] = follow(cursor.anchor);
    if (cursor.position <= end || !isTypedIn || old.isRaw())
        return {role, anchorRole == role ? anchor : position, position};
    const QString space = value.sliced(end, cursor.position - end);
    fresh.showUnwritten(role, fresh.value(role).insert(position, space));
    const qsizetype behind = position + space.size();
    return {role, anchorRole == role && cursor.anchor < end ? anchor : behind, behind};
}

/// The rows of a table move on their own, and the cursor goes with its row.
FieldCursor carryWithRow(const ItemInput &old, FieldCursor cursor, const ItemInput &fresh, const PlaceMap &map)
{
    const Range moved = map.selection(Range{cursor.anchor, cursor.position}.shifted(old.range().start));
    const auto within = [table = fresh.range()](qsizetype offset) {
        return std::clamp(offset, table.start, table.end) - table.start;
    };
    return {cursor.role, within(moved.start), within(moved.end)};
}

/// The gap before the first item that ends after an offset.
ItemRef gapAt(const Outline &outline, qsizetype offset)
{
    const qsizetype section = outline.sectionAt(offset);
    const auto isAbove = [offset](const Item &item) { return item.range.end <= offset; };
    return {section, std::ranges::count_if(outline.sections[section].items, isAbove)};
}

std::optional<ItemRef> itemNear(const Outline &outline, ItemRef gap)
{
    for (; gap.section < outline.sections.size(); gap = {gap.section + 1, 0}) {
        if (const qsizetype count = outline.sections[gap.section].items.size(); count > 0)
            return ItemRef{gap.section, std::min(gap.item, count - 1)};
    }
    return std::nullopt;
}

std::optional<ItemRef> itemWithCursor(const Outline &outline, const ItemInput &input, FieldCursor cursor)
{
    const Range written = trimmed(outline.text, input.range());
    if (written.isEmpty())
        return std::nullopt;
    // A raw field can hold several items.
    const std::optional<ItemRef> ref =
        input.isRaw() ? outline.itemAt(input.range().start + cursor.position) : std::nullopt;
    return ref ? ref : outline.itemAt(written.start);
}

} // namespace

std::optional<Typing> followTyping(const ItemInput &input, FieldCursor cursor, bool isTypedIn, const PlaceMap &map)
{
    const std::optional<ItemRef> old = itemWithCursor(map.before(), input, cursor);
    if (const std::optional<ItemRef> heir = old ? map.item(*old) : std::nullopt) {
        ItemInput fresh = ItemInput::covering(map.after(), *heir);
        if (isTypedIn)
            fresh.continueFrom(input, map.after());
        const bool isTable = input.kind() == Block::Kind::Table && fresh.kind() == Block::Kind::Table;
        cursor = isTable ? carryWithRow(input, cursor, fresh, map) : carryCursor(input, cursor, isTypedIn, fresh);
        return Typing{fresh, cursor, *heir};
    }
    const ItemRef gap = map.gap(old.value_or(gapAt(map.before(), input.range().start)));
    if (isTypedIn) {
        ItemInput fresh = ItemInput::newAt(map.after(), gap);
        cursor = input.isEmpty() ? carryCursor(input, cursor, true, fresh) : FieldCursor();
        return Typing{fresh, cursor, gap, true};
    }
    return itemNear(map.after(), gap).transform([&](ItemRef next) {
        return Typing{ItemInput::covering(map.after(), next), {}, next};
    });
}

} // namespace capsule
