#include "model/outline/fields.h"

#include "model/base/tr.h"

namespace capsule {
namespace {

struct FieldWords {
    const char *name;
    const char *hint;
};

FieldWords leadWords(Concept meaning)
{
    switch (meaning) {
    case Concept::Mission:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Mission"),
                QT_TRANSLATE_NOOP("capsule::Tr", "In one sentence, what is this project driving toward?")};
    case Concept::Decisions:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Decision"), QT_TRANSLATE_NOOP("capsule::Tr", "What was settled?")};
    case Concept::OpenLoops:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Work"), QT_TRANSLATE_NOOP("capsule::Tr", "What is in flight?")};
    case Concept::Deferred:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Work"), QT_TRANSLATE_NOOP("capsule::Tr", "What was put off?")};
    case Concept::DeadEnds:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Approach"),
                QT_TRANSLATE_NOOP("capsule::Tr", "What was tried and ruled out?")};
    case Concept::Deltas:
    case Concept::Rules:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Rule"),
                QT_TRANSLATE_NOOP("capsule::Tr", "A rule that should hold from now on")};
    case Concept::State:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Fact"),
                QT_TRANSLATE_NOOP("capsule::Tr", "A fact that cannot be found out in seconds")};
    case Concept::Next:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Action"),
                QT_TRANSLATE_NOOP("capsule::Tr", "What to do, naming the file or command")};
    case Concept::Verified:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Claim"), QT_TRANSLATE_NOOP("capsule::Tr", "What was checked?")};
    default:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Item"), QT_TRANSLATE_NOOP("capsule::Tr", "Write here")};
    }
}

FieldWords fieldWords(Concept meaning, FieldRole role)
{
    switch (role) {
    case FieldRole::Lead:
        break;
    case FieldRole::Reason:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Reason"),
                meaning == Concept::Deferred ? QT_TRANSLATE_NOOP("capsule::Tr", "Why not now?")
                                             : QT_TRANSLATE_NOOP("capsule::Tr", "Why this, and not the alternative?")};
    case FieldRole::Alternatives:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Alternatives"),
                QT_TRANSLATE_NOOP("capsule::Tr", "What else was considered? (optional)")};
    case FieldRole::Done:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Done"), QT_TRANSLATE_NOOP("capsule::Tr", "What works already?")};
    case FieldRole::NotDone:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Not done"), QT_TRANSLATE_NOOP("capsule::Tr", "What is left?")};
    case FieldRole::Seam:
        return {"Seam", QT_TRANSLATE_NOOP("capsule::Tr", "Where exactly does the work stop?")};
    case FieldRole::Evidence:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Evidence"),
                QT_TRANSLATE_NOOP("capsule::Tr", "The command, error or figure that shows it")};
    case FieldRole::Blocker:
        return {QT_TRANSLATE_NOOP("capsule::Tr", "Blocked"),
                QT_TRANSLATE_NOOP("capsule::Tr", "What must happen first? (optional)")};
    }
    return leadWords(meaning);
}

} // namespace

QList<FieldRole> rolesOf(Concept meaning)
{
    using enum FieldRole;
    switch (meaning) {
    case Concept::Decisions:
        return {Lead, Reason, Alternatives};
    case Concept::Deferred:
        return {Lead, Reason};
    case Concept::OpenLoops:
        return {Lead, Done, NotDone, Seam};
    case Concept::DeadEnds:
    case Concept::Verified:
        return {Lead, Evidence};
    case Concept::Next:
        return {Lead, Blocker};
    default:
        return {Lead};
    }
}

bool isOptional(FieldRole role)
{
    return role != FieldRole::Lead && role != FieldRole::Reason && role != FieldRole::Evidence;
}

QString fieldName(Concept meaning, FieldRole role)
{
    // Files label this field "Seam", which would mean nothing on the screen.
    return role == FieldRole::Seam ? Tr::tr("Where to resume") : Tr::tr(fieldWords(meaning, role).name);
}

QString fieldHint(Concept meaning, FieldRole role)
{
    return Tr::tr(fieldWords(meaning, role).hint);
}

QString writtenLabel(Concept meaning, FieldRole role)
{
    return fieldWords(meaning, role).name;
}

} // namespace capsule
