#include "model/compare/restoring.h"

#include "model/compare/itemdiff.h"
#include "model/editing/itemedits.h"
#include "model/text/diff.h"

#include <QMap>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

std::optional<qsizetype> counterpartOf(const Outline &present, const Outline &old, qsizetype section)
{
    std::optional<qsizetype> found;
    for (qsizetype s = 0; s < present.sections.size(); ++s) {
        if (identityOf(present, s) != identityOf(old, section) || present.sections[s].isSuperseded)
            continue;
        if (present.sections[s].key == old.sections[section].key)
            return s;
        found = found.value_or(s);
    }
    return found;
}

/// After the nearest item that stood above it and is still there, or else before the nearest that stood below.
ItemRef placeAmongHeirs(const Outline &present, qsizetype section, ItemRef ref, const QMap<ItemRef, ItemRef> &heirs)
{
    const ItemRef end = endOfSection(present, section);
    std::optional<ItemRef> place;
    for (const auto &[was, is] : heirs.asKeyValueRange()) {
        if (was.section != ref.section || is.section != section || was == ref)
            continue;
        if (was < ref)
            place = ItemRef{section, is.item + 1};
        else if (!place)
            place = is;
    }
    return std::min(place.value_or(end), end);
}

Edit insertOldItem(const Outline &present, ItemRef place, const Outline &old, ItemRef ref)
{
    const LooseItem item = looseItem(old, ref);
    // A paragraph that stood beside a list must not join it.
    if (item.kind == Block::Kind::Paragraph && std::ranges::any_of(old.sections[ref.section].items, &Item::isListItem))
        return openingAt(present, place, item.kind).filledWith(item.text);
    return insertItem(present, place, item);
}

/// Before the first section that followed it and is still there.
Edit insertOldSection(const Outline &present, const Outline &old, qsizetype section, const QString &body)
{
    const Section &own = old.sections[section];
    const QStringView heading = old.textOf(own.heading);
    for (const Section &later : old.sections.sliced(old.endOfFamily(section))) {
        const auto heir = std::ranges::find_if(
            present.sections, [&](const Section &each) { return each.level == later.level && each.key == later.key; });
        if (section > 0 && heading.startsWith(u'#') && later.level <= own.level && heir != present.sections.end())
            return insertBlock(present.text, heir->range.start, heading.toString() + "\n\n"_L1 + body);
    }
    return addSection(present, own.title, body);
}

} // namespace

bool holdsItem(const Outline &present, const Outline &old, ItemRef ref)
{
    const QStringView body = old.textOf(old.item(ref).body);
    const QString identity = identityOf(old, ref.section);
    for (qsizetype s = 0; s < present.sections.size(); ++s) {
        const auto isIt = [&](const Item &item) { return present.textOf(item.body) == body; };
        const Section &section = present.sections[s];
        if (!section.isSuperseded && std::ranges::any_of(section.items, isIt) && identityOf(present, s) == identity)
            return true;
    }
    return false;
}

Edits restoreItem(const Outline &present, const Outline &old, ItemRef ref)
{
    const Concept meaning = old.sections[ref.section].meaning;
    const ItemList oldItems(old);
    const ItemList presentItems(present);
    const std::optional<qsizetype> section = counterpartOf(present, old, ref.section);
    QMap<ItemRef, ItemRef> heirs;
    bool isUnchanged = false;
    for (const Pairing &pair : pairItems(oldItems.pairables, presentItems.pairables)) {
        heirs.insert(oldItems.refs[pair.before], presentItems.refs[pair.after]);
        isUnchanged = isUnchanged || (oldItems.refs[pair.before] == ref && pair.isSame);
    }
    const auto insertion = [&] {
        return insertOldItem(present, placeAmongHeirs(present, *section, ref, heirs), old, ref);
    };
    std::optional<ItemRef> heir = heirs.contains(ref) ? std::optional(heirs.value(ref)) : std::nullopt;
    if (heir && section && identityOf(present, heir->section) != identityOf(old, ref.section))
        return removeItems(present, {*heir}) << insertion();
    if (isUnchanged)
        return {};
    if (const QList<ItemRef> missions = present.entries(Concept::Mission);
        !heir && meaning == Concept::Mission && !missions.isEmpty())
        heir = missions.first();
    if (heir) {
        const Item &place = present.item(*heir);
        return {{place.body, indentedLike(present, place, looseItem(old, ref).text)}};
    }
    if (section)
        return {insertion()};
    return {insertOldSection(present, old, ref.section, old.textOf(old.item(ref).range).toString())};
}

Edits restoreSection(const Outline &present, const Outline &old, qsizetype section)
{
    const auto bodyOf = [](const Outline &outline, qsizetype index) {
        const Section &which = outline.sections[index];
        const Range range{which.heading.end, outline.sections[outline.endOfFamily(index) - 1].range.end};
        return Range{range.start, std::max(range.start, trimmed(outline.text, range).end)};
    };
    const QStringView body = old.textOf(bodyOf(old, section));
    const std::optional<qsizetype> counterpart = counterpartOf(present, old, section);
    if (!counterpart)
        return {insertOldSection(present, old, section, body.trimmed().toString())};
    const Range range = bodyOf(present, *counterpart);
    // A header with no title has no line end before its body, nor a blank line after it if it is empty.
    const bool needsGapBefore = range.start > 0 && !body.isEmpty() && !body.front().isSpace();
    const QString text =
        QString(needsGapBefore ? 2 : 0, u'\n') + body.toString() + QString(range.end == 0 ? 2 : 0, u'\n');
    Edits edits = editsBetween(present.textOf(range), text);
    for (Edit &edit : edits)
        edit.range = edit.range.shifted(range.start);
    return edits;
}

} // namespace capsule
