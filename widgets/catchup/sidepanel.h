#pragma once

#include "widgets/catchup/catchuppanel.h"
#include "widgets/panels/problemspanel.h"

class QStackedWidget;

namespace capsule {

class Segments;

/// The column beside the form and the source: Catch up, the problems, and the commits that the file has not seen.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    enum class Page { CatchUp, Problems, Commits };

    SidePanel(const Document &document, Inspector &inspector, QWidget *parent = nullptr);

    /// From then on the page changes only when the operator asks.
    void showPage(Page page);
    CatchUpPanel *catchUp() const { return m_catchUp; }
    ProblemsPanel *problems() const { return m_problems; }

signals:
    void commitRequested(const QString &commit, const QString &path);

private:
    void turnTo(Page page);
    void followInspection();
    void showCommits();

    const Document &m_document;
    Inspector &m_inspector;
    Segments *m_switcher;
    QStackedWidget *m_pages;
    CatchUpPanel *m_catchUp;
    ProblemsPanel *m_problems;
    RowList *m_commits;
    QList<git::Change> m_changes;
    bool m_isPageSettled = false;
};

} // namespace capsule
