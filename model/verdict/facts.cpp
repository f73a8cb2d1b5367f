#include "model/verdict/facts.h"

#include "model/canon/canon.h"
#include "model/formats/formats.h"
#include "model/project/filerole.h"
#include "model/verdict/branches.h"
#include "model/verify/origins.h"

#include <QDir>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule {
namespace {

constexpr qsizetype mostCommitsRead = 1000;

QStringList sortedNames(const QList<Mention> &mentions)
{
    QStringList names;
    for (const Mention &mention : mentions)
        names += mention.name;
    names.removeDuplicates();
    names.sort();
    return names;
}

class FactFinder {
public:
    FactFinder(const Project &project, const Outline &outline, const git::Repository &repository, RepoFacts &facts)
        : m_project(project)
        , m_outline(outline)
        , m_repository(repository)
        , m_facts(facts)
        , m_path(project.relativePath(outline.reading.path))
    {
        m_ownPaths = {m_path, project.relativePath(resolvedPath(outline.reading.path)), settingsName,
                      project.settings.canonTarget};
    }

    void findState()
    {
        m_facts.head = m_repository.head();
        m_facts.fileState = m_repository.stateOf(m_path);
        const auto asksForTree = [](const auto &field) {
            return field.kind == Format::MetadataField::Kind::WorkingTree;
        };
        if (std::ranges::any_of(m_outline.format->metadata, asksForTree)) {
            if (Result<QStringList> changed = m_repository.changedPaths()) {
                std::ranges::copy_if(*changed, std::back_inserter(m_facts.dirtyCanon),
                                     [](const QString &path) { return roleOf(path) == FileRole::Canon; });
                changed->removeIf([&](const QString &path) {
                    return isBookkeeping(path) || (path.endsWith(u'/') && m_path.startsWith(path));
                });
                m_facts.dirtyFiles = *changed;
            }
        }
        for (const QString &branch : std::as_const(m_facts.query.branches)) {
            if (branch != m_facts.head.branch && !m_repository.hasBranch(branch) && !m_repository.isShallow())
                m_facts.missingBranches += branch;
        }
    }

    Result<> findAnchorState(const git::Cancelled &cancelled)
    {
        using enum RepoFacts::AnchorState;
        const FactsQuery &query = m_facts.query;
        if (query.anchor.isEmpty())
            return {};
        const bool isMilestone = query.anchorKind == Anchor::Kind::Milestone;
        const std::optional<QString> commit = verify::commitOfAnchor(m_repository, query.anchorKind, query.anchor);
        const Result<bool> isInHistory = commit ? m_repository.isInHistory(*commit) : false;
        if (!isInHistory)
            return std::unexpected(isInHistory.error());
        if (commit)
            m_facts.anchorCommit = m_repository.commitByRevision(*commit).value_or(git::Commit{*commit});
        if (commit && !*isInHistory && !m_repository.isShallow())
            findRewrite(*commit, cancelled);
        if (*isInHistory || !m_facts.rewrittenAs.isEmpty())
            m_facts.anchorState = InHistory;
        else if (!commit && isMilestone)
            m_facts.anchorState = NoSuchTag;
        else if (m_repository.isShallow())
            m_facts.anchorState = BeyondShallowClone;
        else
            m_facts.anchorState = commit ? OutsideHistory : Unknown;
        m_anchorCommit = m_facts.rewrittenAs.isEmpty() ? m_facts.anchorCommit.id : m_facts.rewrittenAs;
        return {};
    }

    /// The commit that last changed the file. It has no id if there is none.
    git::Commit lastCommitOfFile(const git::Cancelled &cancelled) const
    {
        const QList<Lineage::Entry> &past = m_facts.lineage.entries();
        git::Commit commit = past.isEmpty() ? git::Commit() : past.first().version.commit;
        // The past of a file in a series is the files before it.
        if (!past.isEmpty() && commit.id.isEmpty() && m_repository.entryAt(m_facts.head.id, m_path)) {
            const auto takeFirst = [&](const git::FileRevision &version) {
                commit = version.commit;
                return false;
            };
            std::ignore = m_repository.walkVersions(m_path, takeFirst, cancelled);
        }
        return commit;
    }

    Result<> findCommitsBehind(const git::Commit &written, const git::Cancelled &cancelled)
    {
        const QList<Lineage::Entry> &past = m_facts.lineage.entries();
        for (const Lineage::Entry &entry : past)
            m_ownPaths += entry.version.path;
        const bool isAnchored = m_facts.anchorState == RepoFacts::AnchorState::InHistory;
        const bool countsFromFile = m_facts.anchorState == RepoFacts::AnchorState::None && !written.id.isEmpty();
        if (!isAnchored && !countsFromFile)
            return {};
        const Result<git::Changes> changes =
            m_repository.changesSince(isAnchored ? m_anchorCommit : written.id, cancelled, mostCommitsRead);
        if (!changes)
            return std::unexpected(changes.error());
        if (isAnchored && !m_repository.entryAt(m_anchorCommit, m_path))
            noteEarlierNames(changes->read, cancelled);
        m_facts.unreadCommits = changes->unread;
        m_facts.commitsBehind.emplace();
        for (git::Change change : changes->read + m_rewriteAdditions) {
            const auto isNoWork = [&](const QString &path) { return isBookkeeping(path); };
            if (std::ranges::all_of(change.paths, isNoWork))
                continue;
            if (isAnchored && m_facts.anchoringWork.paths.isEmpty() && wroteAnchor(change)) {
                change.paths.removeIf(isNoWork);
                m_facts.anchoringWork = change;
            } else {
                m_facts.commitsBehind->append(change);
            }
        }
        return {};
    }

    void findCanonChanges()
    {
        const QList<Lineage::Entry> &past = m_facts.lineage.entries();
        if (past.isEmpty() || !m_outline.format->slotFor(Concept::CanonChanges))
            return;
        const QString folder = workingFolderOf(m_outline.reading.path);
        for (const QLatin1StringView name : {"/CLAUDE.md"_L1, "/.claude/CLAUDE.md"_L1, "/AGENTS.md"_L1}) {
            const QString path = m_project.relativePath(folder + name);
            const std::optional<QString> newest = m_repository.entryAt(past.first().version.commit.id, path);
            if (past.size() > 1 && m_repository.entryAt(past[1].version.commit.id, path) != newest)
                m_facts.canonChangedInNewestVersion = true;
            if (m_repository.entryAt(m_facts.head.id, path) != newest
                || (newest && m_repository.stateOf(path) == git::FileState::Modified))
                m_facts.canonChangedSinceNewestVersion = true;
        }
    }

private:
    /// The lineage may be too short to hold the names that the file has had since the anchor.
    void noteEarlierNames(const QList<git::Change> &changes, const git::Cancelled &cancelled)
    {
        if (m_facts.lineage.entries().isEmpty())
            return;
        QSet<QString> commits;
        for (const git::Change &change : changes)
            commits += change.commit.id;
        const auto note = [&](const git::FileRevision &version) {
            if (!m_ownPaths.contains(version.path))
                m_ownPaths += version.path;
            return version.kind != git::FileRevision::Kind::Added
                && (commits.contains(version.commit.id) || version.commit.parents.size() > 1);
        };
        std::ignore = m_repository.walkVersions(m_path, note, cancelled); // If this fails, a rename counts as work.
    }

    void findRewrite(const QString &commit, const git::Cancelled &cancelled)
    {
        const auto isNoWork = [&](const QString &path) { return isBookkeeping(path); };
        if (const std::optional<git::Rewrite> rewrite = m_repository.rewriteOf(commit, isNoWork, cancelled)) {
            m_facts.rewrittenAs = rewrite->commit;
            m_rewriteAdditions = rewrite->additions;
        }
    }

    /// A change to such a file is no work that the capsule could have missed.
    bool isBookkeeping(const QString &path) const { return m_ownPaths.contains(path) || isForAgents(path); }

    /// A file cannot name its own commit, so the commit that wrote the anchor may hold work too.
    bool wroteAnchor(const git::Change &change) const
    {
        if (change.commit.parents.value(0) != m_anchorCommit && change.commit.id != m_facts.rewrittenAs)
            return false;
        return std::ranges::any_of(change.paths, [&](const QString &path) {
            const std::optional<QString> blob =
                m_ownPaths.contains(path) ? m_repository.entryAt(change.commit.id, path) : std::nullopt;
            if (!blob)
                return false;
            const QString text = m_repository.text(*blob).value_or(QString());
            const QString written = findAnchor(parseOutline(text, m_outline.reading)).value_or(Anchor()).value;
            return !written.isEmpty()
                && (written == m_facts.query.anchor || m_facts.anchorCommit.id.startsWith(written));
        });
    }

    const Project &m_project;
    const Outline &m_outline;
    const git::Repository &m_repository;
    RepoFacts &m_facts;
    QString m_path;
    QStringList m_ownPaths;
    QString m_anchorCommit; ///< The anchor's, or the one that it was rewritten as.
    QList<git::Change> m_rewriteAdditions;
};

} // namespace

FactsQuery::FactsQuery(const Outline &outline)
    : branches(sortedNames(presumedBranches(outline)))
{
    for (const Statement &statement : statementsOf(outline))
        statements += statement.fingerprint;
    statements.sort();
    if (const std::optional<Anchor> found = findAnchor(outline)) {
        anchorKind = found->kind;
        anchor = found->value;
    }
}

RepoFacts withStatementsChecked(RepoFacts facts, const Project &project, const Outline &outline,
                                const git::Cancelled &cancelled)
{
    facts.query = FactsQuery(outline);
    const StillTrue marks = project.settings.stillTrue.value(project.relativePath(outline.reading.path));
    facts.statements = verifyStatements(project, outline, marks, facts.statements, cancelled);
    return facts;
}

RepoFacts gatherFacts(const Project &project, const Outline &outline, int depth, const git::Cancelled &cancelled,
                      const Verification &previous)
{
    RepoFacts facts =
        withStatementsChecked({.written = QFileInfo(outline.reading.path).lastModified(), .statements = previous},
                              project, outline, cancelled);
    const VersionStore store(project, outline.reading.path);
    if (!store.repository()) {
        facts.problem = store.repository().error().message;
        facts.lineage = readLineage(store, outline.reading, depth, cancelled);
        return facts;
    }

    FactFinder finder(project, outline, *store.repository(), facts);
    finder.findState();
    // To prove that a file was never committed takes a walk through the whole history.
    const bool mayHavePast =
        store.isSeries() || facts.fileState == git::FileState::Clean || facts.fileState == git::FileState::Modified;
    if (mayHavePast)
        facts.lineage = readLineage(store, outline.reading, depth, cancelled);
    const git::Commit written = finder.lastCommitOfFile(cancelled);
    if (const Result<> found =
            finder.findAnchorState(cancelled).and_then([&] { return finder.findCommitsBehind(written, cancelled); });
        !found)
        facts.problem = found.error().message;
    finder.findCanonChanges();
    // A checkout sets the time of every file, so a committed one is as old as its commit.
    if (facts.fileState == git::FileState::Clean && !written.id.isEmpty())
        facts.written = written.date;
    return facts;
}

} // namespace capsule
