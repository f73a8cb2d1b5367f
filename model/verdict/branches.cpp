#include "model/verdict/branches.h"

#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Whether an item speaks of something as gone, or as yet to be made.
bool speaksOfAbsence(QStringView content)
{
    static const Pattern absence(
        uR"(\b(?:remov|delet|renam|dropp|replac|retir|deprecat|elimin|supprim|entfern|gelöscht|apagad|удал)|)"
        uR"(\b(?:moved|gone|no longer|formerly|used to|was|were|old|merged|squashed|recreate|restore)\b|→|->|删除|刪除|移除|削除|삭제)"_s);
    return absence.isIn(withoutCode(content, u' '));
}

} // namespace

QList<Mention> presumedBranches(const Outline &outline)
{
    static const Pattern named(
        uR"(\bbranch\h+(?|`(\w[\w./+-]*)`|(\w[\w.-]*/[\w./+-]*\w))|`(\w[\w./+-]*)`\h+branch\b)"_s);
    static const Pattern planned(uR"(\b(?:create|new|start|open|will|cut)\b)"_s);
    QList<Mention> branches;
    const std::optional<Mention> header = findHeaderBranch(outline);
    if (header)
        branches += *header;
    for (const ItemRef ref : outline.entries(Concept::State) + outline.entries(Concept::OpenLoops)) {
        const QStringView content = outline.contentOf(ref);
        if (!named.isIn(content) || speaksOfAbsence(content) || planned.isIn(withoutCode(content, u' ')))
            continue;
        for (const QRegularExpressionMatch &match : named.findAll(content)) {
            const int group = match.lastCapturedIndex();
            const Range range = rangeOf(match, group).shifted(outline.item(ref).content.start);
            if (!header || header->range != range)
                branches.append({match.captured(group), range});
        }
    }
    return branches;
}

} // namespace capsule
