#include "model/verify/verification.h"

#include "model/base/tr.h"
#include "model/claims/wordlists.h"
#include "model/formats/anchor.h"
#include "model/storage/files.h"
#include "model/verify/inquiry.h"

#include <QFileInfo>

#include <algorithm>

namespace capsule::verify {
namespace {

constexpr qsizetype maxClaimsChecked = 10'000;

QString fileIsTooLong()
{
    return Tr::tr("The file is too long to check all of it.");
}

/// Whether git could have had anything to say, had it answered.
bool isCheckable(const Statement &statement)
{
    return statement.isOpenWork() || std::ranges::any_of(statement.claims, [](const Claim &claim) {
               const bool needsNoMarkup = claim.kind != Claim::Kind::Name && claim.kind != Claim::Kind::Version
                   && (claim.kind != Claim::Kind::Path || looksLikeFileName(claim.subject));
               return claim.stance == Claim::Stance::Exists && (claim.isExplicit || needsNoMarkup);
           });
}

Judgement unknownBecause(const Statement &statement, const QString &why)
{
    return isCheckable(statement) ? Judgement{.state = Judgement::State::Unknown, .whyUnknown = why} : Judgement();
}

void checkClaim(Inquiry &inquiry, const Claim &claim)
{
    switch (claim.kind) {
    case Claim::Kind::Line:
        checkLine(inquiry, claim);
        break;
    case Claim::Kind::Name:
        checkName(inquiry, claim);
        break;
    case Claim::Kind::Command:
        checkCommand(inquiry, claim);
        break;
    case Claim::Kind::Version:
        checkVersion(inquiry, claim);
        break;
    case Claim::Kind::Uncommitted:
    case Claim::Kind::Unpushed:
    case Claim::Kind::Unmerged:
    case Claim::Kind::LatestCommit:
        checkStatus(inquiry, claim);
        break;
    case Claim::Kind::Path:
    case Claim::Kind::Task:
        break;
    }
}

Judgement judge(Sources &sources, const Statement &statement, const Origin &origin)
{
    if (origin.then.isEmpty())
        return unknownBecause(statement, origin.whyUnsure);
    Inquiry inquiry{sources, statement, origin, {.then = origin.then}};
    // The other checks ask which files the statement names.
    for (const Claim &claim : statement.claims) {
        if (claim.kind == Claim::Kind::Path)
            checkPath(inquiry, claim);
    }
    for (const Claim &claim : statement.claims)
        checkClaim(inquiry, claim);
    if (statement.isOpenWork())
        checkOpenWork(inquiry);

    for (const QString &why : {origin.whyUnsure, sources.changes.now().problem()}) {
        if (!why.isEmpty() && (isCheckable(statement) || inquiry.judgement.state != Judgement::State::NothingToCheck))
            inquiry.noteUnknown(why);
    }
    // Once work is done, it no longer matters where its lines and names were.
    QList<Doubt> &doubts = inquiry.judgement.doubts;
    if (!doubts.isEmpty() && doubts.last().kind() == Doubt::Kind::ProbablyDone && !doubts.last().isHint) {
        doubts.removeIf([](const Doubt &doubt) {
            return doubt.kind() == Doubt::Kind::LineMoved || doubt.kind() == Doubt::Kind::NameGone;
        });
        std::ranges::rotate(doubts, doubts.end() - 1);
    }
    std::ranges::stable_partition(doubts, [](const Doubt &doubt) { return !doubt.isHint; });
    return inquiry.judgement;
}

QStringList codeNamesOf(const QList<Statement> &statements)
{
    QStringList names;
    for (const Statement &statement : statements) {
        for (const Claim &claim : statement.claims) {
            if (claim.kind == Claim::Kind::Name)
                names += claim.subject;
        }
    }
    names.removeDuplicates();
    return names;
}

QList<QDir> baseFoldersOf(const Project &project, const QString &path)
{
    QStringList folders{project.root, workingFolderOf(path), resolvedPath(QFileInfo(path).absolutePath())};
    folders.removeDuplicates();
    return {folders.begin(), folders.end()};
}

/// One run of the checks, on a repository that has a commit.
class Verifier {
public:
    Verifier(const git::Repository &repository, const Project &project, const Outline &outline,
             git::Cancelled cancelled)
        : m_repository(repository)
        , m_project(project)
        , m_outline(outline)
        , m_cancelled(std::move(cancelled))
        // Git holds a link's target as its content, so the history is that of the file behind it.
        , m_path(project.pathInGit(outline.reading.path))
    {
    }

    Verification run(const QList<Statement> &statements, const StillTrue &stillTrue, const Verification &previous)
    {
        const WorkTree now(m_repository, m_path);
        const bool canReuse =
            previous.cache && previous.cache->now.isSameAs(now) && previous.cache->reading == m_outline.reading;
        m_cache = canReuse
            ? *previous.cache
            : Cache{m_outline.reading, now, FilePast(m_repository, m_path, m_outline.reading, m_cancelled)};
        Origins origins(m_repository, m_outline, m_cache.past, m_cancelled);
        const bool isSameAnchor = std::exchange(m_cache.anchor, origins.anchor()) == origins.anchor();
        const QHash<QString, Origin> previousOrigins = std::exchange(m_cache.origins, {});

        Verification result{.head = now.head()};
        QList<Statement> due;
        for (const Statement &statement : statements.mid(0, maxStatementsChecked)) {
            if (m_cache.origins.contains(statement.fingerprint))
                continue;
            const Origin origin = origins.of(statement, stillTrue.value(statement.fingerprint));
            m_cache.origins.insert(statement.fingerprint, origin);
            const Judgement *known = canReuse && isSameAnchor ? previous.find(statement) : nullptr;
            if (known && previousOrigins.value(statement.fingerprint) == origin)
                result.judgements.insert(statement.fingerprint, *known);
            else
                due += statement;
        }
        judgeAll(due, result);
        if (git::isCancelled(m_cancelled))
            return {};
        result.checkedAnew = due.size();
        result.leftUnchecked = m_cache.leftUnchecked;
        if (statements.size() > maxStatementsChecked && !result.leftUnchecked.contains(fileIsTooLong()))
            result.leftUnchecked += fileIsTooLong();
        result.cache = std::make_shared<const Cache>(std::move(m_cache));
        return result;
    }

private:
    void judgeAll(const QList<Statement> &statements, Verification &result)
    {
        Changes changes(m_repository, m_cache, m_path, m_cancelled);
        for (const Statement &statement : statements) {
            if (statement.isOpenWork())
                changes.expect({m_cache.origins.value(statement.fingerprint).written});
        }
        NameSearch names(changes, codeNamesOf(statements));
        Sources sources{changes,
                        names,
                        QDir(m_project.root),
                        baseFoldersOf(m_project, m_outline.reading.path),
                        m_cache.anchor,
                        findAnchor(m_outline).value_or(Anchor()).range};
        qsizetype claims = 0;
        for (const Statement &statement : statements) {
            if (changes.isCancelled())
                return;
            claims += statement.claims.size() + (statement.isOpenWork() ? 1 : 0);
            result.judgements.insert(statement.fingerprint,
                                     claims <= maxClaimsChecked
                                         ? judge(sources, statement, m_cache.origins.value(statement.fingerprint))
                                         : unknownBecause(statement, changes.leaveUnchecked(fileIsTooLong())));
        }
    }

    const git::Repository &m_repository;
    const Project &m_project;
    const Outline &m_outline;
    git::Cancelled m_cancelled;
    QString m_path;
    Cache m_cache;
};

Result<git::Repository> repositoryWithCommits(const Project &project)
{
    if (git::workTreeOf(project.root).isEmpty())
        return failure(Tr::tr("The file is not in a git repository."));
    Result<git::Repository> repository = git::Repository::open(project.root);
    if (repository && repository->head().id.isEmpty())
        return failure(Tr::tr("The repository has no commit yet."));
    return repository;
}

} // namespace
} // namespace capsule::verify

namespace capsule {

const Judgement *Verification::find(const Statement &statement) const
{
    const auto found = judgements.find(statement.fingerprint);
    return found == judgements.end() ? nullptr : &*found;
}

qsizetype Verification::count(Judgement::State state) const
{
    return std::ranges::count(judgements, state, &Judgement::state);
}

Verification verifyStatements(const Project &project, const Outline &outline, const StillTrue &stillTrue,
                              const Verification &previous, const git::Cancelled &cancelled)
{
    const QList<Statement> statements = statementsOf(outline);
    const Result<git::Repository> repository = verify::repositoryWithCommits(project);
    if (repository)
        return verify::Verifier(*repository, project, outline, cancelled).run(statements, stillTrue, previous);
    Verification result{.problem = repository.error().message};
    for (const Statement &statement : statements)
        result.judgements.insert(statement.fingerprint, verify::unknownBecause(statement, result.problem));
    return result;
}

} // namespace capsule
