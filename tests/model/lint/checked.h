#pragma once

#include "model/lint/report.h"

namespace capsule::test {

/// The ids of the findings' rules, joined by spaces.
inline QString ruleIdsOf(const QList<Finding> &findings)
{
    QStringList ids;
    for (const Finding &finding : findings)
        ids += idOf(finding.rule);
    return ids.join(u' ');
}

inline Report reportOnFile(const QString &path)
{
    return reportOn(openCapsule(path).value());
}

/// The file's text after the first fix of its first finding.
inline QString textAfterFirstFix(const QString &path)
{
    const OpenedCapsule capsule = openCapsule(path).value();
    return applied(capsule.outline.text, reportOn(capsule).findings.at(0).fixes.at(0).edits(capsule.outline));
}

} // namespace capsule::test
