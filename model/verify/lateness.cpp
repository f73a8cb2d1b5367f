#include "model/verify/lateness.h"

#include "model/claims/names.h"
#include "model/claims/namescanner.h"
#include "model/claims/wordlists.h"
#include "model/verify/worktree.h"

#include <algorithm>

namespace capsule::verify {
namespace {

constexpr qsizetype maxCommitsLate = 15;
/// A larger commit is an import or a move.
constexpr qsizetype maxFilesOfPlannedWork = 40;

bool isNamedBy(const QString &path, const QString &name)
{
    return path == name || path.endsWith(u'/' + name);
}

/// What some statements ask to be made.
class Plan {
public:
    explicit Plan(const QList<Statement> &statements)
    {
        for (const Statement &statement : statements) {
            QStringList files;
            for (const Claim &claim : statement.claims) {
                if (claim.kind == Claim::Kind::Path && looksLikeFileName(claim.subject))
                    files += claim.subject;
            }
            for (const Claim &claim : statement.claims) {
                if (claim.stance != Claim::Stance::ToBeMade)
                    continue;
                if (claim.kind == Claim::Kind::Path && isCodeFile(claim.subject) && looksLikeFileName(claim.subject))
                    m_files += claim.subject;
                else if (claim.kind == Claim::Kind::Name && isSpelledLikeCode(claim.subject))
                    m_homes.insert(claim.subject, files);
            }
        }
    }

    bool isEmpty() const { return m_files.isEmpty() && m_homes.isEmpty(); }

    bool isCarriedOutBy(const git::Repository &repository, const git::FileChange &file) const
    {
        const auto namesIt = [&](const QString &name) { return isNamedBy(file.path, name); };
        // A bare "index.ts" could be any folder's.
        const auto isMade = [&](const QString &name) {
            return name == file.path || (name.contains(u'/') && namesIt(name));
        };
        if (file.before.isEmpty() && std::ranges::any_of(m_files, isMade))
            return true;
        if (m_homes.isEmpty() || !isCodeFile(file.path))
            return false;
        const NameScanner scanner(m_homes.keys());
        const auto sightingsIn = [&](const QString &blob) {
            return scanner.scan(sourceOf(repository, blob).value_or(QByteArray()));
        };
        const QHash<QString, Sighting> after = sightingsIn(file.after);
        return std::ranges::any_of(after.keys(), [&](const QString &name) {
            const bool isAtHome = m_homes[name].isEmpty() || std::ranges::any_of(m_homes[name], namesIt);
            return after[name].isDefinition && isAtHome && !sightingsIn(file.before).contains(name);
        });
    }

private:
    QStringList m_files;
    QHash<QString, QStringList> m_homes; ///< For each name, the files that its statement names.
};

} // namespace

std::optional<QString> commitBeforePlannedWork(const git::Repository &repository, const QString &commit,
                                               const QString &ownPath, const QList<Statement> &statements)
{
    const Plan plan(statements);
    std::optional<QString> earliest;
    QString next = commit;
    for (qsizetype step = 0; step < maxCommitsLate && !plan.isEmpty(); ++step) {
        const git::LoggedCommit logged = repository.log({next}).value_or(QList<git::LoggedCommit>()).value(0);
        const bool isEarlierVersion = step > 0 && std::ranges::contains(logged.files, ownPath, &git::FileChange::path);
        if (logged.commit.parents.isEmpty() || isEarlierVersion)
            break;
        next = logged.commit.parents.first();
        const auto carriesOut = [&](const git::FileChange &file) { return plan.isCarriedOutBy(repository, file); };
        if (logged.files.size() <= maxFilesOfPlannedWork && std::ranges::any_of(logged.files, carriesOut))
            earliest = next;
    }
    return earliest;
}

} // namespace capsule::verify
