#include "model/editing/conversion.h"

#include "model/editing/foldedtext.h"
#include "model/editing/itemedits.h"
#include "model/formats/formats.h"
#include "model/outline/vocabulary.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

std::optional<Concept> placeInCapsule(Concept meaning)
{
    switch (meaning) {
    case Concept::Deferred:
    case Concept::Blockers:
    case Concept::Questions:
    case Concept::Discoveries:
        return Concept::OpenLoops;
    case Concept::Verified:
    case Concept::Gotchas:
        return Concept::State;
    case Concept::Metadata:
        return meaning;
    default:
        return formats().first().slotFor(meaning) ? std::optional(meaning) : std::nullopt;
    }
}

/// Left open, a fence or comment would swallow the sections after it.
QString closingLineOf(const Outline &outline, const Item &item)
{
    return item.isUnclosed ? u'\n' + missingCloserOf(item.kind, outline.textOf(item.range)) : QString();
}

/// "Next steps" only names its section, and can go. "Next: the tide tables" is a note in itself.
bool isMereName(const Section &section)
{
    static const Pattern numbering(uR"(\A\W*\d[\d.]*\W*)"_s);
    const bool isKnown = section.slot || meaningOfHeading(section.title).isExact;
    return isKnown && !section.inheritsMeaning && section.meaning != Concept::Other
        && wordsOf(numbering.replacedIn(section.title, {}).remove(u'\'').remove(u'’')).size()
        <= section.key.count(u' ') + 1;
}

/// Collects the blocks of one new section.
class SectionText {
public:
    explicit SectionText(Concept meaning)
        : m_meaning(meaning)
    {
    }

    void addHeading(const QString &heading) { add(heading, false); }

    void addItems(const Outline &outline, qsizetype section)
    {
        for (qsizetype i = 0; i < outline.sections[section].items.size(); ++i) {
            const Item &item = outline.item({section, i});
            const QString body = looseItem(outline, {section, i}).text;
            if (item.isProse() && saysNone(outline.contentOf({section, i})))
                continue;
            if (!item.isListItem()) {
                add(body + closingLineOf(outline, item), false);
                continue;
            }
            const QString marker = m_meaning == Concept::Next ? QString::number(++m_number) + ". "_L1 : u"- "_s;
            add(marker + indented(body, marker.size()), true);
        }
    }

    QString text;

private:
    void add(const QString &block, bool isListItem)
    {
        if (!text.isEmpty())
            text += isListItem && m_endsInList ? "\n"_L1 : "\n\n"_L1;
        text += block;
        m_endsInList = isListItem;
    }

    Concept m_meaning;
    int m_number = 0;
    bool m_endsInList = false;
};

QString gathered(const Outline &outline, const QList<SectionPlacement> &placements, Concept target)
{
    SectionText gathered(target);
    // A section's own items come first. The others keep their headings, which often say what the items are.
    for (const bool own : {true, false}) {
        for (const SectionPlacement &placement : placements) {
            const Section &section = outline.sections[placement.section];
            const bool isOwn = section.meaning == target && isMereName(section);
            if (placement.fate != SectionPlacement::Fate::Placed || placement.target != target || isOwn != own)
                continue;
            if (!isOwn)
                gathered.addHeading(target == Concept::Metadata ? section.title : "### "_L1 + section.title);
            gathered.addItems(outline, placement.section);
        }
    }
    return gathered.text;
}

} // namespace

QList<SectionPlacement> proposePlacements(const Outline &outline)
{
    QList<SectionPlacement> placements;
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        const Section &section = outline.sections[s];
        const bool saysNothing = std::ranges::all_of(
            section.items, [&](const Item &item) { return saysNone(outline.textOf(item.content)); });
        if (saysNothing && isMereName(section))
            continue;
        const std::optional<Concept> place = section.isSuperseded ? std::nullopt : placeInCapsule(section.meaning);
        placements.append({s, place ? SectionPlacement::Fate::Placed : SectionPlacement::Fate::Undecided,
                           place.value_or(Concept::State)});
    }
    return placements;
}

QString convertedToCapsule(const Outline &outline, const QList<SectionPlacement> &placements)
{
    const Section &header = outline.sections.first();
    QStringList blocks{outline.textOf(header.range).trimmed().toString()};
    if (!header.items.isEmpty())
        blocks.first() += closingLineOf(outline, header.items.last());
    blocks += gathered(outline, placements, Concept::Metadata);
    for (const Format::Slot &slot : formats().first().sections) {
        const QString body = gathered(outline, placements, slot.meaning);
        blocks += "## "_L1 + slot.title;
        blocks += body.isEmpty() && slot.meaning != Concept::Mission ? u"None."_s : body;
    }
    for (const SectionPlacement &placement : placements) {
        if (placement.fate != SectionPlacement::Fate::Undecided)
            continue;
        SectionText kept(Concept::Other);
        // The parts of an old dated block stay under it, or they would pass for the present.
        const Section &section = outline.sections[placement.section];
        kept.addHeading((section.isSuperseded && !section.isDatedBlock ? "### "_L1 : "## "_L1) + section.title);
        kept.addItems(outline, placement.section);
        blocks += kept.text;
    }
    blocks.removeAll(QString());
    return blocks.join("\n\n"_L1) + u'\n';
}

} // namespace capsule
