#include "model/migration/trim.h"

#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/migration/removal.h"
#include "model/migration/suggestions.h"
#include "model/outline/progress.h"

#include <algorithm>
#include <set>

namespace capsule {
namespace {

/// How many of a section's items tell of finished work. A paragraph with a bold lead or a colon after the list takes up
/// another subject, such as "**Push required:**".
qsizetype finishedItemsIn(const Outline &outline, const Section &section)
{
    if (section.meaning != Concept::Done
        || (section.inheritsMeaning && mentionsOpenWork(outline.textOf(section.range))))
        return 0;
    const auto changesSubject = [&](const Item &item) {
        const QStringView words = outline.textOf(item.content);
        return item.kind == Block::Kind::Paragraph && (words.startsWith(u"**") || words.endsWith(u':'))
            && !reportsChange(words);
    };
    const auto list = std::ranges::find_if(section.items, &Item::isListItem);
    return std::find_if(list, section.items.end(), changesSubject) - section.items.begin();
}

Cut::Reason reasonToDelete(const Outline &outline, Passage passage, bool isAmongFinished)
{
    const Section &section = outline.sections[passage.item.section];
    const Item &item = outline.item(passage.item);
    const QStringView text = outline.textOf(rangeOf(outline, passage));
    if (isLasting(section.meaning) || text.contains(u"[ ]") || isMarkedOpen(item.content.of(outline.text)))
        return Cut::Reason::None;
    if (section.isSuperseded)
        return Cut::Reason::OldEntry;
    const bool isTicked = passage.row > 0
        ? isFinishedRow(text)
        : item.isChecked.value_or(item.isProse() && isMarkedFinished(item.content.of(outline.text)));
    // Elsewhere a tick says that something works, which is state.
    const bool tracksWork = isOpenWork(section.meaning) || item.isChecked.has_value();
    const bool isFinished = (isTicked && tracksWork) || (isAmongFinished && !mentionsOpenWork(text));
    return isFinished ? Cut::Reason::Finished : Cut::Reason::None;
}

} // namespace

QList<Cut> proposeCuts(const Outline &outline)
{
    std::set<Passage> rules;
    for (const Suggestion &suggestion : suggestRules(outline, [](ItemRef) { return 1; }))
        rules.insert(suggestion.passage);
    QList<Cut> cuts;
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        const qsizetype finished = finishedItemsIn(outline, outline.sections[s]);
        for (ItemRef ref{s, 0}; ref.item < outline.sections[s].items.size(); ++ref.item) {
            if (isFiller(outline.contentOf(ref)))
                continue;
            const QList<Passage> rows = rowsOfTable(outline, ref);
            const bool canMigrate = (outline.item(ref).isProse() || !rows.isEmpty())
                && outline.sections[s].meaning != Concept::CanonChanges;
            for (const Passage passage : rows.isEmpty() ? QList{Passage{ref}} : rows)
                cuts.append({passage,
                             rules.contains(passage) ? Cut::Reason::Rule
                                                     : reasonToDelete(outline, passage, ref.item < finished),
                             canMigrate});
        }
    }
    return cuts;
}

QString nameOf(Cut::Reason reason)
{
    return QStringList{{}, Tr::tr("finished"), Tr::tr("older entry"), Tr::tr("a rule for the canon")}.at(int(reason));
}

Fill fillWithout(const Outline &outline, const QList<Passage> &leaving, ScreenSize screen)
{
    return fillOf(parseOutline(applied(outline.text, removalOf(outline, leaving)), outline.reading), screen);
}

} // namespace capsule
