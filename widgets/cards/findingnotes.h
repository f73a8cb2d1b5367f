#pragma once

#include "model/lint/finding.h"

#include <QWidget>

namespace capsule {

/// The messages of some findings, each with its fixes. Hidden while there are none.
class FindingNotes : public QWidget {
    Q_OBJECT

public:
    explicit FindingNotes(QWidget *parent = nullptr);

    void setFindings(const QList<Finding> &findings);

signals:
    void fixChosen(const capsule::Finding &finding, qsizetype fix);

private:
    QList<Finding> m_findings;
    QStringList m_shown;
};

} // namespace capsule
