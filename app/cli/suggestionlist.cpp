#include "app/cli/suggestionlist.h"

#include "app/cli/command.h"
#include "model/base/tr.h"
#include "model/history/ages.h"
#include "model/migration/suggestions.h"
#include "model/text/words.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

QList<Suggestion> suggestionsFor(const OpenedCapsule &capsule)
{
    const VersionStore store(capsule.project, capsule.disk.path);
    const Ages ages = readLineage(store, capsule.outline.reading, 4 * lastingVersions, {}).agesIn(capsule.outline);
    return suggestRules(capsule.outline, [&](ItemRef ref) { return ages.value(ref).versions; });
}

} // namespace

void printSuggestions(const OpenedCapsule &capsule, bool asJson)
{
    const Outline &outline = capsule.outline;
    const KnownSecrets secrets(capsule.project.settings.dismissed, {outline.text});
    const Canon canon = loadCanon(capsule.project, capsule.disk.path);
    const CanonRules rules(canon.inForce());
    QJsonArray list;
    qsizetype section = -1;
    for (const Suggestion &suggestion : suggestionsFor(capsule)) {
        const Passage passage = suggestion.passage;
        const qsizetype line = outline.lines.numberAt(rangeOf(outline, passage).start);
        const QString rule = ruleOf(outline, passage);
        const QString held = placeOfCopy(rule, rules, canon);
        const MaskedText title = secrets.mask(outline.nameOf(passage.item.section));
        list += QJsonObject{{"line", line},
                            {"text", *secrets.mask(rule)},
                            {"reason", idOf(suggestion.reason)},
                            {"section", *title},
                            {"inCanon", held.isEmpty() ? QJsonValue() : held}};
        if (asJson)
            continue;
        if (std::exchange(section, passage.item.section) != passage.item.section)
            print(title);
        print(u"%1  %2 [%3]"_s.arg(QString::number(line).rightJustified(5), excerpt(*secrets.mask(rule), 100),
                                   held.isEmpty() ? reasonFor(suggestion) : Tr::tr("already in %1").arg(held)));
    }
    if (asJson)
        printJson({{"suggestions", list}});
    else
        print(list.isEmpty() ? Tr::tr("Nothing here looks like a standing rule.")
                             : Tr::tr("Move any of them with “capsule migrate --line N...”."));
}

} // namespace capsule::cli
