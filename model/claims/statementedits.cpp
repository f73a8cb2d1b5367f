#include "model/claims/statementedits.h"

#include "model/editing/itemedits.h"

using namespace Qt::StringLiterals;

namespace capsule {

bool canTickOff(const Outline &outline, const Statement &statement)
{
    const bool isListItem = statement.kind == Statement::Kind::NestedItem
        || (statement.kind == Statement::Kind::Item && outline.item(statement.ref).isListItem());
    return statement.isOpenWork() && (statement.checkbox || isListItem);
}

bool canRemove(const Statement &statement)
{
    return statement.kind != Statement::Kind::Heading && statement.kind != Statement::Kind::Fence;
}

Edits tickedOff(const Outline &outline, const Statement &statement)
{
    if (!canTickOff(outline, statement))
        return {};
    if (statement.checkbox)
        return {{*statement.checkbox, u"x"_s}};
    const qsizetype start = statement.range.start + listMarkerLength(outline.textOf(statement.range));
    return {{{start, start}, u"[x] "_s}};
}

Edits withoutStatement(const Outline &outline, const Statement &statement)
{
    if (!canRemove(statement))
        return {};
    const Range item = outline.item(statement.ref).range;
    if (statement.range.contains(item))
        return removeItems(outline, {statement.ref});
    // With one of the line ends beside it.
    const bool isFirst = statement.range.start == item.start;
    return {{{statement.range.start - (isFirst ? 0 : 1), statement.range.end + (isFirst ? 1 : 0)}, {}}};
}

} // namespace capsule
