#include "model/migration/movedtext.h"

#include "model/canon/topics.h"
#include "model/compare/pairing.h"
#include "model/editing/itemedits.h"
#include "model/outline/imports.h"
#include "model/text/pattern.h"

#include <QFileInfo>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {

QString withImportsQuoted(const QString &text)
{
    Edits edits;
    for (const Range import : importsIn(text))
        edits.append({import, u'`' + import.of(text).toString() + u'`'});
    return applied(text, edits);
}

QString withImportsRebased(const QString &text, const QString &from, const QString &to)
{
    Edits edits;
    for (const Range import : importsIn(text)) {
        const QString imported = importedPath(from, import.of(text));
        const bool isRelative = !import.of(text).startsWith(u"@~") && !import.of(text).startsWith(u"@/");
        if (isRelative && QFileInfo(imported).isFile())
            edits.append({import, importOf(to, imported)});
    }
    return applied(text, edits);
}

QList<ItemRef> itemsBeneath(const Outline &outline, qsizetype section)
{
    QList<ItemRef> refs;
    for (qsizetype s = section; s < outline.endOfFamily(section); ++s) {
        for (qsizetype i = 0; i < outline.sections[s].items.size(); ++i) {
            if (outline.item({s, i}).kind != Block::Kind::Rule)
                refs.append({s, i});
        }
    }
    return refs;
}

std::optional<qsizetype> lineOfItemUnder(const Outline &outline, const QString &heading, const QString &item,
                                         bool isBan)
{
    const QString key = contentKey(item);
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        if (outline.sections[s].title.compare(heading, Qt::CaseInsensitive) != 0)
            continue;
        for (const ItemRef ref : itemsBeneath(outline, s)) {
            if (contentKey(outline.contentOf(ref)) == key && (isInListOfBans(outline, ref) == isBan || forbids(item)))
                return outline.lines.numberAt(outline.item(ref).range.start);
        }
    }
    return std::nullopt;
}

QString bodyOfSection(const Outline &outline, qsizetype section, const QList<ItemRef> &leftOut, int level)
{
    static const Pattern margins(uR"(\A\h*\n(?:\h*\n)*|\n\n(?:-{3,}|\*{3,})\s*\z|\s+\z)"_s);
    constexpr int deepestLevel = 6;
    const Section &top = outline.sections[section];
    const Range family = rangeOf(outline, wholeSection(section));
    Edits edits = removeItems(outline, leftOut);
    for (qsizetype s = section + 1; s < outline.endOfFamily(section); ++s) {
        const Section &sub = outline.sections[s];
        if (sub.level != Section::labelLevel && level != top.level)
            edits.append(
                {sub.heading, QString(std::min(sub.level - top.level + level, deepestLevel), u'#') + u' ' + sub.title});
    }
    const QString text = applied(outline.text, edits);
    const qsizetype end = text.size() - (outline.text.size() - family.end);
    return margins.replacedIn(text.mid(top.heading.end, std::max<qsizetype>(0, end - top.heading.end)), {});
}

} // namespace capsule
