#pragma once

#include "model/document/inspector.h"
#include "widgets/controls/rowlist.h"

class QLabel;

namespace capsule {

/// The format's checklist, and the findings, worst first.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Inspector &inspector, QWidget *parent = nullptr);

    /// Chooses the next (1) or the previous (-1) problem in the list.
    void step(int direction);

signals:
    void findingChosen(const capsule::Finding &finding);

private:
    void showChecklist();
    void showProblems();

    Inspector &m_inspector;
    QLabel *m_checklistCaption;
    RowList *m_checklist;
    QLabel *m_problemsCaption;
    RowList *m_problems;
    QLabel *m_allClear;
    QList<Finding> m_findings;
};

} // namespace capsule
