#include "app/cli/sarif.h"

#include <QUrl>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

QJsonObject sarifRegionOf(const Outline &outline, Range range)
{
    const auto columnAt = [&](qsizetype offset) { return offset - lineAround(outline.text, offset).start + 1; };
    return {{"startLine", outline.lines.numberAt(range.start)},
            {"startColumn", columnAt(range.start)},
            {"endLine", outline.lines.numberAt(range.end)},
            {"endColumn", columnAt(range.end)}};
}

} // namespace

void SarifLog::add(const QString &path, const Outline &outline, const QList<Finding> &findings)
{
    const QJsonObject file{{"uri", QString::fromLatin1(QUrl::toPercentEncoding(path, "/"))}};
    for (const Finding &finding : findings) {
        const QString rule = idOf(finding.rule);
        if (!m_ruleIds.contains(rule))
            m_ruleIds += rule;
        const QJsonObject place{{"artifactLocation", file}, {"region", sarifRegionOf(outline, finding.range)}};
        m_results += QJsonObject{{"ruleId", rule},
                                 {"ruleIndex", m_ruleIds.indexOf(rule)},
                                 {"level", finding.severity == Severity::Hint ? u"note"_s : idOf(finding.severity)},
                                 {"message", QJsonObject{{"text", finding.message}}},
                                 {"locations", QJsonArray{QJsonObject{{"physicalLocation", place}}}}};
    }
}

void SarifLog::addFailure(const QString &cause)
{
    m_failures += QJsonObject{{"level", "error"}, {"message", QJsonObject{{"text", cause}}}};
}

QJsonObject SarifLog::toJson() const
{
    QJsonArray rules;
    for (const QString &id : m_ruleIds)
        rules += QJsonObject{{"id", id}};
    const QJsonObject driver{{"name", "capsule"}, {"version", CAPSULE_VERSION}, {"rules", rules}};
    const QJsonObject invocation{{"executionSuccessful", m_failures.isEmpty()},
                                 {"toolExecutionNotifications", m_failures}};
    const QJsonObject run{{"tool", QJsonObject{{"driver", driver}}},
                          {"invocations", QJsonArray{invocation}},
                          {"columnKind", "utf16CodeUnits"},
                          {"results", m_results}};
    return {{"version", "2.1.0"}, {"runs", QJsonArray{run}}};
}

} // namespace capsule::cli
