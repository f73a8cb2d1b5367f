#include "model/outline/outline.h"

#include "model/base/tr.h"
#include "model/outline/fields.h"
#include "model/outline/progress.h"
#include "model/text/pattern.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// "These are settled:" introduces what is below it, and says nothing itself.
bool leadsIn(const Outline &outline, ItemRef ref)
{
    QStringView content = outline.contentOf(ref);
    content.chop(content.endsWith(u"**") ? 2 : 0);
    return !outline.item(ref).isListItem() && (content.endsWith(u':') || content.endsWith(u'：'));
}

QList<ItemRef> entriesOf(const Outline &outline, std::optional<Concept> meaning)
{
    QList<ItemRef> refs;
    for (qsizetype s = 0; s < outline.sections.size(); ++s) {
        const Section &section = outline.sections[s];
        if (section.isSuperseded || (meaning && section.meaning != meaning))
            continue;
        for (qsizetype i = 0; i < section.items.size(); ++i) {
            const QStringView content = outline.contentOf({s, i});
            const bool isLeadIn =
                i + 1 < section.items.size() && section.items[i + 1].isListItem() && leadsIn(outline, {s, i});
            if (section.items[i].isProse() && !isLeadIn && !isFiller(content))
                refs.append({s, i});
        }
    }
    return refs;
}

} // namespace

QString idOf(Mark mark)
{
    static const QStringList ids{{}, u"observation"_s, u"instruction"_s, u"authorization"_s};
    return ids.at(int(mark));
}

QString nameOf(Mark mark)
{
    return QStringList{Tr::tr("No mark"), Tr::tr("Observation"), Tr::tr("Instruction"), Tr::tr("Authorization")}.at(
        int(mark));
}

qsizetype Outline::sectionAt(qsizetype offset) const
{
    const auto after = std::ranges::upper_bound(sections, offset, {}, [](const Section &s) { return s.range.start; });
    return std::max<qsizetype>(0, after - sections.begin() - 1);
}

std::optional<ItemRef> Outline::itemAt(qsizetype offset) const
{
    const qsizetype section = sectionAt(offset);
    const QList<Item> &items = sections.at(section).items;
    const auto found = std::ranges::lower_bound(items, offset, {}, [](const Item &item) { return item.range.end; });
    if (found == items.end() || !found->range.touches(offset))
        return std::nullopt;
    return ItemRef{section, found - items.begin()};
}

std::optional<qsizetype> Outline::findSection(Concept meaning) const
{
    for (qsizetype s = 0; s < sections.size(); ++s) {
        if (sections[s].meaning == meaning && !sections[s].isSuperseded)
            return s;
    }
    return std::nullopt;
}

qsizetype Outline::endOfFamily(qsizetype section) const
{
    qsizetype end = section + 1;
    while (section > 0 && end < sections.size() && sections[end].parent >= section)
        ++end;
    return end;
}

QList<ItemRef> Outline::entries(Concept meaning) const
{
    return entriesOf(*this, meaning);
}

QList<ItemRef> Outline::entries() const
{
    return entriesOf(*this, std::nullopt);
}

QList<const Format::Slot *> Outline::missingSlots() const
{
    QList<const Format::Slot *> missing;
    for (const Format::Slot &slot : format->sections) {
        if (slot.isRequired && std::ranges::find(sections, &slot, &Section::slot) == sections.end())
            missing += &slot;
    }
    return missing;
}

QString Outline::nameOf(qsizetype section) const
{
    if (section == 0)
        return Tr::tr("Header");
    return sections.at(section).title.isEmpty() ? Tr::tr("Untitled section") : sections.at(section).title;
}

bool introducesList(const Outline &outline, ItemRef ref)
{
    const QList<Item> &items = outline.sections.at(ref.section).items;
    return ref.item == 0 && items.size() > 1 && items[0].kind == Block::Kind::Paragraph
        && (items[1].isListItem() || items[1].kind == Block::Kind::Table)
        && !startsWithFieldLabel(outline.contentOf(ref), outline.sections[ref.section].meaning);
}

bool saysNone(QStringView content)
{
    static const Pattern none(
        uR"(\A[\W_]*(?:(?:none|nothing|no changes?|empty|n/a)(?: (?:yet|so far|known|currently|pending|staged|new|)"
        uR"(at present|at this time|open|right now|this session|to report))*|无|暂无|無|なし|特になし|없음|ningun[oa]|nada|nenhuma?|)"
        uR"(aucune?|rien|keine|nichts|нет)(?:\W+\([^()]*\))?[\W_]*\z)"_s);
    return content.size() < 80 && none.isIn(content);
}

bool isElision(QStringView content)
{
    static const Pattern elision(
        uR"(\A(?:\W*(?:same as (?:before|previous(?:ly)?|last time|(?:in )?the (?:previous|last) \w+)|)"
        uR"((?:the )?(?:rest|remainder|everything else)(?: of (?:the |this )?\w+)?(?: is| remains| stays)? (?:unchanged|the same|as before))|)"
        uR"([*_]*(?:[(\[…]|\.{3}|<!--)\W*(?:(?:(?:all|other|previous|existing|earlier|remaining) )+\w+ (?:\w+ )?)"
        uR"((?:unchanged|omitted|as before|here)|unchanged(?: from [\w ]{1,30})?|as before))\W*\z)"_s);
    return content.size() < 80 && elision.isIn(content);
}

bool isPlaceholder(QStringView content)
{
    static const Pattern placeholder(
        uR"(\A[*_]*(?:\((?:fill|to be (?:filled|written))[^\n]*\)|<(?!\w+:/|(?:details|div|br|hr|img)\b)\w+[ -][^<>=]*>|\{\{[^{}]*\}\}|)"
        uR"(\[(?:fill|describe|insert|add|your|what|one |todo|tbd)[^\]\n]*\]|todo|tbd|fixme|x{3,}|\.{3}|…|)"
        uR"(lorem ipsum.*)[*_.]*\z)"_s);
    return (content.size() < 240 && placeholder.isIn(content)) || isElision(content);
}

bool isFiller(QStringView content)
{
    return content.isEmpty() || saysNone(content) || isPlaceholder(content);
}

} // namespace capsule
