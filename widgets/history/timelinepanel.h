#pragma once

#include "model/document/timeline.h"
#include "widgets/controls/rowlist.h"

class QLabel;
class QLineEdit;
class QPushButton;

namespace capsule {

class LifeChart;
class LifeLegend;

/// The left side of History: the search, the versions or the hits, the progress, and the life chart.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Timeline &timeline, QWidget *parent = nullptr);

    void setCurrent(qsizetype row);
    void focusSearch();

signals:
    void rowChosen(qsizetype row);
    /// The text of the search result that is chosen. Empty when there is no search.
    void soughtChanged(const QString &text);

private:
    void showRows();
    void showProgress();
    void search();
    void showHits(const QList<SearchHit> &hits);
    void chooseHit(int index);
    ListRow rowFor(int row);

    Timeline &m_timeline;
    QLineEdit *m_query;
    RowList *m_versions;
    RowList *m_hitList;
    QLabel *m_status;
    QPushButton *m_cancel;
    QLabel *m_chartCaption;
    LifeChart *m_chart;
    LifeLegend *m_legend;
    QList<SearchHit> m_hits;
    qsizetype m_versionsSearched = 0;
    QTimer m_searchDelay{this};
};

} // namespace capsule
