#pragma once

#include "model/history/survey.h"

#include <QWidget>

namespace capsule {

/// A bar for each version, oldest on the left, stacked by section, against the line of the size limit.
/// A diamond marks a change of mission.
class LifeChart : public QWidget {
    Q_OBJECT

public:
    explicit LifeChart(QWidget *parent = nullptr);

    void setPoints(const QList<LifePoint> &points, const QList<Version> &versions);
    void setCurrent(qsizetype version);

signals:
    void versionChosen(qsizetype version);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    qreal barWidth() const;
    const LifePoint *pointAt(qreal x) const;

    QList<LifePoint> m_points;
    QList<Version> m_versions;
    qsizetype m_current = -1;
};

/// Names the chart's largest bands, in two columns.
class LifeLegend : public QWidget {
    Q_OBJECT

public:
    explicit LifeLegend(QWidget *parent = nullptr);

    void setPoints(const QList<LifePoint> &points);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Concept> m_bands;
};

} // namespace capsule
