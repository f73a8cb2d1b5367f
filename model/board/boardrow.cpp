#include "model/board/boardrow.h"

#include "model/base/tr.h"
#include "model/document/document.h"
#include "model/lint/report.h"
#include "model/outline/maskedoutline.h"
#include "model/text/words.h"
#include "model/verify/review.h"

#include <QDir>

#include <algorithm>

namespace capsule {
namespace {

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
    return std::tuple(!row.isPending(), !row.problem.isEmpty(), verdict.state == Contradicted, row.errors > 0,
                      verdict.outOfDate, verdict.isBehind(),
                      worstFirst.end() - std::ranges::find(worstFirst, verdict.state), row.errors,
                      verdict.commitsBehind.value_or(0), row.warnings);
}

} // namespace

BoardRow pendingRow(const QString &path)
{
    const QString root = projectRootOf(path);
    const QString main = git::mainWorkTreeOf(root);
    return {.path = path,
            .project = QFileInfo(main).fileName(),
            .name = QDir(root).relativeFilePath(path),
            .isLinkedWorkTree = main != root};
}

BoardRow verifiedRow(const QString &path, const git::Cancelled &cancelled)
{
    BoardRow row = pendingRow(path);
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
    const git::Head &head = surroundings.repo.head;

    row.verdict = shownVerdict(surroundings.repo, capsule.project);
    row.branch = masked(head.branch.isEmpty() ? git::shortId(head.id) : head.branch, dismissed);
    row.errors = int(std::ranges::count(findings, Severity::Error, &Finding::severity));
    row.warnings = int(std::ranges::count(findings, Severity::Warning, &Finding::severity));
    row.changed = surroundings.repo.written;
    row.watched << capsule.project.root << capsule.project.settingsPath();

    const std::optional<NextAction> action = nextOpenAction(outline, surroundings.repo.statements);
    row.nextAction = maskedOutline(outline, KnownSecrets(dismissed)).map([&](const Outline &shown) {
        return describeAction(shown, action);
    });
    return row;
}

bool isWorse(const BoardRow &row, const BoardRow &other)
{
    if (const auto order = urgencyOf(row) <=> urgencyOf(other); order != 0)
        return order > 0;
    return row.path < other.path;
}

} // namespace capsule
