#include "app/cli/command.h"
#include "app/cli/suggestionlist.h"
#include "model/base/tr.h"
#include "model/migration/migration.h"
#include "model/project/discovery.h"
#include "model/secrets/redaction.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

/// Another migration may change the canon between the plan and the write.
constexpr int mostAttempts = 5;

/// In `--line 3 5`, the parser takes all numbers but the first for operands.
bool isLineNumber(const QCommandLineParser &arguments, const QString &operand)
{
    static const Pattern number(uR"(\A[0-9]+\z)"_s);
    return arguments.isSet(u"line"_s) && number.isIn(operand);
}

QStringList linesGiven(const QCommandLineParser &arguments)
{
    QStringList lines;
    for (const QString &value : arguments.values(u"line"_s))
        lines += value.split(u',');
    for (const QString &operand : arguments.positionalArguments()) {
        if (isLineNumber(arguments, operand))
            lines += operand;
    }
    return lines;
}

Result<OpenedCapsule> openMigrationSource(const QCommandLineParser &arguments)
{
    QStringList files = arguments.positionalArguments();
    files.removeIf([&](const QString &operand) { return isLineNumber(arguments, operand); });
    if (files.size() > 1)
        return failure(Tr::tr("“capsule %1” takes one file.").arg("migrate"_L1));
    return findCapsule(files.value(0, u"."_s)).and_then([](const QString &path) { return openCapsule(path); });
}

QString describe(const Outcome &outcome, const Canon &canon)
{
    switch (outcome.kind) {
    case Outcome::Kind::Moved:
        if (outcome.heading.isEmpty())
            return Tr::tr("to %1").arg(canon.nameOf(outcome.target));
        return Tr::tr("to %1, under “%2”").arg(canon.nameOf(outcome.target), outcome.heading);
    case Outcome::Kind::Duplicate:
        return Tr::tr("cleared: %1 has it on line %2")
            .arg(canon.nameOf(outcome.overlap->path), QString::number(outcome.overlap->line));
    default:
        return Tr::tr("stays staged. %1").arg(outcome.reason);
    }
}

void printPlanAsJson(const MigrationPlan &plan, const Canon &canon, bool isWritten)
{
    static const QStringList kinds{u"moved"_s, u"replaced"_s, u"duplicate"_s, u"dropped"_s, u"staged"_s, u"refused"_s};
    QJsonArray rules;
    for (const Outcome &outcome : plan.outcomes) {
        rules += QJsonObject{{"text", *plan.secrets.mask(outcome.rule)},
                             {"outcome", kinds.at(int(outcome.kind))},
                             {"target", canon.nameOf(outcome.target)},
                             {"heading", *plan.secrets.mask(outcome.heading)},
                             {"reaches", QJsonArray::fromStringList(outcome.reaches)},
                             {"reason", outcome.reason.isEmpty() ? QJsonValue() : *plan.secrets.mask(outcome.reason)}};
    }
    QJsonArray files;
    for (const FileChange &change : plan.changes())
        files += QJsonObject{{"path", canon.nameOf(change.before.path)},
                             {"created", !change.before.exists()},
                             {"diff", diffAsLines(plan.previewOf(change)).join(u'\n')}};
    printJson({{"rules", rules},
               {"files", files},
               {"warnings", QJsonArray::fromStringList(plan.misses + plan.warnings)},
               {"written", isWritten}});
}

void printPlan(const MigrationPlan &plan, const Canon &canon, bool withPreview)
{
    if (plan.outcomes.isEmpty())
        print(Tr::tr("No convention delta is staged.") + u' ' + Tr::tr("--suggest lists other rules."));
    for (const Outcome &outcome : plan.outcomes) {
        print(excerpt(*plan.secrets.mask(outcome.rule), 110));
        print("  "_L1 + *plan.secrets.mask(describe(outcome, canon)));
    }
    if (!withPreview)
        return;
    for (const FileChange &change : plan.changes()) {
        print({});
        print(canon.nameOf(change.before.path));
        std::ranges::for_each(diffAsLines(plan.previewOf(change)), print);
    }
}

/// The passages on the given lines, each once, or else the deltas.
Result<QList<Passage>> chosenPassages(const QCommandLineParser &arguments, const Outline &outline)
{
    QList<Passage> passages;
    for (const QString &given : linesGiven(arguments)) {
        const qsizetype line = given.toLongLong() - 1;
        const bool isFilled =
            line >= 0 && line < outline.lines.count() && !isBlank(outline.textOf(outline.lines.range(line)));
        std::optional<Passage> passage = isFilled ? passageAt(outline, outline.lines.range(line).end) : std::nullopt;
        if (!passage)
            return failure(Tr::tr("Line %1 holds no item, table row or section heading.").arg(given));
        if (!passages.contains(*passage))
            passages += *passage;
    }
    if (arguments.isSet(u"line"_s))
        return outermostOf(outline, passages);
    for (const ItemRef ref : outline.entries(Concept::Deltas))
        passages.append({ref});
    return passages;
}

Result<QList<Move>> chosenMoves(const QCommandLineParser &arguments, const Outline &outline)
{
    const QFileInfo to(arguments.value(u"to"_s));
    const QString target =
        arguments.isSet(u"to"_s) ? QDir(resolvedPath(to.absolutePath())).filePath(to.fileName()) : QString();
    return chosenPassages(arguments, outline).transform([&](const QList<Passage> &passages) {
        QList<Move> moves;
        for (const Passage passage : passages) {
            moves.append({.passage = passage,
                          .target = target,
                          .heading = arguments.value(u"heading"_s),
                          .scopes = arguments.values(u"paths"_s)});
        }
        return moves;
    });
}

/// `earlier` is the capsule's text at the last attempt.
Result<Exit> attemptMigration(const QCommandLineParser &arguments, int attempt, const QString &earlier)
{
    const Result<OpenedCapsule> capsule = openMigrationSource(arguments);
    if (!capsule)
        return std::unexpected(capsule.error());
    if (attempt > 1 && arguments.isSet(u"line"_s) && capsule->outline.text != earlier) {
        printError(Tr::tr("The file has changed meanwhile, so those lines may hold something else now."));
        return Exit::Refused;
    }
    // The settings may name the canon, so with them broken the target would be a guess.
    if (!capsule->project.settingsError.isEmpty() && !arguments.isSet(u"to"_s))
        return failure(capsule->project.settingsError);
    const Canon canon = loadCanon(capsule->project, capsule->disk.path);
    const Result<QList<Move>> moves = chosenMoves(arguments, capsule->outline);
    if (!moves)
        return std::unexpected(moves.error());
    const MigrationPlan plan =
        planMigration({capsule->disk, capsule->disk.file, capsule->outline, capsule->project}, canon, *moves,
                      arguments.isSet(u"reach-all"_s) ? Reach::AllAgents : Reach::AsItIs);

    const bool isDryRun = arguments.isSet(u"dry-run"_s);
    QStringList notes = plan.misses + plan.warnings;
    if (!plan.misses.isEmpty() && !arguments.isSet(u"reach-all"_s))
        notes += Tr::tr("With --reach-all, rules go to AGENTS.md, and the other agents' files import it.");
    if (plan.leavingCount() > 0) {
        const WriteResult<QStringList> done = isDryRun
            ? rehearse(plan)
            : migrate(plan).transform([](const Migration &migration) { return migration.notes; });
        if (!done && done.error().cause == WriteError::Cause::ChangedOnDisk && attempt < mostAttempts)
            return attemptMigration(arguments, attempt + 1, capsule->outline.text);
        if (!done) {
            printError(done.error().message);
            const WriteError::Cause cause = done.error().cause;
            return cause == WriteError::Cause::Disk || cause == WriteError::Cause::Busy ? Exit::Failed : Exit::Refused;
        }
        notes += *done;
    }
    if (arguments.isSet(jsonOption()))
        printPlanAsJson(plan, canon, !isDryRun && plan.leavingCount() > 0);
    else
        printPlan(plan, canon, isDryRun);
    const qsizetype staying = plan.outcomes.size() - plan.leavingCount();
    if (staying > 0)
        notes +=
            Tr::tr("Left in the capsule: %n rule(s). The editor's Migrate view offers the choices.", nullptr, staying);
    std::ranges::for_each(notes, printError);
    return staying > 0 ? Exit::Refused : Exit::Done;
}

Result<Exit> runMigrate(const QCommandLineParser &arguments)
{
    if (!arguments.isSet(u"suggest"_s))
        return attemptMigration(arguments, 1, {});
    if (arguments.isSet(u"line"_s))
        return failure(Tr::tr("--suggest only lists. Leave it out to move lines."));
    return openMigrationSource(arguments).transform([&](const OpenedCapsule &capsule) {
        printSuggestions(capsule, arguments.isSet(jsonOption()));
        return Exit::Done;
    });
}

} // namespace

Command migrateCommand()
{
    return {u"migrate"_s,
            Tr::tr("Move the convention deltas, or other rules, to the canon."),
            {u"capsule migrate --dry-run"_s, u"capsule migrate --suggest"_s, u"capsule migrate --line 12 14"_s,
             u"capsule migrate --to AGENTS.md --heading Conventions"_s},
            {{u"suggest"_s, Tr::tr("List the items that look like standing rules, and write nothing.")},
             {u"line"_s, Tr::tr("Move the items, table rows or sections on these lines."), u"N..."_s},
             {u"to"_s, Tr::tr("The file to move them to."), u"FILE"_s},
             {u"heading"_s, Tr::tr("The heading to put them under."), u"TEXT"_s},
             {u"paths"_s, Tr::tr("Load a new rule file only for these paths."), u"GLOB"_s},
             {u"reach-all"_s, Tr::tr("Move them to AGENTS.md, and import that for the other agents in use.")},
             {u"dry-run"_s, Tr::tr("Print what would be written, and write nothing.")},
             jsonOption()},
            runMigrate,
            Operands::FileAndNumbers};
}

} // namespace capsule::cli
