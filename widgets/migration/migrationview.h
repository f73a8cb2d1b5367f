#pragma once

#include "model/document/inspector.h"
#include "model/document/migrationplanner.h"

#include <QSplitter>

class QLabel;
class QPushButton;

namespace capsule {

class Button;
class Frame;
class PreviewPane;
class ReadersTable;
class RuleList;

/// Chooses the rules that go to the canon, and previews exactly what would be written.
class MigrationView : public QSplitter {
    Q_OBJECT

public:
    MigrationView(Document &document, Inspector &inspector, QWidget *parent = nullptr);

    /// Lists and ticks the item, the table row or the section at an offset.
    void offer(qsizetype offset);
    /// Plans again, from the files as they are now.
    void refresh();

signals:
    void migrationRequested(const capsule::MigrationPlan &plan);
    void fileRequested(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeRulesSide();
    QWidget *makePreviewSide();
    Frame *makeReachNote();
    void showPlan(const MigrationPreview &preview);
    void requestMigration();
    void showPreview(const Canon &canon);
    void showReach();
    void offerAgents();

    Document &m_document;
    Inspector &m_inspector;
    MigrationPlanner m_planner;
    RuleList *m_rules;
    ReadersTable *m_readers;
    Button *m_chooseAgents;
    PreviewPane *m_preview = nullptr;
    QLabel *m_reachText;
    Button *m_reachAll;
    Frame *m_reachNote;
    QLabel *m_footnote;
    QPushButton *m_migrate;
    Reach m_reach = Reach::AsItIs;
    QStringList m_agentsInUse;
    MigrationPlan m_plan;
    QStringList m_previewed;
    QTimer m_refreshDelay{this};
    bool m_isRequestWaiting = false; ///< Migrate was pressed while a plan was under way.
};

} // namespace capsule
