#include "model/document/migrationplanner.h"

#include "model/migration/targets.h"
#include "model/project/filerole.h"

#include <algorithm>

namespace capsule {
namespace {

QList<Passage> allPassagesOf(const Outline &outline)
{
    QList<Passage> passages;
    for (qsizetype s = 0; s < outline.sections.size(); ++s) {
        if (s > 0)
            passages += wholeSection(s);
        for (qsizetype i = 0; i < outline.sections[s].items.size(); ++i)
            passages << Passage{{s, i}} << rowsOfTable(outline, {s, i});
    }
    return passages;
}

QList<Suggestion> sectionsOf(const Outline &outline)
{
    QList<Suggestion> sections;
    for (qsizetype s = 1; s < outline.sections.size(); ++s) {
        if (outline.sections[s].parent <= 0)
            sections.append({wholeSection(s), Suggestion::Reason::Offered});
    }
    return sections;
}

} // namespace

MigrationPlanner::MigrationPlanner(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
}

QString MigrationPlanner::keyOf(Passage passage) const
{
    const Outline &outline = m_document.outline();
    // Headings such as "Notes" repeat under several parents.
    const Section &section = outline.sections[passage.item.section];
    const QString parent = outline.sections.value(section.parent).title;
    return QStringList{parent, section.title, passage.isSection ? QString() : ruleOf(outline, passage)}.join(u'\n');
}

QList<Suggestion> MigrationPlanner::candidates(const Ages &ages, const QStringList &offered) const
{
    const Outline &outline = m_document.outline();
    const auto versionsOf = [&](ItemRef ref) { return ages.value(ref).versions; };
    QList<Suggestion> found =
        isCheckedAsCapsule(m_document.path()) ? suggestRules(outline, versionsOf) : sectionsOf(outline);
    if (!offered.isEmpty()) {
        for (const Passage passage : allPassagesOf(outline)) {
            if (offered.contains(keyOf(passage)) && !std::ranges::contains(found, passage, &Suggestion::passage))
                found.append({passage, Suggestion::Reason::Offered});
        }
    }
    std::ranges::sort(found, {}, [&](const Suggestion &suggestion) {
        const Passage passage = suggestion.passage;
        const bool isDelta = suggestion.reason == Suggestion::Reason::Delta;
        const bool isAmongDeltas = outline.sections[passage.item.section].meaning == Concept::Deltas;
        return std::tuple(!isAmongDeltas, passage.item.section, !passage.isSection, isDelta ? -suggestion.versions : 0,
                          passage);
    });
    return found;
}

void MigrationPlanner::plan(const QList<Move> &moves, const QList<Passage> &listed, Reach reach)
{
    m_planning.start(
        [source = m_document.migrationSource(), moves, listed, reach](const Job::Ticket &) {
            const Canon canon = loadCanon(source.project, source.disk.path);
            MigrationPreview preview{planMigration(source, canon, moves, reach), canon,
                                     possibleTargets(source.outline, canon)};
            const CanonRules rules(canon.inForce());
            for (const Passage passage : listed) {
                if (!passage.isSection)
                    preview.copies.insert(passage, placeOfCopy(ruleOf(source.outline, passage), rules, canon));
            }
            return preview;
        },
        [this](const MigrationPreview &preview) { emit planned(preview); });
}

Result<> MigrationPlanner::chooseAgents(const QStringList &ids)
{
    return setAgents(m_document.project(), ids).transform([this] { m_document.checkDisk(); });
}

} // namespace capsule
