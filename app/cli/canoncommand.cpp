#include "app/cli/command.h"
#include "model/base/tr.h"
#include "model/canon/readings.h"

#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

QJsonObject canonFileAsJson(const CanonFile &file, const Canon &canon)
{
    QJsonObject cuts;
    for (const Reader &reader : file.readers) {
        if (reader.cutAt)
            cuts.insert(reader.agent,
                        QJsonObject{{"bytes", reader.bytes}, {"line", file.outline.lines.numberAt(*reader.cutAt)}});
    }
    QJsonArray scopes;
    for (const QString &scope : file.scopes)
        scopes += *masked(scope);
    return {{"path", canon.nameOf(file.path)},
            {"bytes", file.bytes},
            {"lines", file.outline.lines.count()},
            {"loadedBy", QJsonArray::fromStringList(file.loadedBy())},
            {"scopes", scopes},
            {"cut", cuts},
            {"problem", file.problem.isEmpty() ? QJsonValue() : file.problem}};
}

void printCanonAsJson(const Canon &canon, const QStringList &problems)
{
    QJsonArray files;
    for (const CanonFile &file : canon.files)
        files += canonFileAsJson(file, canon);
    QJsonArray agents;
    for (const AgentProfile &agent : agentProfiles())
        agents += QJsonObject{{"id", agent.id}, {"inUse", canon.inUse.contains(agent.id)}, {"tested", agent.isTested}};
    printJson({{"files", files}, {"agents", agents}, {"problems", QJsonArray::fromStringList(problems)}});
}

void printColumns(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    for (const QStringList &row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i)
            line += i + 1 < row.size() ? row[i].leftJustified(widths[i] + 2) : row[i];
        print(line);
    }
}

void printCanon(const Canon &canon)
{
    if (canon.files.isEmpty()) {
        print(Tr::tr("No agent finds any instructions here."));
        return;
    }
    QList<QStringList> rows{{Tr::tr("File"), Tr::tr("Size")}};
    for (const CanonFile &file : canon.files)
        rows.append({QString(2 * file.importDepth, u' ') + canon.nameOf(file.path), sizeInWords(file.bytes)});
    rows.append({Tr::tr("Loaded at each start"), {}});
    for (const QString &agent : canon.inUse) {
        rows.first() += columnTitleOf(agent);
        qsizetype total = 0;
        for (qsizetype i = 0; i < canon.files.size(); ++i) {
            rows[i + 1] += wayOfReading(canon.files[i], agent);
            total += canon.files[i].bytesAtStartFor(agent);
        }
        rows.last() += sizeInWords(total);
    }
    printColumns(rows);
    for (const CanonFile &file : canon.files) {
        for (const QString &note : notesOn(file, canon.inUse))
            print(canon.nameOf(file.path) + ": "_L1 + note);
    }
}

Result<Exit> runCanon(const QCommandLineParser &arguments)
{
    return canonOfFolder(arguments.positionalArguments().value(0, u"."_s)).transform([&](const auto &found) {
        const auto &[project, canon] = found;
        QStringList problems{project.settingsError};
        for (const auto &[path, cause] : canon.settingsProblems().asKeyValueRange())
            problems += canon.nameOf(path) + ": "_L1 + cause;
        problems.removeAll(QString());
        if (arguments.isSet(jsonOption())) {
            printCanonAsJson(canon, problems);
        } else {
            printCanon(canon);
            std::ranges::for_each(problems, print);
        }
        return Exit::Done;
    });
}

} // namespace

Command canonCommand()
{
    return {u"canon"_s,
            Tr::tr("Show which agent reads which instructions."),
            {u"capsule canon"_s, u"capsule canon packages/api --json"_s},
            {jsonOption()},
            runCanon,
            Operands::Folder};
}

} // namespace capsule::cli
