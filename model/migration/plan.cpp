#include "model/migration/plan.h"

#include "model/base/tr.h"
#include "model/canon/managedblocks.h"
#include "model/formats/formats.h"
#include "model/migration/decisionrecords.h"
#include "model/migration/placement.h"
#include "model/project/filerole.h"
#include "model/secrets/redaction.h"
#include "model/storage/userfolders.h"
#include "model/text/pattern.h"
#include "model/text/words.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// Above this, agents follow a file's rules less well.
constexpr qsizetype advisedCanonLines = 200;
/// Each move is compared with all before it, so the work grows with the square of this.
constexpr qsizetype mostMoves = 200;

QString memoryPathOf(const Canon &canon)
{
    return canon.folder + "/MEMORY.md"_L1;
}

/// The fence that belongs to an item without being indented under it.
std::optional<ItemRef> codeAfter(const Outline &capsule, ItemRef ref)
{
    const ItemRef next{ref.section, ref.item + 1};
    if (next.item == capsule.sections[ref.section].items.size() || !capsule.item(ref).isProse())
        return std::nullopt;
    const Item &code = capsule.item(next);
    const bool belongs = capsule.contentOf(ref).endsWith(u':') || code.range.start == capsule.item(ref).range.end + 1;
    return belongs && code.kind == Block::Kind::Code && !code.isUnclosed ? std::optional(next) : std::nullopt;
}

QString ruleOf(const Outline &capsule, ItemRef ref)
{
    const Item &item = capsule.item(ref);
    // A checkbox means nothing in the canon; a mark still does.
    QString rule = looseItem(capsule, ref).text.mid(item.isChecked ? item.markRange.start - item.body.start : 0);
    if (const std::optional<ItemRef> code = codeAfter(capsule, ref))
        rule += u'\n' + looseItem(capsule, *code).text;
    return rule;
}

/// Where an item goes unless the operator picks otherwise.
QString defaultTargetFor(const Outline &capsule, ItemRef item, const Canon &canon)
{
    const Concept meaning = capsule.sections[item.section].meaning;
    if (!capsule.format->hasMemory || meaning == Concept::Deltas || meaning == Concept::Rules)
        return canon.defaultTarget;
    return meaning == Concept::Decisions ? decisionsFolderOf(canon) : memoryPathOf(canon);
}

class Planner {
public:
    Planner(const MigrationSource &source, const Canon &canon)
        : m_source(source)
        , m_canon(canon)
    {
        plan.unmigrated = source.file;
        plan.dismissed = source.project.settings.dismissed;
        plan.secrets = KnownSecrets(plan.dismissed, {source.file.text()});
        // The canon may have been loaded a while ago, and a duplicate that has gone since would cost a rule.
        for (CanonFile file : canon.inForce()) {
            const DiskFile present = readDiskFile(file.path).value_or(DiskFile{file.path});
            if (present.file.text() != file.outline.text)
                file.outline = parseCanon(present.file);
            m_read.insert(file.path, present);
            m_loaded += file;
        }
    }

    void add(const Move &move)
    {
        const Outline &capsule = m_source.outline;
        const QString own = ruleOf(capsule, move.item);
        const QString rule = isBlank(move.wording) ? own : move.wording.trimmed();
        // Backticks inside a value would hide it from the gate.
        Outcome outcome{.rule = *plan.secrets.mask(rule) == rule ? withImportsQuoted(rule) : rule,
                        .target = move.target.isEmpty() ? defaultTargetFor(capsule, move.item, m_canon) : move.target};
        if (const Result<> done = planMove(move, outcome); !done) {
            outcome.kind = Outcome::Kind::Refused;
            outcome.reason = done.error().message;
        }
        if (outcome.leavesCapsule() && !m_pointers.contains(move.item))
            m_leaving += move.item;
        const std::optional<ItemRef> code = codeAfter(capsule, move.item);
        if (outcome.leavesCapsule() && code && outcome.rule.contains(capsule.contentOf(*code)))
            m_leaving += *code;
        if (outcome.kind == Outcome::Kind::Duplicate && m_read.contains(outcome.overlap->path))
            plan.reliedOn += m_read.value(outcome.overlap->path);
        plan.outcomes += outcome;
    }

    void finish()
    {
        plan.canon.removeIf([&](const FileChange &change) { return !m_written.contains(change.before.path); });
        for (const FileChange &change : std::as_const(plan.canon)) {
            if (const qsizetype lines = Lines(change.after.text()).count(); lines > advisedCanonLines) {
                plan.warnings += Tr::tr("%1 will have %2 lines. Agents follow files of up to 200 lines best.")
                                     .arg(m_canon.nameOf(change.before.path), QString::number(lines));
            }
            if (!willBeRead(change.before))
                plan.warnings += Tr::tr("Claude Code does not load %1 here. Import it from CLAUDE.md with “@”.")
                                     .arg(m_canon.nameOf(change.before.path));
        }
        std::ranges::sort(m_leaving);
        m_leaving.erase(std::ranges::unique(m_leaving).begin(), m_leaving.end());
        const Outline &capsule = m_source.outline;
        FileText after = m_source.file.edited(removeItems(capsule, m_leaving) + m_pointers.values());
        for (const Outcome &outcome : std::as_const(plan.outcomes)) {
            const bool changesCanon = outcome.kind == Outcome::Kind::Moved || outcome.kind == Outcome::Kind::Replaced;
            if (!changesCanon || !capsule.format->slotFor(Concept::CanonChanges))
                continue;
            const QString note =
                u"%1 `%2`: %3"_s.arg(outcome.kind == Outcome::Kind::Moved ? "Added to"_L1 : "Changed in"_L1,
                                     m_canon.nameOf(outcome.target), excerpt(*plan.secrets.mask(outcome.rule), 200));
            after =
                after.edited({appendItem(parseOutline(after.text(), capsule.reading), Concept::CanonChanges, {note})});
        }
        plan.capsule = {m_source.disk, after, m_source.project.root};
    }

    MigrationPlan plan;

private:
    bool willBeRead(const DiskFile &target) const
    {
        const auto isTarget = [&](const CanonFile &file) {
            return file.isLoaded && resolvedPath(file.path) == resolvedPath(target.path);
        };
        if (!target.path.endsWith("/AGENTS.md"_L1) && roleOf(target.path) == FileRole::Canon)
            return true;
        return std::ranges::any_of(m_canon.files, isTarget);
    }

    /// What a new file starts with.
    QString openingOf(const QString &path, const Move &move) const
    {
        const QString name = QFileInfo(path).fileName();
        QString text;
        if (!move.scopes.isEmpty())
            text = "---\npaths:\n  - \""_L1
                + QStringList(move.scopes).replaceInStrings(u"\""_s, QString()).join("\"\n  - \""_L1) + "\"\n---\n"_L1;
        if ((name != "CLAUDE.md"_L1 && name != "CLAUDE.local.md"_L1) || path == userCanonPath())
            return text;
        // This file's mere existence would turn AGENTS.md off.
        for (const QString &agents : m_canon.agentsFilesAtRisk)
            text += u'@' + QFileInfo(path).dir().relativeFilePath(agents) + u'\n';
        return text;
    }

    Result<FileChange *> changeOf(const QString &path, const Move &move)
    {
        if (resolvedPath(path) == resolvedPath(m_source.disk.path))
            return failure(Tr::tr("A rule cannot move into the file that it comes from."));
        for (FileChange &change : plan.canon) {
            if (resolvedPath(change.before.path) == resolvedPath(path))
                return &change;
        }
        const bool isPickedOutside = path == move.target && !path.startsWith(m_canon.root + u'/');
        if (!isPickedOutside && !isInside(path, m_canon.root))
            return failure(
                Tr::tr("%1 is outside the project. Pick it as the target to write there.").arg(resolvedPath(path)));
        const Result<DiskFile> diskFile = readDiskFile(path).and_then(ifOutlinable);
        if (!diskFile)
            return std::unexpected(diskFile.error());
        const Outline outline = parseCanon(diskFile->file);
        if (const std::optional<Range> notice = generatedNotice(outline)) {
            return failure(Tr::tr("%1 is generated, so a rule written there would be lost. Line %2 says: %3")
                               .arg(m_canon.nameOf(path), QString::number(outline.lines.numberAt(notice->start)),
                                    excerpt(notice->of(*plan.secrets.mask(outline.text)), 100)));
        }
        m_read.insert(path, *diskFile);
        plan.canon.append({*diskFile, diskFile->exists() ? diskFile->file : FileText(openingOf(path, move)),
                           isPickedOutside ? QString() : m_canon.root});
        return &plan.canon.last();
    }

    /// What the agent loads and the target, as the moves so far leave them.
    QList<CanonFile> filesToCompare(const QString &target) const
    {
        QList<CanonFile> files = m_loaded;
        for (const FileChange &change : plan.canon) {
            const QString &path = change.before.path;
            const auto loaded = std::ranges::find(files, resolvedPath(path),
                                                  [](const CanonFile &file) { return resolvedPath(file.path); });
            const CanonFile changed{.path = path, .outline = parseCanon(change.after)};
            // Scopes do not matter within the target itself.
            if (resolvedPath(path) == resolvedPath(target))
                (loaded == files.end() ? files.emplace_back() : *loaded) = changed;
            else if (loaded != files.end())
                loaded->outline = changed.outline;
            else if (path == m_canon.defaultTarget)
                files += changed;
        }
        return files;
    }

    std::optional<Overlap> overlapOf(const Outcome &outcome) const
    {
        const QList<CanonFile> files = filesToCompare(outcome.target);
        std::optional<Overlap> overlap = CanonRules(files).overlapOf(outcome.rule);
        // Masked within its file, since the words around a value tell that it is a secret.
        if (overlap) {
            const QString &text = std::ranges::find(files, overlap->path, &CanonFile::path)->outline.text;
            overlap->text = plan.secrets.mask(text)->sliced(overlap->range.start, overlap->range.length());
        }
        return overlap;
    }

    static QString headingOf(const Move &move, const Outline &target, const Outcome &outcome)
    {
        static const Pattern hashes(uR"(\A#+ )"_s);
        if (!isBlank(move.heading))
            return hashes.replacedIn(move.heading.simplified(), {});
        const QString heading = suggestHeading(target, outcome.rule);
        const bool isNew = !heading.isEmpty() && !outcome.otherHeadings.contains(heading);
        return isNew && outcome.target.endsWith("/MEMORY.md"_L1) ? u"Facts"_s : heading;
    }

    /// Returns whether the overlap leaves anything to write.
    bool resolve(const Move &move, Outcome &outcome) const
    {
        if (move.resolution == Move::Resolution::Drop)
            outcome.kind = Outcome::Kind::Dropped;
        else if (!outcome.overlap
                 || (outcome.overlap->kind != Overlap::Kind::Duplicate
                     && move.resolution == Move::Resolution::KeepBoth))
            outcome.kind = Outcome::Kind::Moved;
        else if (outcome.overlap->kind == Overlap::Kind::Duplicate)
            outcome.kind = Outcome::Kind::Duplicate;
        else if (move.resolution == Move::Resolution::Replace && outcome.overlap->isReplaceable)
            outcome.kind = Outcome::Kind::Replaced;
        else
            outcome.kind = Outcome::Kind::Undecided;

        if (outcome.kind == Outcome::Kind::Undecided) {
            const Overlap &overlap = *outcome.overlap;
            outcome.reason =
                (overlap.kind == Overlap::Kind::Contradiction ? Tr::tr("May contradict %1, line %2: “%3”")
                                                              : Tr::tr("Close to %1, line %2: “%3”"))
                    .arg(m_canon.nameOf(overlap.path), QString::number(overlap.line), excerpt(overlap.text, 200));
        }
        return outcome.kind == Outcome::Kind::Moved || outcome.kind == Outcome::Kind::Replaced;
    }

    Result<> planMove(const Move &move, Outcome &outcome)
    {
        if (plan.outcomes.size() >= mostMoves)
            return failure(Tr::tr("One migration takes at most %n rule(s).", nullptr, mostMoves));
        return outcome.target == decisionsFolderOf(m_canon) ? planRecord(move, outcome) : planRule(move, outcome);
    }

    Result<> planRule(const Move &move, Outcome &outcome)
    {
        if (outcome.rule.isEmpty())
            return failure(Tr::tr("The item is empty."));
        Result<FileChange *> change = changeOf(outcome.target, move);
        if (change) {
            const Outline target = parseCanon((*change)->after);
            outcome.otherHeadings = writableHeadings(target);
            outcome.heading = headingOf(move, target, outcome);
        }
        outcome.overlap = overlapOf(outcome);
        if (!resolve(move, outcome))
            return {};
        if (outcome.kind == Outcome::Kind::Replaced) {
            outcome.target = outcome.overlap->path;
            change = changeOf(outcome.target, move);
        }
        if (!change)
            return std::unexpected(change.error());

        const Outline target = parseCanon((*change)->after);
        std::optional<Edit> edit;
        if (outcome.kind == Outcome::Kind::Moved) {
            edit = insertRule(target, outcome.heading, {outcome.rule});
        } else if (target.itemAt(outcome.overlap->range.start) == outcome.overlap->item) {
            const Item &old = target.item(outcome.overlap->item);
            outcome.heading = target.sections[outcome.overlap->item.section].title;
            edit = {old.content, indentedLike(target, old, outcome.rule)};
        }
        if (!edit)
            return failure(Tr::tr("%1 has no safe place: it is all inside a block that another tool manages, or one "
                                  "that is never closed.")
                               .arg(m_canon.nameOf(outcome.target)));
        (*change)->after = (*change)->after.edited({*edit});
        m_written += (*change)->before.path;
        return {};
    }

    Result<> planRecord(const Move &move, Outcome &outcome)
    {
        outcome.overlap = recordAbout(outcome.target, outcome.rule);
        if (outcome.overlap)
            outcome.overlap->text = plan.secrets.mask(outcome.overlap->text);
        if (resolve(move, outcome)) {
            outcome.target = nextRecordPath(outcome.target, plan.secrets.mask(outcome.rule), m_recordCount++);
            const Result<FileChange *> change = changeOf(outcome.target, move);
            if (!change)
                return std::unexpected(change.error());
            (*change)->after = FileText(recordText(outcome.target, outcome.rule, plan.secrets.mask(outcome.rule)));
            m_written += outcome.target;
        } else if (outcome.leavesCapsule() && outcome.overlap) {
            outcome.target = outcome.overlap->path;
        } else {
            return {};
        }
        m_pointers.insert(move.item,
                          {m_source.outline.item(move.item).content,
                           recordPointer(plan.secrets.mask(outcome.rule), m_canon.nameOf(outcome.target))});
        return {};
    }

    const MigrationSource &m_source;
    const Canon &m_canon;
    QList<CanonFile> m_loaded;
    QHash<QString, DiskFile> m_read;
    QList<ItemRef> m_leaving;
    QMap<ItemRef, Edit> m_pointers;
    QStringList m_written;
    int m_recordCount = 0;
};

} // namespace

qsizetype MigrationPlan::leavingCount() const
{
    return std::ranges::count_if(outcomes, &Outcome::leavesCapsule);
}

Masked<TextDiff> MigrationPlan::previewOf(const FileChange &change) const
{
    return secrets.maskedDiff(change.before.file.text(), change.after.text());
}

MigrationPlan planMigration(const MigrationSource &source, const Canon &canon, const QList<Move> &moves)
{
    Planner planner(source, canon);
    for (const Move &move : moves)
        planner.add(move);
    planner.finish();
    return planner.plan;
}

QStringList possibleTargets(const Outline &capsule, const Canon &canon)
{
    QStringList targets{canon.defaultTarget};
    if (capsule.format->hasMemory)
        targets << memoryPathOf(canon) << decisionsFolderOf(canon);
    for (const CanonFile &file : canon.files) {
        if (file.isLoaded && file.path.startsWith(canon.root + u'/') && roleOf(file.path) == FileRole::Canon)
            targets += file.path;
    }
    if (!QFileInfo::exists(canon.root + "/.claude/CLAUDE.md"_L1))
        targets += canon.root + "/CLAUDE.md"_L1;
    targets << canon.root + "/CLAUDE.local.md"_L1 << userCanonPath();
    targets.removeDuplicates();
    return targets;
}

QString ruleFileOf(const QString &root, const QString &name)
{
    return root + "/.claude/rules/"_L1 + name.section(u'.', 0, 0) + ".md"_L1;
}

} // namespace capsule
