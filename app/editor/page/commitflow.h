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
    Job m_planning;
    Job m_committing;
};

} // namespace capsule
