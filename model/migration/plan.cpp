#include "model/migration/plan.h"

#include "model/base/tr.h"
#include "model/canon/defaulttarget.h"
#include "model/formats/formats.h"
#include "model/migration/decisionrecords.h"
#include "model/migration/moveplanner.h"
#include "model/migration/reach.h"
#include "model/migration/removal.h"
#include "model/migration/targets.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Some formats keep a list of what was changed in the canon.
FileText withChangesNoted(FileText file, const Outline &capsule, const Canon &canon, const MigrationPlan &plan)
{
    if (!capsule.format->slotFor(Concept::CanonChanges))
        return file;
    for (const Outcome &outcome : plan.outcomes) {
        if (!outcome.changesCanon())
            continue;
        const QString note =
            u"%1 `%2`: %3"_s.arg(outcome.kind == Outcome::Kind::Moved ? "Added to"_L1 : "Changed in"_L1,
                                 canon.nameOf(outcome.target), excerpt(*plan.secrets.mask(outcome.rule), 200));
        file = file.edited({appendItem(parseOutline(file.text(), capsule.reading), Concept::CanonChanges, {note})});
    }
    return file;
}

/// Not a personal file, nor one that the capsule's own protocol has the agent read.
bool isMeantForAllAgents(const QString &path, const Canon &canon)
{
    return path.startsWith(canon.root + u'/') && !path.endsWith(".local.md"_L1) && path != canon.memoryPath()
        && !path.startsWith(decisionsFolderOf(canon));
}

QString whatToGenerateFrom(const QString &path, const Canon &canon)
{
    for (const CanonFile &file : canon.files) {
        if (generatorInputOf(file.outline, file.path, canon) == path)
            return Tr::tr("Generate %1 again, or no agent will see what moves to %2.")
                .arg(canon.nameOf(file.path), canon.nameOf(path));
    }
    return {};
}

void noteReach(Outcome &outcome, MigrationPlan &plan, const Canon &canon)
{
    const QString path = outcome.changesCanon() ? outcome.target : outcome.overlap.value_or(Overlap()).path;
    const bool isCopy = outcome.overlap && outcome.overlap->kind == Overlap::Kind::Duplicate;
    if (!outcome.changesCanon() && !isCopy)
        return;
    const FoundFile *found = fileAmong(plan.loadedAfter, path);
    const FoundFile file = found ? *found : FoundFile{.path = path};
    if (outcome.changesCanon()) {
        const QString start = firstLine(outcome.rule).toString();
        outcome.reaches += file.loadedBy(file.file.text().lastIndexOf(start) + start.size());
    }
    outcome.reaches = agentsMissingFrom(agentsMissingFrom(outcome.reaches, agentIds()), agentIds());
    if (sourceInCanon(canon) || (!isMeantForAllAgents(path, canon) && file.readers.isEmpty()))
        return;
    if (const QString reminder = found ? QString() : whatToGenerateFrom(path, canon); !reminder.isEmpty()) {
        plan.warnings += reminder;
        return;
    }
    for (const QString &agent : agentsMissingFrom(outcome.reaches, canon.inUse)) {
        if (isMeantForAllAgents(path, canon) || file.readerOf(agent))
            plan.misses += whyMissed(canon, file, agent);
    }
}

/// Asks what the agents will load once all is written.
void noteLoading(MigrationPlan &plan, const Canon &canon)
{
    PlannedTexts planned;
    for (const FileChange &change : std::as_const(plan.canon))
        planned.insert(resolvedPath(change.before.path), change.after);
    const QStringList written = planned.keys();
    planned.insert(canon.capsule, plan.capsule.after);
    plan.loadedAfter = findInstructionFiles(canon, planned);
    plan.warnings += sizeWarningsFor(canon, plan.loadedAfter, written);
    for (Outcome &outcome : plan.outcomes)
        noteReach(outcome, plan, canon);
    plan.warnings.removeDuplicates();
    plan.misses.removeDuplicates();
}

} // namespace

qsizetype MigrationPlan::leavingCount() const
{
    return std::ranges::count_if(outcomes, &Outcome::leavesCapsule);
}

QList<FileChange> MigrationPlan::changes() const
{
    return leavingCount() > 0 ? canon + QList{capsule} : QList<FileChange>();
}

Masked<TextDiff> MigrationPlan::previewOf(const FileChange &change) const
{
    return secrets.maskedDiff(change.before.file.text(), change.after.text());
}

MigrationPlan planMigration(const MigrationSource &source, const Canon &canon, const QList<Move> &moves, Reach reach)
{
    MigrationPlan plan{.unmigrated = source.file,
                       .dismissed = source.project.settings.dismissed,
                       .secrets = KnownSecrets(source.project.settings.dismissed, {source.file.text()})};
    SharedFile shared{.path = canon.defaultTarget};
    if (reach == Reach::AllAgents && !sourceInCanon(canon))
        shared = sharedFileFor(canon);
    Canon bridged = shared.bridges.isEmpty() ? canon : withPlanned(canon, shared.bridges);
    bridged.defaultTarget = shared.path;
    // A new AGENTS.md turns CLAUDE.md off for some agents.
    const Result<> isSafe = shared.bridges.isEmpty()
        ? Result<>()
        : checkNothingTurnsOff(canon, findInstructionFiles(canon, shared.bridges), shared.path);

    OpenTargets targets(bridged, shared.bridges, plan.secrets);
    MovePlanner planner(source.outline, bridged, targets, plan.secrets);
    for (const Move &move : moves) {
        if (!isSafe)
            plan.outcomes += planner.refuse(move, isSafe.error());
        else if (plan.outcomes.size() >= mostMoves)
            plan.outcomes +=
                planner.refuse(move, {Tr::tr("One migration takes at most %n rule(s).", nullptr, mostMoves)});
        else
            plan.outcomes += planner.plan(move);
    }
    plan.canon = targets.changes(std::ranges::any_of(plan.outcomes, [&](const Outcome &outcome) {
        return outcome.leavesCapsule() && outcome.target == shared.path;
    }));
    plan.reliedOn = planner.reliedOn() + shared.read;
    plan.warnings = planner.warnings();

    FileText rest = withoutPassages(source.file, source.outline, planner.leaving(), planner.pointers());
    for (const QString &path : targets.toImport()) {
        const auto leavesFor = [&](const Outcome &outcome) {
            return outcome.leavesCapsule() && outcome.target == path;
        };
        if (std::ranges::any_of(plan.outcomes, leavesFor))
            rest = withImport(rest, source.disk.path, path);
    }
    plan.capsule = {source.disk, withChangesNoted(rest, source.outline, canon, plan), source.project.root};
    noteLoading(plan, canon);
    return plan;
}

} // namespace capsule
