#pragma once

#include "app/editor/page/migrationflow.h"

#include <QPointer>

namespace capsule {

class CommitDialog;
struct CommitPlan;

/// Committing one file: the plan, the dialog, the save, and git.
class CommitFlow : public QObject {
    Q_OBJECT

public:
    CommitFlow(OpenFile &file, SaveFlow &saves, MigrationFlow &migrations, NoticeBar *bar);

    void start();
    /// For an operator who has just caught up: the anchor is ticked, even if work looks unreviewed.
    void startAnchored();

private:
    void plan();
    void show(const CommitPlan &plan);
    void commit();

    Document &m_document;
    Inspector &m_inspector;
    SaveFlow &m_saves;
    MigrationFlow &m_migrations;
    NoticeBar *m_bar;
    QPointer<CommitDialog> m_dialog;
    std::shared_ptr<std::atomic_bool> m_isStopped;
    bool m_wantsAnchor = false;
    Job m_planning;
    Job m_committing;
};

} // namespace capsule
