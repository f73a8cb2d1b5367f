#pragma once

#include "model/lint/finding.h"

#include <QJsonArray>
#include <QJsonObject>

namespace capsule::cli {

/// Findings as a SARIF 2.1.0 log, which code hosts show beside the lines.
class SarifLog {
public:
    /// `path` counts from the root of the repository.
    void add(const QString &path, const Outline &outline, const QList<Finding> &findings);
    void addFailure(const QString &cause);
    QJsonObject toJson() const;

private:
    QJsonArray m_results;
    QJsonArray m_failures;
    QStringList m_ruleIds;
};

} // namespace capsule::cli
