#include "model/board/boardrow.h"

#include "model/document/document.h"
#include "model/secrets/redaction.h"
#include "model/text/tr.h"
#include "model/text/words.h"
#include "model/workspace/report.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

/// A checkout sets the time of every file, so a committed one is as old as its commit.
QDateTime timeOfChange(const QString &path, const RepoFacts &facts)
{
    const QList<Lineage::Entry> &past = facts.lineage.entries();
    if (facts.fileState == git::FileState::Clean && !past.isEmpty() && !past.first().version.commit.id.isEmpty())
        return past.first().version.commit.date;
    return QFileInfo(path).lastModified();
}

auto urgencyOf(const BoardRow &row)
{
    using enum Verdict::State;
    constexpr std::array worstFirst{Contradicted, Drifted, Unverifiable, Unanchored, Current};
    const Verdict verdict = row.verdict.value_or(Verdict{Current});
    return std::tuple(!row.isPending(), !row.problem.isEmpty(), verdict.state == Contradicted, row.errors > 0,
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
    // As in its tab, and so that one huge file does not hold up the rest.
    if (const QFileInfo file(path); file.size() > Document::largestOutlined && file.size() <= maxFileSize) {
        row.verdict =
            Verdict{.summary = Tr::tr("Above 1 MiB there is only plain source, and only secrets are looked for.")};
        row.errors = int(readExisting(path)
                             .and_then([&](const Snapshot &disk) {
                                 return findSecrets(disk.file.text(), projectOf(path).settings.dismissed);
                             })
                             .value_or(QList<Secret>())
                             .size());
        row.changed = file.lastModified();
        return row;
    }
    const Result<OpenedCapsule> capsule = openCapsule(path);
    if (!capsule) {
        row.problem = QFileInfo::exists(path) ? capsule.error().message : Tr::tr("The file is gone.");
        return row;
    }
    const Outline &outline = capsule->outline;
    const Fingerprints &dismissed = capsule->project.settings.dismissed;
    const Surroundings surroundings = gatherSurroundings(capsule->project, outline, versionsForRules, cancelled);
    const QList<Finding> findings = lint(outline, capsule->project, &surroundings);
    const git::Head &head = surroundings.repo.head;

    Verdict verdict = verdictOf(surroundings.repo);
    verdict.summary = masked(verdict.summary, dismissed);
    row.verdict = verdict;
    row.branch = head.branch.isEmpty() ? git::shortId(head.id) : masked(head.branch, dismissed);
    row.errors = int(std::ranges::count(findings, Severity::Error, &Finding::severity));
    row.warnings = int(std::ranges::count(findings, Severity::Warning, &Finding::severity));
    row.changed = timeOfChange(path, surroundings.repo);
    row.watched << capsule->project.root << capsule->project.settingsPath();

    // The whole text is masked, since a label in one line can make a secret of the next.
    if (const std::optional<ItemRef> open = nextActionOf(outline))
        row.nextAction = excerpt(outline.item(*open).content.of(masked(outline.text, dismissed)), 300);
    return row;
}

bool isWorse(const BoardRow &row, const BoardRow &other)
{
    if (const auto order = urgencyOf(row) <=> urgencyOf(other); order != 0)
        return order > 0;
    return row.path < other.path;
}

} // namespace capsule
