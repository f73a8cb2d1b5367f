#pragma once

#include "model/lint/linter.h"

namespace capsule {

/// One question of a format's checklist, answered from the findings.
struct Answer {
    enum class State { Passed, Failed, NotCheckable };

    QString question;
    State state = State::NotCheckable;
    Severity severity = Severity::Off; ///< Of the worst finding that fails it.
    qsizetype finding = -1; ///< The index of that finding.
};

/// What cannot be verified is not checkable, never passed.
QList<Answer> answerChecklist(const Outline &outline, const Project &project, const QList<Finding> &findings,
                              const Surroundings *surroundings);

} // namespace capsule
