#include "model/outline/concept.h"

#include "model/base/tr.h"

#include <array>

namespace capsule {
namespace {

struct ConceptNames {
    const char *id;
    const char *name;
};

constexpr auto conceptNames = std::to_array<ConceptNames>({
    {"mission", QT_TRANSLATE_NOOP("capsule::Tr", "Mission")},
    {"decisions", QT_TRANSLATE_NOOP("capsule::Tr", "Decisions")},
    {"open-loops", QT_TRANSLATE_NOOP("capsule::Tr", "Open loops")},
    {"dead-ends", QT_TRANSLATE_NOOP("capsule::Tr", "Dead ends")},
    {"deltas", QT_TRANSLATE_NOOP("capsule::Tr", "Convention deltas")},
    {"state", QT_TRANSLATE_NOOP("capsule::Tr", "State facts")},
    {"next", QT_TRANSLATE_NOOP("capsule::Tr", "Next actions")},
    {"rules", QT_TRANSLATE_NOOP("capsule::Tr", "Standing rules")},
    {"canon-changes", QT_TRANSLATE_NOOP("capsule::Tr", "Changes to the canon")},
    {"metadata", QT_TRANSLATE_NOOP("capsule::Tr", "Metadata")},
    {"deferred", QT_TRANSLATE_NOOP("capsule::Tr", "Deferred work")},
    {"verified", QT_TRANSLATE_NOOP("capsule::Tr", "Verified claims")},
    {"counter", QT_TRANSLATE_NOOP("capsule::Tr", "Turn counter")},
    {"done", QT_TRANSLATE_NOOP("capsule::Tr", "Finished work")},
    {"blockers", QT_TRANSLATE_NOOP("capsule::Tr", "Blockers")},
    {"questions", QT_TRANSLATE_NOOP("capsule::Tr", "Questions")},
    {"discoveries", QT_TRANSLATE_NOOP("capsule::Tr", "Discoveries")},
    {"style", QT_TRANSLATE_NOOP("capsule::Tr", "Working style")},
    {"gotchas", QT_TRANSLATE_NOOP("capsule::Tr", "Gotchas")},
    {"commands", QT_TRANSLATE_NOOP("capsule::Tr", "Commands")},
    {"references", QT_TRANSLATE_NOOP("capsule::Tr", "References")},
    {"other", QT_TRANSLATE_NOOP("capsule::Tr", "Plain notes")},
});
static_assert(conceptNames.size() == size_t(Concept::Other) + 1);

} // namespace

bool isOpenWork(Concept meaning)
{
    using enum Concept;
    return meaning == Next || meaning == OpenLoops || meaning == Blockers || meaning == Deferred
        || meaning == Questions;
}

bool isLasting(Concept meaning)
{
    using enum Concept;
    return meaning == Decisions || meaning == DeadEnds || meaning == Deltas || meaning == Rules || meaning == Gotchas;
}

QList<Concept> allConcepts()
{
    QList<Concept> all;
    for (size_t i = 0; i < conceptNames.size(); ++i)
        all += Concept(i);
    return all;
}

QString idOf(Concept meaning)
{
    return conceptNames.at(size_t(meaning)).id;
}

std::optional<Concept> conceptFromId(QStringView id)
{
    for (const Concept meaning : allConcepts()) {
        if (id == idOf(meaning))
            return meaning;
    }
    return std::nullopt;
}

QString nameOf(Concept meaning)
{
    return Tr::tr(conceptNames.at(size_t(meaning)).name);
}

} // namespace capsule
