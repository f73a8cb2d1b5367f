#include "model/formats/stamps.h"

#include "model/text/pattern.h"

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// More text than this below the last rule is a part of the file, not its footer.
constexpr qsizetype longestFooter = 400;

bool opensStamp(QStringView text)
{
    static const Pattern stamp(
        uR"(\A(?:<\w+>|\W){0,8}(?:last updated?|última (?:actualización|atualização)|dernière mise à jour|)"
        uR"(zuletzt aktualisiert|последнее обновление|最[后後終]更新|마지막 업데이트))"_s);
    return stamp.isIn(text.left(50));
}

/// What follows the last rule, or else a last paragraph in italics or small print.
std::optional<Range> footerOf(const Outline &outline)
{
    static const Pattern rule(uR"(^(?:-{3,}|\*{3,}|_{3,}) *$)"_s);
    static const Pattern smallPrint(uR"(\A(?:[*_][^*_\s]|<su[bp]>|<small>))"_s);
    const Section &last = outline.sections.last();
    if (last.items.isEmpty() || last.isSuperseded || last.items.last().kind == Block::Kind::Code)
        return std::nullopt;
    const Item &item = last.items.last();
    const Range tail{std::max(last.heading.end, item.range.end - longestFooter), item.range.end};
    std::optional<Range> footer;
    for (const QRegularExpressionMatch &match : rule.findAll(outline.textOf(tail)))
        footer = Range{tail.start + match.capturedEnd(), tail.end};
    if (!footer && !item.isListItem() && tail.contains(item.range) && smallPrint.isIn(outline.textOf(item.range)))
        return item.range;
    return footer;
}

} // namespace

QList<Range> stampsOf(const Outline &outline)
{
    QList<Range> stamps;
    for (const Section &section : outline.sections.sliced(1)) {
        if (section.isSuperseded)
            continue;
        if (opensStamp(section.title))
            stamps += section.range;
        for (const Item &item : section.items) {
            if (item.kind == Block::Kind::Paragraph && opensStamp(outline.textOf(item.content)))
                stamps += item.range;
        }
    }
    if (const std::optional<Range> footer = footerOf(outline))
        stamps += *footer;
    return stamps;
}

bool saysMerged(QStringView restOfLine)
{
    static const Pattern merged(
        uR"(\b(?:merged|landed|fusionad[ao]|mergead[ao]|mesclad[ao]|fusionnée?|gemergt|влита|смержена)\b|已合[并併]|マージ済|(?:머지|병합) ?(?:완료|됨))"_s);
    // "Not merged yet", "to be merged", and "main merged in".
    static const Pattern unmet(
        uR"((?:\b(?:not|never|nothing|be|until|once|when|after|before|if|partly|partially|main|master|no|não|pas|nicht|не)|n['’]t)\b[^,;()]{0,20}\z)"_s);
    const QRegularExpressionMatch match = merged.find(restOfLine.left(100));
    return match.hasMatch() && !unmet.isIn(restOfLine.first(match.capturedStart()));
}

} // namespace capsule
