#pragma once

#include "model/document/inspector.h"
#include "model/document/migrationplanner.h"

#include <QSplitter>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace capsule {

class MoveCard;
class PreviewPane;
class RowList;

/// Chooses the rules that go to the canon, and previews exactly what would be written.
class MigrationView : public QSplitter {
    Q_OBJECT

public:
    MigrationView(Document &document, Inspector &inspector, QWidget *parent = nullptr);

    /// Lists and ticks the item at an offset, whatever section it is in.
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
    void matchCards();
    void plan();
    void showPlan(const MigrationPreview &preview);
    void requestMigration();
    void showPreview(const Canon &canon);
    void showLoadedFiles(const Canon &canon);

    Document &m_document;
    Inspector &m_inspector;
    MigrationPlanner m_planner;
    QVBoxLayout *m_cardColumn = nullptr;
    PreviewPane *m_preview = nullptr;
    QLabel *m_emptyNote;
    RowList *m_loaded;
    QLabel *m_footnote;
    QPushButton *m_migrate;
    QList<std::pair<MoveCard *, ItemRef>> m_cards;
    QList<MoveCard *> m_retired; ///< Hidden. Undoing a migration brings its cards back as they were filled in.
    QStringList m_offered; ///< The texts of items that were sent here from other sections.
    QStringList m_loadedPaths;
    MigrationPlan m_plan;
    QStringList m_previewed;
    QTimer m_refreshDelay{this};
    bool m_isRequestWaiting = false; ///< Migrate was pressed while a plan was under way.
};

} // namespace capsule
