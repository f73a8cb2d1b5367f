#include "app/cli/command.h"
#include "model/text/tr.h"
#include "model/workspace/discovery.h"
#include "model/workspace/printing.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

QJsonObject reportAsJson(const QString &name, const Outline &outline, const Report &report)
{
    QJsonArray findings;
    for (const Finding &finding : report.findings) {
        findings += QJsonObject{{"rule", idOf(finding.rule)},
                                {"severity", idOf(finding.severity)},
                                {"line", outline.lines.numberAt(finding.range.start)},
                                {"column", outline.lines.columnAt(finding.range.start)},
                                {"message", finding.message}};
    }
    const Verdict &verdict = report.verdict;
    return {{"path", name},
            {"format", outline.format->id},
            {"verdict",
             QJsonObject{{"state", idOf(verdict.state)},
                         {"commitsBehind", verdict.commitsBehind ? QJsonValue(*verdict.commitsBehind) : QJsonValue()},
                         {"summary", verdict.summary}}},
            {"findings", findings}};
}

Result<std::optional<OpenedCapsule>> openForCheck(const QCommandLineParser &arguments, qsizetype index)
{
    if (!arguments.isSet(u"staged"_s))
        return openArgument(arguments, index);
    return findCapsule(arguments.positionalArguments().value(index, u"."_s)).and_then([&](const QString &path) {
        return openStaged(path, chosenFormat(arguments).value_or(nullptr));
    });
}

Result<Exit> runCheck(const QCommandLineParser &arguments)
{
    if (const auto format = chosenFormat(arguments); !format)
        return std::unexpected(format.error());
    const Severity failing = arguments.isSet(u"strict"_s) ? Severity::Warning : Severity::Error;
    Exit exit = Exit::Done;
    QJsonArray files;
    for (qsizetype i = 0; i < std::max<qsizetype>(1, arguments.positionalArguments().size()); ++i) {
        const Result<std::optional<OpenedCapsule>> opened = openForCheck(arguments, i);
        if (!opened) {
            printError(opened.error().message);
            exit = Exit::Failed;
            continue;
        }
        const std::optional<OpenedCapsule> &capsule = *opened;
        if (!capsule)
            continue;
        const Report report = reportOn(*capsule);
        if (std::ranges::any_of(report.findings, [&](const Finding &finding) { return finding.severity >= failing; }))
            exit = std::max(exit, Exit::Refused);
        const QString given = arguments.positionalArguments().value(i);
        const QString name = QFileInfo(given).isFile() ? given : displayPath(capsule->disk.path);
        if (arguments.isSet(jsonOption()))
            files += reportAsJson(name, capsule->outline, report);
        else
            std::ranges::for_each(reportLines(name, capsule->outline, report), print);
    }
    if (arguments.isSet(jsonOption()) && (!files.isEmpty() || exit != Exit::Failed))
        printJson({{"files", files}});
    return exit;
}

} // namespace

Command checkCommand()
{
    return {u"check"_s,
            Tr::tr("Print the verdict and the findings."),
            u"capsule check --strict"_s,
            {formatOption(),
             {u"strict"_s, Tr::tr("Fail on warnings too.")},
             {u"staged"_s, Tr::tr("Check what is staged in git, not what is on disk.")},
             jsonOption()},
            runCheck,
            true};
}

} // namespace capsule::cli
