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
    CommitFlow(OpenFile &file, FileFlow &flow, MigrationFlow &migrations, QWidget *page);

    void start();

private:
    void plan();
    void show(const CommitPlan &plan);
    void commit();

    Document &m_document;
    Inspector &m_inspector;
    FileFlow &m_flow;
    MigrationFlow &m_migrations;
    QWidget *m_page;
    QPointer<CommitDialog> m_dialog;
    std::shared_ptr<std::atomic_bool> m_isStopped;
    Job m_planning;
    Job m_committing;
};

} // namespace capsule
