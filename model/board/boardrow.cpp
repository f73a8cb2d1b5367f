#include "model/board/boardrow.h"

#include "model/base/tr.h"
#include "model/document/document.h"
#include "model/formats/formats.h"
#include "model/history/lastlook.h"
#include "model/lint/report.h"
#include "model/outline/maskedoutline.h"
#include "model/project/recency.h"
#include "model/project/series.h"
#include "model/text/words.h"
#include "model/verify/review.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr int mostCommitsForDeleted = 500;

QString describeAction(const Outline &outline, const std::optional<NextAction> &action)
{
    if (!action)
        return {};
    const QString words = excerpt(outline.textOf(action->words), 300);
    return action->isOpenLoop ? Tr::tr("Still open: %1").arg(words) : words;
}

auto urgencyOf(const BoardRow &row)
{
    using enum Verdict::State;
    constexpr std::array worstFirst{Contradicted, Drifted, Unverifiable, Unanchored, Current};
    const Verdict verdict = row.verdict.value_or(Verdict{Current});
    const ChangeCount news = row.sinceLastLook.value_or(ChangeCount());
    return std::tuple(row.hasCapsule, !row.isPending(), !row.problem.isEmpty(), verdict.state == Contradicted,
                      row.errors > 0, news.droppedDeadEnds, verdict.outOfDate, verdict.isBehind(),
                      worstFirst.end() - std::ranges::find(worstFirst, verdict.state), row.errors,
                      verdict.commitsBehind.value_or(0), row.warnings);
}

/// Without asking git about each file, which would double the board's time.
void addCanon(BoardRow &row, const Project &project, const Canon &canon)
{
    Surroundings surroundings{.canon = canon, .isImportedCanon = true};
    int mostProblems = -1;
    for (const CanonFile &file : canon.inForce()) {
        if (!file.path.startsWith(canon.root + u'/'))
            continue;
        surroundings.canon.capsule = file.resolved;
        surroundings.canonRules = CanonRules(surroundings.canon.inForce());
        const Outline outline = parseOutline(file.file.text(), project.readingOf(file.path));
        const auto isProblem = [](const Finding &finding) { return finding.severity >= Severity::Warning; };
        const int problems = int(std::ranges::count_if(lint(outline, project, &surroundings), isProblem));
        row.canonProblems = row.canonProblems.value_or(0) + problems;
        if (problems > std::exchange(mostProblems, std::max(mostProblems, problems)))
            row.worstCanonFile = file.path;
        row.texts.append({canon.nameOf(file.path), masked(outline.text, project.settings.dismissed)});
        row.watched += file.path;
    }
}

MaskedText branchNameOf(const git::Head &head, const Project &project)
{
    return masked(head.branch.isEmpty() ? git::shortId(head.id) : head.branch, project.settings.dismissed);
}

BoardRow verifiedWithoutCapsule(BoardRow row, const git::Cancelled &cancelled)
{
    const QString inFolder = row.path + "/*"_L1;
    const Project project = projectOf(inFolder);
    row.watched = git::headPaths(row.path);
    row.verdict = Verdict();
    row.branch =
        branchNameOf(git::Repository::open(row.path).transform(&git::Repository::head).value_or(git::Head()), project);
    if (const std::optional<DeletedCapsule> deleted = deletedCapsuleOf(row.path, mostCommitsForDeleted, cancelled)) {
        row.isRecoverable = true;
        row.changed = deleted->time;
    }
    addCanon(row, project, loadCanon(project, inFolder));
    row.guards = guardStatusesOf(row.path);
    return row;
}

} // namespace

BoardRow pendingRow(const QString &path)
{
    const bool hasCapsule = !QFileInfo::exists(path + "/.git"_L1);
    const QString root = hasCapsule ? projectRootOf(path) : path;
    const QString main = git::mainWorkTreeOf(root);
    return {.path = path,
            .hasCapsule = hasCapsule,
            .project = QFileInfo(main).fileName(),
            .name = hasCapsule ? QDir(root).relativeFilePath(path) : QString(),
            .isLinkedWorkTree = main != root};
}

BoardRow verifiedRow(const QString &path, const git::Cancelled &cancelled)
{
    BoardRow row = pendingRow(path);
    if (!row.hasCapsule)
        return verifiedWithoutCapsule(row, cancelled);
    row.watched = git::headPaths(git::workTreeOf(path)) << path << QFileInfo(path).path();
    const Result<DiskFile> disk = readExisting(path);
    if (!disk) {
        row.problem = QFileInfo::exists(path) ? disk.error().message : Tr::tr("The file is gone.");
        return row;
    }
    // As in its tab, and so that one huge file does not hold up the rest.
    if (disk->file.text().size() > Document::largestOutlined) {
        row.verdict =
            Verdict{.summary = Tr::tr("Above 1 MiB there is only plain source, and only secrets are looked for.")};
        row.errors = int(lintSecrets(disk->file.text(), projectOf(path), nullptr).size());
        row.changed = QFileInfo(path).lastModified();
        return row;
    }
    const OpenedCapsule capsule = outlined(*disk, nullptr);
    const Outline &outline = capsule.outline;
    const Fingerprints &dismissed = capsule.project.settings.dismissed;
    const Surroundings surroundings = gatherSurroundings(capsule.project, outline, versionsForRules, cancelled);
    const QList<Finding> findings = lint(outline, capsule.project, &surroundings);

    row.verdict = shownVerdict(surroundings.repo, capsule.project);
    row.branch = branchNameOf(surroundings.repo.head, capsule.project);
    row.holdsSecret = std::ranges::contains(findings, Rule::Secret, &Finding::rule);
    row.filesInSeries = earlierInSeries(path).size() + 1;
    if (const std::optional<LastLook> last = lastLookAt(capsule.project, path, outline.text))
        row.sinceLastLook = last->changes;
    row.errors = int(std::ranges::count(findings, Severity::Error, &Finding::severity));
    row.warnings = int(std::ranges::count(findings, Severity::Warning, &Finding::severity));
    row.changed = surroundings.repo.written;
    row.watched << capsule.project.root << capsule.project.settingsPath();

    const std::optional<NextAction> action = nextOpenAction(outline, surroundings.repo.statements);
    const Masked<Outline> shown = maskedOutline(outline, KnownSecrets(dismissed));
    row.nextAction = shown.map([&](const Outline &safe) { return describeAction(safe, action); });
    row.texts.append({row.name, shown.map([](const Outline &safe) { return safe.text; })});
    addCanon(row, capsule.project, surroundings.canon);
    row.guards = guardStatusesOf(surroundings.canon.folder);
    return row;
}

QString bestLineFor(const BoardRow &row, const QStringList &words)
{
    QString best;
    qsizetype mostWords = 0;
    for (const auto &[name, text] : row.texts) {
        const Lines lines(*text);
        for (const Range line : lines) {
            const qsizetype count = std::ranges::count_if(
                words, [&](const QString &word) { return line.of(*text).contains(word, Qt::CaseInsensitive); });
            if (count > std::exchange(mostWords, std::max(mostWords, count)))
                best =
                    u"%1:%2\n%3"_s.arg(name, QString::number(lines.numberAt(line.start)), excerpt(line.of(*text), 300));
        }
    }
    return best;
}

bool isWorse(const BoardRow &row, const BoardRow &other)
{
    if (const auto order = urgencyOf(row) <=> urgencyOf(other); order != 0)
        return order > 0;
    return row.path < other.path;
}

} // namespace capsule
