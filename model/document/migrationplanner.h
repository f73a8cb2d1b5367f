#pragma once

#include "model/base/job.h"
#include "model/document/document.h"
#include "model/history/ages.h"

namespace capsule {

/// A plan, with what it was made from.
struct MigrationPreview {
    MigrationPlan plan;
    Canon canon;
    QStringList targets;
};

/// Plans a document's migration from the files as they are now, off the GUI thread.
class MigrationPlanner : public QObject {
    Q_OBJECT

public:
    explicit MigrationPlanner(const Document &document, QObject *parent = nullptr);

    /// The deltas, oldest first; then the items whose texts are `offered`; then the rules.
    QList<ItemRef> candidates(const Ages &ages, const QStringList &offered) const;
    /// Drops the plan that is under way.
    void plan(const QList<Move> &moves);
    bool isPlanning() const { return m_planning.isRunning(); }

signals:
    void planned(const capsule::MigrationPreview &preview);

private:
    const Document &m_document;
    Job m_planning;
};

} // namespace capsule
