#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace capsule {

/// What a section means, whatever its heading says.
enum class Concept {
    Mission,
    Decisions,
    OpenLoops,
    DeadEnds,
    Deltas,
    State,
    Next,
    Rules,
    CanonChanges,
    Metadata,
    Deferred,
    Verified,
    Counter,
    Done,
    Blockers,
    Questions,
    Discoveries,
    Style,
    Gotchas,
    Commands,
    References,
    Other,
};

/// Whether the items of such a section are still to do, unless they are ticked off.
bool isOpenWork(Concept meaning);
/// What was learnt or settled stays useful, however old the entry that tells of it.
bool isLasting(Concept meaning);

QList<Concept> allConcepts();
/// The name in JSON: "open-loops".
QString idOf(Concept meaning);
std::optional<Concept> conceptFromId(QStringView id);
/// The translated name.
QString nameOf(Concept meaning);

} // namespace capsule
