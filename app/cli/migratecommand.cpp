#include "app/cli/command.h"
#include "model/base/tr.h"
#include "model/migration/migration.h"
#include "model/secrets/redaction.h"
#include "model/text/words.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::cli {
namespace {

/// Another migration may change the canon between the plan and the write.
constexpr int mostAttempts = 5;

/// None if no rule leaves the capsule.
QList<FileChange> changesOf(const MigrationPlan &plan)
{
    return plan.leavingCount() > 0 ? plan.canon + QList{plan.capsule} : QList<FileChange>();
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
                             {"reason", outcome.reason.isEmpty() ? QJsonValue() : *plan.secrets.mask(outcome.reason)}};
    }
    QJsonArray files;
    for (const FileChange &change : changesOf(plan))
        files += QJsonObject{{"path", canon.nameOf(change.before.path)},
                             {"created", !change.before.exists()},
                             {"diff", diffAsLines(plan.previewOf(change)).join(u'\n')}};
    printJson({{"rules", rules},
               {"files", files},
               {"warnings", QJsonArray::fromStringList(plan.warnings)},
               {"written", isWritten}});
}

void printPlan(const MigrationPlan &plan, const Canon &canon, bool withPreview)
{
    if (plan.outcomes.isEmpty())
        print(Tr::tr("No convention delta is staged."));
    for (const Outcome &outcome : plan.outcomes) {
        print(excerpt(*plan.secrets.mask(outcome.rule), 110));
        print("  "_L1 + *plan.secrets.mask(describe(outcome, canon)));
    }
    for (const FileChange &change : withPreview ? changesOf(plan) : QList<FileChange>()) {
        print({});
        print(canon.nameOf(change.before.path));
        std::ranges::for_each(diffAsLines(plan.previewOf(change)), print);
    }
}

Result<Exit> attemptMigration(const QCommandLineParser &arguments, int attempt)
{
    const Result<OpenedCapsule> capsule = openArgument(arguments);
    if (!capsule)
        return std::unexpected(capsule.error());
    // The settings may name the canon, so with them broken the target would be a guess.
    if (!capsule->project.settingsError.isEmpty() && !arguments.isSet(u"to"_s))
        return failure(capsule->project.settingsError);
    const Canon canon = loadCanon(capsule->project, capsule->disk.path);
    const QFileInfo to(arguments.value(u"to"_s));
    const QString target =
        arguments.isSet(u"to"_s) ? QDir(resolvedPath(to.absolutePath())).filePath(to.fileName()) : QString();
    QList<Move> moves;
    for (const ItemRef ref : capsule->outline.entries(Concept::Deltas))
        moves.append({.item = ref, .target = target, .heading = arguments.value(u"heading"_s)});
    const MigrationPlan plan =
        planMigration({capsule->disk, capsule->disk.file, capsule->outline, capsule->project}, canon, moves);

    const bool isDryRun = arguments.isSet(u"dry-run"_s);
    QStringList notes = plan.warnings;
    if (plan.leavingCount() > 0) {
        const WriteResult<QStringList> done = isDryRun
            ? rehearse(plan)
            : migrate(plan).transform([](const Migration &migration) { return migration.notes; });
        if (!done && done.error().cause == WriteError::Cause::ChangedOnDisk && attempt < mostAttempts)
            return attemptMigration(arguments, attempt + 1);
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
    return attemptMigration(arguments, 1);
}

} // namespace

Command migrateCommand()
{
    return {u"migrate"_s,
            Tr::tr("Move every convention delta to the canon."),
            {u"capsule migrate --dry-run"_s, u"capsule migrate --to AGENTS.md --heading Conventions"_s},
            {{u"to"_s, Tr::tr("The file to move them to."), u"FILE"_s},
             {u"heading"_s, Tr::tr("The heading to put them under."), u"TEXT"_s},
             {u"dry-run"_s, Tr::tr("Print what would be written, and write nothing.")},
             jsonOption()},
            runMigrate};
}

} // namespace capsule::cli
