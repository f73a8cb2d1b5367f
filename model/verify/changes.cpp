#include "model/verify/changes.h"

#include "model/base/tr.h"
#include "model/claims/wordlists.h"
#include "model/project/filerole.h"
#include "model/project/project.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace capsule::verify {
namespace {

constexpr qsizetype maxFilesInIntervals = 200'000;
constexpr qsizetype maxCommitsOfSpan = 1000;
constexpr qsizetype maxCommitsRead = 3000;
constexpr qsizetype maxVersionsTried = 40;

} // namespace

Changes::Changes(const git::Repository &repository, Cache &cache, QString ownPath, git::Cancelled cancelled)
    : m_repository(repository)
    , m_cache(cache)
    , m_ownPath(std::move(ownPath))
    , m_cancelled(std::move(cancelled))
{
}

bool Changes::isBookkeeping(const QString &path) const
{
    return path == m_ownPath || path == settingsName || isForAgents(path) || isAgentNote(path);
}

QString Changes::leaveUnchecked(const QString &sentence)
{
    if (!m_cache.leftUnchecked.contains(sentence))
        m_cache.leftUnchecked += sentence;
    return sentence;
}

Result<Interval> Changes::since(const QString &commit)
{
    if (!m_cache.intervals.contains(commit))
        m_cache.intervals.insert(commit, readInterval(commit));
    return m_cache.intervals.value(commit);
}

Result<Interval> Changes::readInterval(const QString &commit)
{
    if (m_cache.filesInIntervals > maxFilesInIntervals)
        return failure(
            leaveUnchecked(Tr::tr("Too many files have changed to compare every statement with its own commit.")));
    const Result<QList<git::FileChange>> committed = m_repository.filesChanged(commit, now().head());
    if (!committed)
        return std::unexpected(committed.error());
    Interval files;
    for (const git::FileChange &file : *committed)
        files.insert(files.cend(), file.path, file);
    for (const auto &[path, state] : now().dirty().asKeyValueRange()) {
        const QString before = m_repository.entryAt(commit, path).value_or(QString());
        files.insert(path, {path, before, state.isEmpty() ? QString() : WorkTree::uncommitted()});
        if (before.isEmpty() && state.isEmpty())
            files.remove(path);
    }
    files.remove(m_ownPath);
    m_cache.filesInIntervals += files.size();
    return files;
}

void Changes::expect(const QStringList &commits)
{
    m_expected += commits;
}

Changes::Log Changes::logSince(const QString &commit)
{
    if (commit == now().head())
        return {};
    if (!m_cache.spans.contains(commit)) {
        QStringList commits = std::exchange(m_expected, {}) << commit;
        commits.removeDuplicates();
        commits.removeIf([&](const QString &each) { return each.isEmpty() || m_cache.spans.contains(each); });
        const auto spans = m_repository.spansSince(commits, maxCommitsOfSpan, m_cancelled);
        for (qsizetype i = 0; i < commits.size(); ++i)
            m_cache.spans.insert(commits[i], spans.transform([&](const auto &all) { return all[i]; }));
    }
    if (!m_logs.contains(commit))
        m_logs.insert(commit, readLog(commit));
    return m_logs.value(commit);
}

Changes::Log Changes::readLog(const QString &commit)
{
    const Result<git::CommitSpan> span = m_cache.spans.value(commit);
    if (!span)
        return {{}, span.error().message};
    QStringList unread = span->ids;
    unread.removeIf([&](const QString &id) { return m_cache.notes.contains(id); });
    Result<QList<git::LoggedCommit>> logged =
        m_repository.log(unread.mid(0, maxCommitsRead - m_cache.notes.size()), m_cancelled);
    if (!logged)
        return {{}, logged.error().message};
    for (git::LoggedCommit &each : *logged) {
        const auto note = std::make_shared<const CommitNote>(
            noteOf(std::move(each), [&](const QString &path) { return isBookkeeping(path); }));
        m_cache.notes.insert(note->commit.id, note);
    }

    Log log;
    for (const QString &id : span->ids) {
        if (const auto note = m_cache.notes.value(id))
            log.commits += note;
    }
    if (log.commits.size() < span->total) {
        log.whyIncomplete =
            leaveUnchecked(Tr::tr("Only %1 of the %n commit(s) since %2 were read.", nullptr, span->total)
                               .arg(log.commits.size())
                               .arg(git::shortId(commit)));
    }
    return log;
}

Result<QByteArray> Changes::contentAt(const QString &commit, const QString &path) const
{
    return sourceOf(m_repository, m_repository.entryAt(commit, path).value_or(QString()));
}

git::Commit Changes::commitThatMade(const QString &commit, const QString &path,
                                    const std::function<bool(const QByteArray &)> &test)
{
    const auto passes = [&](const QString &blob) { return test(sourceOf(m_repository, blob).value_or(QByteArray())); };
    qsizetype tried = 0;
    for (const auto &note : logSince(commit).commits) {
        const git::FileChange *change = note->changeOf(path);
        if (change && passes(change->after) && !passes(change->before))
            return note->commit;
        if (change && ++tried == maxVersionsTried)
            break;
    }
    return {};
}

git::Commit Changes::commitThatAddedOrDeleted(const QString &commit, const QString &path)
{
    const QString folder = path + u'/';
    const bool isThere = now().holds(m_repository, path);
    const auto didIt = [&](const git::FileChange &file) {
        return (isThere ? file.before : file.after).isEmpty() && (file.path == path || file.path.startsWith(folder));
    };
    const CommitNotes commits = logSince(commit).commits;
    for (const auto &note : commits | std::views::reverse) {
        if (std::ranges::any_of(note->files, didIt))
            return note->commit;
    }
    return {};
}

} // namespace capsule::verify
