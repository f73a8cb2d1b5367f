#pragma once

#include "model/base/job.h"
#include "model/document/document.h"
#include "model/history/ages.h"
#include "model/migration/suggestions.h"

namespace capsule {

/// A plan, with what it was made from.
struct MigrationPreview {
    MigrationPlan plan;
    Canon canon;
    QStringList targets;
    QMap<Passage, QString> copies; ///< For each listed rule that the canon has already, where.
};

/// Plans a document's migration from the files as they are now, off the GUI thread.
class MigrationPlanner : public QObject {
    Q_OBJECT

public:
    explicit MigrationPlanner(Document &document, QObject *parent = nullptr);

    /// What a passage is known by while the text around it changes.
    QString keyOf(Passage passage) const;
    /// The deltas, oldest first; then in file order the suggested rules, and the passages whose keys are `offered`.
    /// A canon file is all rules, so its sections are listed instead.
    QList<Suggestion> candidates(const Ages &ages, const QStringList &offered) const;
    /// Drops the plan that is under way.
    void plan(const QList<Move> &moves, const QList<Passage> &listed, Reach reach);
    bool isPlanning() const { return m_planning.isRunning(); }
    /// Remembers in the project's settings which agents work on it.
    Result<> chooseAgents(const QStringList &ids);

signals:
    void planned(const capsule::MigrationPreview &preview);

private:
    Document &m_document;
    Job m_planning;
};

} // namespace capsule
