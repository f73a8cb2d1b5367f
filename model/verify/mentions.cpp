#include "model/verify/mentions.h"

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

void appendPaths(QList<Mention> &paths, const Outline &outline, ItemRef ref)
{
    static const Pattern path(
        uR"((?|`([\w.@][\w.@ /\[\]-]{0,200}?)(?::\d[\d,:-]*|#[\w-]+)?`|\]\(([\w.@][\w.@/-]*)(?:#[\w-]*)?\)|`[^`\n]*`()|)"
        uR"((?<![\w./:@~\\-])((?:[\w.@-]++/){1,20}[\w.@-]+\.[a-z]\w{0,7})(?![\w/])))"_s);
    static const Pattern pathLike(uR"(/|\.[a-z]\w{0,7}\z)"_s);
    const Range content = outline.item(ref).content;
    for (const QRegularExpressionMatch &match : path.findAll(outline.textOf(content))) {
        if (pathLike.isIn(match.capturedView(1)) && !match.capturedView(1).contains(u"..."))
            paths.append({match.captured(1), rangeOf(match, 1).shifted(content.start)});
    }
}

} // namespace

QList<Mention> mentionedPaths(const Outline &outline)
{
    QList<Mention> paths;
    for (const ItemRef ref : outline.entries())
        appendPaths(paths, outline, ref);
    return paths;
}

QList<Mention> presumedPaths(const Outline &outline)
{
    QList<Mention> paths;
    for (const ItemRef ref : outline.entries()) {
        const Concept meaning = outline.sections[ref.section].meaning;
        if (meaning == Concept::Done || meaning == Concept::DeadEnds || meaning == Concept::CanonChanges)
            continue;
        const qsizetype count = paths.size();
        appendPaths(paths, outline, ref);
        if (paths.size() > count && speaksOfAbsence(outline.contentOf(ref)))
            paths.resize(count);
    }
    return paths;
}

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
