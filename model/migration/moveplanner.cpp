#include "model/migration/moveplanner.h"

#include "model/base/tr.h"
#include "model/canon/managedblocks.h"
#include "model/canon/topics.h"
#include "model/migration/decisionrecords.h"
#include "model/migration/movedtext.h"
#include "model/migration/targets.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

QString pickedHeading(const Move &move)
{
    static const Pattern hashes(uR"(\A#+ )"_s);
    return hashes.replacedIn(move.heading.simplified(), {});
}

QString headingFor(const Move &move, const TargetFile &target, const Gist &gist)
{
    if (!isBlank(move.heading))
        return pickedHeading(move);
    const QString heading = target.placement().suggestHeading(gist);
    const bool isNew = !heading.isEmpty() && !target.placement().headings().contains(heading);
    return isNew && target.before().path.endsWith("/MEMORY.md"_L1) ? u"Facts"_s : heading;
}

QString describeOverlap(const Overlap &overlap, const Canon &canon)
{
    return (overlap.kind == Overlap::Kind::Contradiction ? Tr::tr("May contradict %1, line %2: “%3”")
                                                         : Tr::tr("Close to %1, line %2: “%3”"))
        .arg(canon.nameOf(overlap.path), QString::number(overlap.line), excerpt(overlap.text, 200));
}

/// Sets the outcome's kind by its overlap and the operator's choice. A reason that is set already keeps it staged.
void resolveOverlap(const Move &move, Outcome &outcome, const Canon &canon)
{
    const bool isCopy = outcome.overlap && outcome.overlap->kind == Overlap::Kind::Duplicate;
    if (move.resolution == Move::Resolution::Drop) {
        outcome.kind = Outcome::Kind::Dropped;
        outcome.reason.clear();
    } else if (isCopy) {
        outcome.kind = outcome.reason.isEmpty() ? Outcome::Kind::Duplicate : Outcome::Kind::Undecided;
    } else if (!outcome.overlap || move.resolution == Move::Resolution::KeepBoth) {
        outcome.kind = Outcome::Kind::Moved;
    } else if (move.resolution == Move::Resolution::Replace && outcome.overlap->isReplaceable) {
        outcome.kind = Outcome::Kind::Replaced;
    } else {
        outcome.kind = Outcome::Kind::Undecided;
        outcome.reason = describeOverlap(*outcome.overlap, canon);
    }
}

std::unexpected<Error> noSafePlaceIn(const QString &name)
{
    return failure(Tr::tr("%1 has no safe place: it is all inside a block that another tool manages, or one "
                          "that is never closed.")
                       .arg(name));
}

} // namespace

MovePlanner::MovePlanner(const Outline &source, const Canon &canon, OpenTargets &targets, const KnownSecrets &secrets)
    : m_source(source)
    , m_canon(canon)
    , m_targets(targets)
    , m_secrets(secrets)
    , m_sourceInCanon(sourceInCanon(canon))
    , m_audience(m_sourceInCanon ? canon.inUseAmong(m_sourceInCanon->loadedBy()) : canon.inUse)
    , m_rules(canon.inForce())
{
    for (const CanonFile &file : canon.inForce())
        m_compared.insert(file.path, file);
}

Outcome MovePlanner::plan(const Move &move)
{
    Outcome outcome = describe(move);
    const Result<> done = checkMayLeave(move.passage).and_then([&] {
        if (move.passage.isSection)
            return planSection(move, outcome);
        return outcome.target == decisionsFolderOf(m_canon) ? planRecord(move, outcome) : planRule(move, outcome);
    });
    if (!done) {
        outcome.kind = Outcome::Kind::Refused;
        outcome.reason = done.error().message;
    }
    if (outcome.leavesCapsule())
        noteLeaving(move, outcome);
    return outcome;
}

Outcome MovePlanner::refuse(const Move &move, const Error &cause) const
{
    Outcome outcome = describe(move);
    outcome.kind = Outcome::Kind::Refused;
    outcome.reason = cause.message;
    return outcome;
}

Outcome MovePlanner::describe(const Move &move) const
{
    const QString target = move.target.isEmpty() ? defaultTargetFor(m_source, move.passage, m_canon) : move.target;
    const bool keepsHeading = pickedHeading(move).compare(contextOf(m_source, move.passage), Qt::CaseInsensitive) == 0;
    const QString own = keepsHeading ? wordsOf(m_source, move.passage) : ruleOf(m_source, move.passage);
    return {.rule = adapted(isBlank(move.wording) ? own : move.wording.trimmed(), target), .target = target};
}

QString MovePlanner::adapted(const QString &text, const QString &target) const
{
    // A change inside a value would hide it from the gate.
    if (!text.contains(u'@') || *m_secrets.mask(text) != text)
        return text;
    return m_sourceInCanon ? withImportsRebased(text, m_sourceInCanon->path, target) : withImportsQuoted(text);
}

Result<> MovePlanner::checkMayLeave(Passage passage) const
{
    if (!m_sourceInCanon && !passage.isSection)
        return {};
    const Range range = rangeOf(m_source, passage);
    const auto isTorn = [&](Range block) { return block.overlaps(range); };
    if ((m_sourceInCanon && generatedNotice(m_source)) || std::ranges::any_of(protectedRanges(m_source), isTorn))
        return failure(Tr::tr("This is in a block that another tool manages, or one that is never closed."));
    return {};
}

Result<TargetFile *> MovePlanner::openTarget(const QString &path, const Move &move)
{
    return m_targets.open(path, move).and_then([&](TargetFile *target) -> Result<TargetFile *> {
        const CanonFile &start = target->start();
        const QStringList losing = agentsMissingFrom(start.loadedBy(), m_audience);
        if (m_sourceInCanon && !losing.isEmpty()) {
            return failure(
                Tr::tr("%1 would lose this: it is loaded from %2, and would not be from %3.")
                    .arg(namesOfAgents(losing), m_canon.nameOf(m_sourceInCanon->path), m_canon.nameOf(path)));
        }
        // The file may have changed since the canon was loaded.
        if (!m_compared.contains(start.path) || m_compared[start.path].file != start.file) {
            m_rules.forget({.path = start.path, .range = {0, maxFileSize}});
            m_maskedTexts.remove(start.path);
            m_compared.insert(start.path, start);
            m_rules.addFile(start);
        }
        return target;
    });
}

Result<> MovePlanner::planRule(const Move &move, Outcome &outcome)
{
    if (outcome.rule.isEmpty())
        return failure(Tr::tr("The item is empty."));
    const Gist gist = gistOf(outcome.rule);
    Result<TargetFile *> target = openTarget(outcome.target, move);
    if (target) {
        outcome.otherHeadings = (*target)->placement().headings();
        outcome.heading = headingFor(move, **target, gist);
    }
    compareWithCanon(move, outcome, target.value_or(nullptr), gist);
    resolveOverlap(move, outcome, m_canon);
    if (!outcome.changesCanon())
        return {};
    if (outcome.kind == Outcome::Kind::Replaced) {
        outcome.target = outcome.overlap->path;
        target = openTarget(outcome.target, move);
    }
    return target.and_then([&](TargetFile *file) { return write(move, outcome, *file, gist); });
}

void MovePlanner::compareWithCanon(const Move &move, Outcome &outcome, const TargetFile *target, const Gist &gist)
{
    const QString targetPath = target ? target->start().path : QString();
    const QStringList readers = target ? m_canon.inUseAmong(target->start().loadedBy()) : m_audience;
    std::optional<CanonRule> copy;
    for (const CanonRule &other : m_rules.copiesOf(outcome.rule)) {
        outcome.reaches += other.loadedAtStartBy;
        relyOn(other.path);
        if (other.path == targetPath || (!copy && !m_canon.inUseAmong(other.loadedAtStartBy).isEmpty()))
            copy = other;
    }
    const QStringList missing = agentsMissingFrom(outcome.reaches, m_audience);
    const bool isInTarget = copy && copy->path == targetPath;
    // Another copy is worth writing only if it gets to an agent that has none.
    if (isInTarget
        || (copy
            && (missing.isEmpty() || (!readers.isEmpty() && agentsMissingFrom(outcome.reaches, readers).isEmpty())))) {
        outcome.overlap = shown({*copy, Overlap::Kind::Duplicate});
        const bool isWhereWanted =
            isInTarget && (copy->range.isEmpty() || !move.target.isEmpty() || outcome.target != m_canon.defaultTarget);
        if (!missing.isEmpty() && !isWhereWanted) {
            outcome.reason =
                Tr::tr("%1 has it on line %2, but %3 would not load that copy.")
                    .arg(m_canon.nameOf(copy->path), QString::number(outcome.overlap->line), namesOfAgents(missing));
        }
        return;
    }
    const std::optional<Overlap> nearest = m_rules.nearestTo(gist, [&](const CanonRule &other) {
        const bool isNeededTwin = other.key == ruleKey(outcome.rule) && !other.loadedAtStartBy.isEmpty();
        return other.path == targetPath || (!isNeededTwin && agentsMissingFrom(other.loadedBy, readers) != readers);
    });
    if (nearest)
        outcome.overlap = shown(*nearest);
}

Result<> MovePlanner::write(const Move &move, Outcome &outcome, TargetFile &target, const Gist &gist)
{
    const bool replaces = move.resolution == Move::Resolution::Replace && outcome.overlap;
    if (replaces ? !target.replaceRule(*outcome.overlap, outcome.rule)
                 : !target.addRule(outcome.heading, outcome.rule, gist))
        return noSafePlaceIn(m_canon.nameOf(outcome.target));
    const CanonFile &start = target.start();
    if (replaces) {
        outcome.heading = start.outline.sections[outcome.overlap->item.section].title;
        m_rules.forget(*outcome.overlap);
    }
    m_rules.addRule({{.path = start.path, .text = outcome.rule},
                     gist,
                     ruleKey(outcome.rule),
                     start.loadedBy(),
                     start.loadedAtStartBy()});
    return {};
}

Result<> MovePlanner::planSection(const Move &move, Outcome &outcome)
{
    const Result<TargetFile *> opened = openTarget(outcome.target, move);
    if (!opened)
        return std::unexpected(opened.error());
    TargetFile &target = **opened;
    outcome.otherHeadings = target.placement().headings();
    outcome.heading = isBlank(move.heading) ? outcome.rule.simplified() : pickedHeading(move);
    const qsizetype section = move.passage.item.section;
    if (introducesBans(m_source.sections[section].title) && !introducesBans(outcome.heading))
        return failure(Tr::tr("Under this heading, the section's bans would read as things to do."));
    QList<ItemRef> items = itemsBeneath(m_source, section);
    items.removeIf([&](ItemRef ref) { return isFiller(m_source.contentOf(ref)); });
    if (items.isEmpty())
        return failure(Tr::tr("The section is empty."));

    QList<ItemRef> held = items;
    held.removeIf([&](ItemRef ref) { return !isHeldAlready(ref, target, outcome); });
    if (held.size() == items.size()) {
        outcome.kind = Outcome::Kind::Duplicate;
        return {};
    }
    outcome.overlap.reset();
    outcome.reaches.clear();
    // The rest may refer to any other block, and a lead-in needs its list.
    held.removeIf([&](ItemRef ref) { return !m_source.item(ref).isListItem() || leadInRefOf(m_source, ref); });
    const std::optional<qsizetype> existing = target.placement().sectionTitled(outcome.heading);
    const int level =
        existing ? target.start().outline.sections[*existing].level : target.placement().newSectionLevel();
    if (!target.addBlocks(outcome.heading, adapted(bodyOfSection(m_source, section, held, level), outcome.target)))
        return noSafePlaceIn(m_canon.nameOf(outcome.target));
    return {};
}

/// For an item of a section that moves. Notes in `outcome` where it is held, and warns of a rule that says otherwise.
bool MovePlanner::isHeldAlready(ItemRef ref, const TargetFile &target, Outcome &outcome)
{
    const QString text = adapted(m_source.contentOf(ref).toString(), outcome.target);
    const CanonFile &start = target.start();
    const bool isBan = isInListOfBans(m_source, ref);
    if (const std::optional<qsizetype> line = lineOfItemUnder(start.outline, outcome.heading, text, isBan)) {
        outcome.overlap = {{.path = start.path, .line = *line}, Overlap::Kind::Duplicate};
        outcome.reaches = start.loadedBy();
        relyOn(start.path);
        return true;
    }
    if (!m_source.item(ref).isProse())
        return false;
    const bool isInverted = isBan && !forbids(text);
    const bool standsAlone = !isInverted && contextOf(m_source, {ref}).isEmpty();
    if (const std::optional<Overlap> copy = m_rules.duplicateOf(text, m_audience); copy && standsAlone) {
        outcome.overlap = shown(*copy);
        outcome.reaches = m_audience;
        relyOn(copy->path);
        return true;
    }
    const std::optional<Overlap> nearest = m_rules.nearestTo(gistOf(text, isInverted));
    if (nearest && nearest->kind == Overlap::Kind::Contradiction) {
        m_warnings += Tr::tr("Line %1: %2")
                          .arg(QString::number(m_source.lines.numberAt(m_source.item(ref).range.start)),
                               describeOverlap(shown(*nearest), m_canon));
    }
    return false;
}

Result<> MovePlanner::planRecord(const Move &move, Outcome &outcome)
{
    const MaskedText decision = m_secrets.mask(outcome.rule);
    outcome.overlap = recordAbout(outcome.target, outcome.rule);
    if (outcome.overlap)
        outcome.overlap->text = m_secrets.mask(outcome.overlap->text);
    resolveOverlap(move, outcome, m_canon);
    if (outcome.changesCanon()) {
        outcome.target = nextRecordPath(outcome.target, decision, m_recordCount++);
        const Result<TargetFile *> record = m_targets.open(outcome.target, move);
        if (!record)
            return std::unexpected(record.error());
        (*record)->fill(recordText(outcome.target, outcome.rule, decision));
    } else if (outcome.leavesCapsule() && outcome.overlap) {
        outcome.target = outcome.overlap->path;
    } else {
        return {};
    }
    if (move.passage.row == 0) {
        m_pointers.insert(
            move.passage.item,
            {m_source.item(move.passage.item).content, recordPointer(decision, m_canon.nameOf(outcome.target))});
    }
    return {};
}

/// With its text masked, and with a line also for a rule that this migration adds.
Overlap MovePlanner::shown(Overlap overlap)
{
    if (overlap.range.isEmpty()) {
        const QString text = m_targets.textOf(overlap.path);
        overlap.line = QStringView(text).left(text.lastIndexOf(firstLine(overlap.text))).count(u'\n') + 1;
        overlap.text = m_secrets.mask(overlap.text);
        return overlap;
    }
    // Nobody shows the text of a duplicate.
    if (overlap.kind == Overlap::Kind::Duplicate) {
        overlap.text.clear();
        return overlap;
    }
    // Masked within its file, since the words around a value tell that it is a secret.
    if (!m_maskedTexts.contains(overlap.path))
        m_maskedTexts.insert(overlap.path, m_secrets.mask(m_compared[overlap.path].outline.text));
    overlap.text = overlap.range.of(*m_maskedTexts[overlap.path]).toString();
    return overlap;
}

void MovePlanner::relyOn(const QString &path)
{
    if (!std::ranges::contains(m_reliedOn, path, &DiskFile::path))
        m_reliedOn += m_targets.asRead(path);
}

void MovePlanner::noteLeaving(const Move &move, const Outcome &outcome)
{
    const ItemRef ref = move.passage.item;
    if (move.passage.isSection || !m_pointers.contains(ref))
        m_leaving += move.passage;
    if (move.passage.isSection)
        return;
    QList<ItemRef> belongings = itemsIntroducedBy(m_source, ref);
    if (const std::optional<ItemRef> code = codeAfter(m_source, ref))
        belongings += *code;
    // A new wording may have left them out.
    for (const ItemRef other : std::as_const(belongings)) {
        if (isBlank(move.wording) || outcome.rule.contains(m_source.contentOf(other)))
            m_leaving.append({other});
    }
}

} // namespace capsule
