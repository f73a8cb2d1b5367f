#include "model/migration/trim.h"

#include "model/base/tr.h"
#include "model/formats/formats.h"
#include "model/migration/removal.h"
#include "model/migration/suggestions.h"
#include "model/outline/progress.h"

#include <set>

namespace capsule {
namespace {

/// What was learnt or settled stays useful when the entry that tells of it is old.
bool outlivesItsEntry(Concept meaning)
{
    using enum Concept;
    return meaning == Decisions || meaning == DeadEnds || meaning == Deltas || meaning == Rules || meaning == Gotchas;
}

Cut::Reason reasonToDelete(const Outline &outline, Passage passage)
{
    const Section &section = outline.sections[passage.item.section];
    const Item &item = outline.item(passage.item);
    const QStringView text = outline.textOf(rangeOf(outline, passage));
    if (outlivesItsEntry(section.meaning) || text.contains(u"[ ]") || isMarkedOpen(item.content.of(outline.text)))
        return Cut::Reason::None;
    if (section.isSuperseded)
        return Cut::Reason::OldEntry;
    const bool isTicked = passage.row > 0
        ? isFinishedRow(text)
        : item.isChecked.value_or(item.isProse() && isMarkedFinished(item.content.of(outline.text)));
    // Elsewhere a tick says that something works, which is state.
    const bool tracksWork = isOpenWork(section.meaning) || item.isChecked.has_value();
    return section.meaning == Concept::Done || (isTicked && tracksWork) ? Cut::Reason::Finished : Cut::Reason::None;
}

} // namespace

QList<Cut> proposeCuts(const Outline &outline)
{
    std::set<Passage> rules;
    for (const Suggestion &suggestion : suggestRules(outline, [](ItemRef) { return 1; }))
        rules.insert(suggestion.passage);
    QList<Cut> cuts;
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        for (ItemRef ref{s, 0}; ref.item < outline.sections[s].items.size(); ++ref.item) {
            if (isFiller(outline.contentOf(ref)))
                continue;
            const QList<Passage> rows = rowsOfTable(outline, ref);
            const bool canMigrate = (outline.item(ref).isProse() || !rows.isEmpty())
                && outline.sections[s].meaning != Concept::CanonChanges;
            for (const Passage passage : rows.isEmpty() ? QList{Passage{ref}} : rows)
                cuts.append({passage, rules.contains(passage) ? Cut::Reason::Rule : reasonToDelete(outline, passage),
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
